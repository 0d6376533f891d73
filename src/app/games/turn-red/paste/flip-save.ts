import { isOnBoard, squareAt } from '../../../board/geometry';
import type { Reading } from '../../../contracts/puzzle-editor';
import { Position, pressAll } from '../rules';
import { readFlipId } from './flip-id';
import { ask, choice, fault } from './reading';

/** A line of a saved game is a key padded to 8 letters, the value's length, and the value. */
const RECORD = /^[ \t]{0,8}([A-Z]{1,8}) {0,7}:\d{1,9}:(.*)$/gm;

/** Reads a game that Flip saved to a file. Gives null for text that is not one. */
export function readFlipSave(text: string): Reading<Position> | null {
  if (!text.includes('SAVEFILE:')) return null;
  const records = [...text.matchAll(RECORD)].map(([, key, value]) => [key, value.trim()] as const);
  const saved = new Map(records);
  if (saved.get('GAME') !== 'Flip') return fault(({ flip }) => flip.otherGame);
  const start = readFlipId(`${saved.get('CPARAMS') ?? saved.get('PARAMS')}:${saved.get('DESC')}`);
  if (!start) return fault(({ flip }) => flip.saveIncomplete);
  if ('error' in start) return start;

  // Moves past STATEPOS have been undone.
  const moves = records
    .filter(([key]) => ['MOVE', 'SOLVE', 'RESTART'].includes(key))
    .slice(0, Number(saved.get('STATEPOS')) - 1);
  const { size } = start.value;
  const presses = moves
    .slice(moves.findLastIndex(([key]) => key === 'RESTART') + 1)
    .flatMap(([, move]) => {
      const [, column = NaN, row = NaN] = /^M(\d+),(\d+)$/.exec(move)?.map(Number) ?? [];
      return isOnBoard(size, row, column) ? squareAt(size, row, column) : [];
    });
  if (presses.length === 0) return start;
  return ask(
    ({ flip }) => flip.hasMoves,
    choice(({ choices }) => choices.start, start),
    choice(({ choices }) => choices.afterMoves, { value: pressAll(start.value, presses) }),
  );
}
