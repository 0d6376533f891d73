import { squareCount } from '../../core/grid';
import { readAttempt } from '../../engine/progress';
import { fieldReader, Format, isList, isText, isWhole, readWhile } from '../../core/format';
import { readLink, toLink } from './link';
import { SAVED_GAME_LABEL } from './words';
import { pressAll } from './rules';
import { State } from './state';

export const SAVED_GAME: Format<State | null> = {
  key: 'turn-red',
  version: 1,
  label: SAVED_GAME_LABEL,
  empty: null,
  write: (state) =>
    state && { ...state.attempt, ...toLink(state.start), played: state.played, moves: state.moves },
  read(data, faults) {
    if (data === null) return null;
    const field = fieldReader(data, faults);
    const puzzle = readLink({ size: field('size', isText, ''), board: field('board', isText, '') });
    if ('error' in puzzle) {
      faults.push('board');
      return null;
    }
    const start = puzzle.value;
    const moves = readWhile(
      field('moves', isList, []),
      isWhole(0, squareCount(start.size) - 1),
      () => faults.push('moves'),
    );
    const played = field('played', isWhole(0, moves.length), moves.length);
    const position = pressAll(start, moves.slice(0, played));
    return { attempt: readAttempt(data, faults), start, moves, played, position };
  },
};
