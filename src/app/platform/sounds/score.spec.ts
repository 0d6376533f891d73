import { range } from '../../board/geometry';
import { EFFECTS } from './effects';
import { lengthOf } from './note';
import { scoreOf } from './score';
import { synthesize } from './synthesize';

const size = { rows: 3, columns: 5 };
const covered = { needsWork: true };
const boardOf = (...first) => ({ size, squares: range(15).map((at) => first[at] ?? covered) });

describe('the tones of squares', () => {
  it('pan with the column, and fall with the row', () => {
    const notes = [0, 7, 14].flatMap((square) => scoreOf({ board: boardOf(), square }));
    expect(notes.map(({ pan }) => pan)).toEqual([-0.8, 0, 0.8]);
    expect(notes.map(({ hertz }) => hertz)).toEqual([[880], [440], [220]]);
  });

  it('have a voice for work, water and a ship, and sound twice where it is urgent', () => {
    const water = { needsWork: false, spent: true, flat: true };
    const [hit, marked] = [
      { ...water, flat: false },
      { ...water, drawing: [] },
    ];
    const board = boardOf(covered, water, hit, marked, { ...covered, urgent: true });
    const notes = scoreOf({ board, square: 2, extent: 'row' });
    expect(notes.map(({ wave }) => wave).join()).toBe(
      'square,sine,sawtooth,sawtooth,square,square',
    );
    notes.slice(1).forEach(({ at }, index) => expect(at).toBeGreaterThan(notes[index].at));
  });

  it('play a column from the top down', () => {
    const notes = scoreOf({ board: boardOf(), square: 9, extent: 'column' });
    expect(notes.map(({ hertz, pan }) => `${hertz} ${pan}`)).toEqual([
      '880 0.8',
      '440 0.8',
      '220 0.8',
    ]);
  });
});

describe('each sound, rendered at full volume', () => {
  const RATE = 22_050;
  const sounds = Object.keys(EFFECTS) as (keyof typeof EFFECTS)[];

  async function render(cue) {
    const audio = new OfflineAudioContext(2, RATE, RATE);
    synthesize(scoreOf(cue), audio.destination, 0);
    const rendered = await audio.startRendering();
    return [rendered.getChannelData(0), rendered.getChannelData(1)];
  }

  const peakOf = (samples) => samples.reduce((peak, each) => Math.max(peak, Math.abs(each)), 0);

  /** Its strength in each quarter of an octave from 100 Hz up, in each 25 ms. */
  const spectrogramOf = (samples) =>
    range(28).flatMap((frame) => {
      const part = samples.subarray(frame * 551, (frame + 1) * 551);
      return range(22).map((band) => {
        const turn = (2 * Math.PI * 100 * 2 ** (band / 4)) / RATE;
        let [x, y] = [0, 0];
        part.forEach((each, at) => {
          x += each * Math.cos(turn * at);
          y += each * Math.sin(turn * at);
        });
        return Math.hypot(x, y);
      });
    });

  const likeness = (a, b) =>
    a.reduce((sum, each, at) => sum + each * b[at], 0) / Math.hypot(...a) / Math.hypot(...b);

  it('is audible and short, never clips, and comes from its square’s side', async () => {
    for (const sound of sounds) {
      const [near, far] = (await render({ sound, size, square: 5 })).map(peakOf);
      const [left, right] = (await render({ sound, size, square: 9 })).map(peakOf);
      expect(near).withContext(sound).toBeGreaterThan(0.15);
      expect(near).withContext(sound).toBeLessThan(0.9);
      expect(far)
        .withContext(sound)
        .toBeLessThan(near / 4);
      expect(left)
        .withContext(sound)
        .toBeLessThan(right / 4);
      expect(lengthOf(EFFECTS[sound])).withContext(sound).toBeLessThan(0.7);
    }
  });

  it('is unlike every other', async () => {
    const shapes: number[][] = [];
    for (const sound of sounds) shapes.push(spectrogramOf((await render({ sound }))[0]));
    sounds.forEach((sound, first) =>
      sounds
        .slice(0, first)
        .forEach((other, second) =>
          expect(likeness(shapes[first], shapes[second]))
            .withContext(`${sound} and ${other}`)
            .toBeLessThan(0.8),
        ),
    );
  });
});
