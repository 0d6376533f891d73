import { SquareView } from '../../board/board';
import { Extent, squaresCovered } from '../../board/extent';
import { columnOf, rowOf, Size, Square } from '../../board/geometry';
import { EFFECTS, Sound } from './effects';
import { Note } from './note';

/** What a tone can tell of a square. */
export interface Ground extends Pick<SquareView, 'spent' | 'flat' | 'drawing'> {
  readonly needsWork: boolean;
  readonly urgent?: boolean;
}

/** With no square, it comes from the middle. */
export interface Effect {
  readonly sound: Sound;
  readonly square?: Square;
}

interface Tones {
  readonly board: { readonly size: Size; readonly squares: readonly Ground[] };
  readonly square: Square;
  readonly extent?: Extent;
}

export type Cue = (Effect & { readonly size?: Size }) | Tones;

const TOP_ROW_HZ = 880;
const OCTAVES = 2;
/** Short of the far side, so that one ear alone still hears every column. */
const WIDEST_PAN = 0.8;
const TONE_SECONDS = 0.08;
/** From one square of a line to the next. An urgent square's two tones fit in it. */
const STEP_SECONDS = 0.2;

const panOf = (size: Size, square: Square) =>
  WIDEST_PAN * ((2 * columnOf(size, square)) / (size.columns - 1) - 1);

/** The harsher waves sound louder, so they get a lower level. */
function voiceOf({ needsWork, spent, flat, drawing }: Ground): Pick<Note, 'wave' | 'level'> {
  if (needsWork) return { wave: 'square', level: 0.17 };
  const isShip = drawing || (spent && !flat);
  return isShip ? { wave: 'sawtooth', level: 0.25 } : { wave: 'sine', level: 0.5 };
}

/** Pan gives the column, pitch the row, and the voice what is there. An urgent square sounds twice. */
function tonesOf({ board: { size, squares }, square: from, extent }: Tones): Note[] {
  return squaresCovered(size, from, extent).flatMap((square, step) =>
    (squares[square].urgent ? [0, 1] : [0]).map((repeat) => ({
      ...voiceOf(squares[square]),
      hertz: [TOP_ROW_HZ / 2 ** ((OCTAVES * rowOf(size, square)) / (size.rows - 1))],
      at: step * STEP_SECONDS + repeat * TONE_SECONDS,
      length: TONE_SECONDS,
      pan: panOf(size, square),
    })),
  );
}

export function scoreOf(cue: Cue): readonly Note[] {
  if ('board' in cue) return tonesOf(cue);
  const { sound, size, square } = cue;
  const pan = size && square !== undefined ? panOf(size, square) : 0;
  return EFFECTS[sound].map((note) => ({ ...note, pan }));
}

/** The enemy answers a shot, and so must not cut off its sound. */
export const isAnswer = (cue: Cue): boolean => 'sound' in cue && /^(incoming|loss)/.test(cue.sound);
