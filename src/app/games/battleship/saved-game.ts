import { Square, squareCount } from '../../core/grid';
import { readAttempt } from '../../engine/progress';
import { MAX_SEED } from '../../core/random';
import { fieldReader, Format, isList, isOneOf, isWhole, readWhile } from '../../core/format';
import { FLEETS } from './fleets';
import { SAVED_GAME_LABEL } from './words';
import { State, stateAfter } from './state';

export const SAVED_GAME: Format<State | null> = {
  key: 'battleship',
  version: 1,
  label: SAVED_GAME_LABEL,
  empty: null,
  write: (state) => state && { ...state.attempt, ...state.puzzle, clicks: state.clicks },
  read(data, faults) {
    if (data === null) return null;
    const field = fieldReader(data, faults);
    const fleet = field('fleet', isOneOf('mini', 'classic'), null);
    const seed = field('seed', isWhole(0, MAX_SEED), null);
    if (fleet === null || seed === null) return null;
    const covered = new Set<unknown>(Array(squareCount(FLEETS[fleet].size)).keys());
    const isNewClick = (click: unknown): click is Square => covered.delete(click);
    const clicks = readWhile(field('clicks', isList, []), isNewClick, () => faults.push('clicks'));
    return stateAfter({ fleet, seed }, readAttempt(data, faults), clicks);
  },
};
