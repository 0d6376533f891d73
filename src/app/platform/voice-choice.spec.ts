import { likeliest, voicesFor } from './voice-choice';

const listOf = (...voices: string[]) =>
  voices.map((voice) => {
    const [name, lang, isDefault] = voice.split('/');
    return { name, lang, default: !!isDefault };
  });

describe('the choice of a voice', () => {
  it('takes a language however it is tagged, and no other', () => {
    const all = listOf(
      'A/eng-US-f000',
      'B/en_GB',
      'C/EN',
      'D/eng-USA',
      'E/deu-DE-f000',
      'F/',
      'G/english',
    );
    expect([...voicesFor('en', all).keys()]).toEqual(['A', 'B', 'C', 'D']);
    expect([...voicesFor('de', all).keys()]).toEqual(['E']);
    expect(voicesFor('fr', listOf('A/fra-FR-f000', 'B/fre-CA')).size).toBe(2);
  });

  it('has no novelty voice, and tells two with one name apart', () => {
    const all = listOf(
      'Albert/en-US',
      'Bad News/en-US',
      'Alberta/en-CA',
      'Eddy/en-US',
      'Eddy/en-GB',
    );
    const voices = voicesFor('en', all);
    expect([...voices.keys()]).toEqual(['Alberta', 'Eddy', 'Eddy (en-GB, 2)']);
    expect(voices.get('Eddy (en-GB, 2)')).toBe(all[4]);
  });

  it('reads a region of three letters, and takes a robotic voice last', () => {
    const all = listOf('Eddy/es-MX/default', 'Bea/spa-ESP-default', 'Cruz/spa-MEX-default');
    expect(likeliest('es', voicesFor('es', all), ['es-MX'])).toBe('Cruz');
  });

  it('prefers the player’s region, then the language’s own, then the default', () => {
    const all = listOf('Ana/es-AR/default', 'Bea/spa-ES-f000', 'Cruz/es_MX', 'Dora/es-MX/default');
    const pick = (...tags) => likeliest('es', voicesFor('es', all), tags);
    expect(pick('en-AR', 'es-MX', 'es')).toBe('Dora');
    expect([pick('es-CL'), pick('en-US'), pick('es-AR')]).toEqual(['Bea', 'Bea', 'Ana']);
    expect(likeliest('fr', voicesFor('fr', all), ['fr'])).toBeUndefined();
  });
});
