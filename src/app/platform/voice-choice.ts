type Described = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'default'>;

/** Apple's joke voices, which sing, whisper or croak. */
const NOVELTY =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good News|Hysterical|Jester|Organ|Pipe Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Apple's robotic voices, which serve only where there is no other. */
const ROBOTIC = /^(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/;

/** Of the regions that speak our languages, those whose three letters do not begin with their two. */
const REGIONS: Partial<Record<string, string>> = {
  AUT: 'AT',
  CHL: 'CL',
  IRL: 'IE',
  MEX: 'MX',
  PRY: 'PY',
  SLV: 'SV',
  URY: 'UY',
};

/** Takes "en-US", "en_US" and Firefox on Android's "eng-US-f000" alike. */
function localeOf(tag: string): { language: string; region?: string } {
  const [, code = 'und', place = ''] =
    /^([A-Z]{2,3})(?![A-Z])(?:[-_]([A-Z]{2,3}))?/.exec(tag.toUpperCase()) ?? [];
  const region = REGIONS[place] ?? (place.slice(0, 2) || undefined);
  return { language: new Intl.Locale(code).language, region };
}

/** Those that speak the language, each with a name of its own, which is also what is stored. */
export function voicesFor<Voice extends Described>(
  language: string,
  all: readonly Voice[],
): Map<string, Voice> {
  const voices = new Map<string, Voice>();
  for (const voice of all) {
    if (localeOf(voice.lang).language !== language || NOVELTY.test(voice.name)) continue;
    let name = voice.name;
    for (let twin = 2; voices.has(name); twin++) name = `${voice.name} (${voice.lang}, ${twin})`;
    voices.set(name, voice);
  }
  return voices;
}

/** The player's own region comes first, since Safari calls every voice the default. */
export function likeliest(
  language: string,
  voices: ReadonlyMap<string, Described>,
  playersTags: readonly string[],
): string | undefined {
  const regions = [...playersTags.map(localeOf), new Intl.Locale(language).maximize()]
    .filter((locale) => locale.language === language)
    .flatMap(({ region }) => region ?? []);
  const rankOf = (voice: Described) => {
    const place = regions.indexOf(localeOf(voice.lang).region ?? '');
    const rank = 2 * (place < 0 ? regions.length : place) + (voice.default ? 0 : 1);
    return ROBOTIC.test(voice.name) ? rank + 2 * (regions.length + 1) : rank;
  };
  return [...voices].sort(([, a], [, b]) => rankOf(a) - rankOf(b)).at(0)?.[0];
}
