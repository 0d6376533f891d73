import { Note } from './note';

const note = (
  wave: Note['wave'],
  hertz: Note['hertz'],
  level: number,
  length: number,
  at = 0,
): Note => ({ wave, hertz, level, length, at });

const after = (seconds: number, notes: readonly Note[]) =>
  notes.map((each) => ({ ...each, at: each.at + seconds }));

/** The last note rings on. */
const melody = (wave: Note['wave'], level: number, step: number, ...pitches: number[]) =>
  pitches.map((hertz, index) =>
    note(wave, [hertz], level, step * (index === pitches.length - 1 ? 2.5 : 1.3), step * index),
  );

const SPLASH = [note('sine', [280, 900], 0.3, 0.07), note('noise', [3200, 900], 0.7, 0.22, 0.03)];
const BLAST = [note('noise', [1100, 180], 0.9, 0.24), note('triangle', [240, 70], 0.45, 0.22)];
const RUMBLE = [note('noise', [600, 100], 0.9, 0.3), note('triangle', [130, 55], 0.45, 0.3)];
const BUBBLES = [620, 470, 350].map((hertz, index) =>
  note('sine', [hertz, hertz * 1.5], 0.45, 0.09, 0.16 + 0.08 * index),
);

/** Only the enemy's shots whistle, and only their hits set off an alarm. */
const incoming = (...notes: Note[]) => [note('sine', [2100, 900], 0.3, 0.2), ...after(0.16, notes)];

/** A message waits for its sound, so each is short. */
export const EFFECTS = {
  toward: [note('triangle', [520, 830], 0.5, 0.1)],
  away: [note('triangle', [390, 240], 0.5, 0.1)],
  splash: SPLASH,
  hit: BLAST,
  sunk: [...RUMBLE, ...BUBBLES],
  incomingSplash: incoming(note('noise', [1400, 500], 0.6, 0.16)),
  incomingHit: incoming(...BLAST, ...after(0.06, melody('square', 0.12, 0.06, 660, 495))),
  incomingSunk: incoming(...RUMBLE, note('sawtooth', [440, 110], 0.35, 0.34, 0.08)),
  edge: [note('triangle', [150, 120], 0.55, 0.09)],
  win: melody('triangle', 0.45, 0.1, 523, 659, 784, 1047),
  loss: melody('sawtooth', 0.2, 0.12, 311, 294, 262, 196),
} satisfies Record<string, readonly Note[]>;

export type Sound = keyof typeof EFFECTS;
