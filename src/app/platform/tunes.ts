import { columnOf, rowOf, Size, Square } from '../board/geometry';

export interface Tune {
  /** In hertz, one after another. */
  readonly notes: readonly number[];
  readonly noteSeconds: number;
  readonly wave: OscillatorType;
  readonly volume: number;
  /** From -1 on the left to 1 on the right. */
  readonly pan: number;
}

/** What a tone can tell of the square under the cursor. */
export interface Ground {
  readonly needsWork: boolean;
  readonly urgent?: boolean;
  readonly spent?: boolean;
  readonly flat?: boolean;
}

const NOTES = {
  flip: [520],
  miss: [260, 195],
  hit: [520, 780],
  sunk: [780, 585, 390],
  edge: [130],
  win: [523, 659, 784, 1047],
};

export type Sound = keyof typeof NOTES;

const TOP_ROW_HZ = 880;
const OCTAVES = 2;
/** Short of the far side, so that one ear alone still hears every column. */
const WIDEST_PAN = 0.8;

export const tuneOf = (sound: Sound): Tune => ({
  notes: NOTES[sound],
  noteSeconds: 0.11,
  wave: 'triangle',
  volume: 0.2,
  pan: 0,
});

/** The harsher waves sound louder, so they get less volume. */
function voiceOf({ needsWork, spent, flat }: Ground): Pick<Tune, 'wave' | 'volume'> {
  if (needsWork) return { wave: 'square', volume: 0.06 };
  return spent && !flat ? { wave: 'sawtooth', volume: 0.09 } : { wave: 'sine', volume: 0.18 };
}

/** Pan gives the column, pitch the row, and the voice what is there. An urgent square sounds twice. */
export function cursorTune(size: Size, square: Square, ground: Ground): Tune {
  const down = rowOf(size, square) / (size.rows - 1);
  const across = columnOf(size, square) / (size.columns - 1);
  const note = TOP_ROW_HZ / 2 ** (OCTAVES * down);
  return {
    ...voiceOf(ground),
    notes: ground.urgent ? [note, note] : [note],
    noteSeconds: 0.08,
    pan: WIDEST_PAN * (2 * across - 1),
  };
}
