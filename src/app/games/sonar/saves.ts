import { squareCount } from '../../board/geometry';
import { isList, isOneOf, isRecord, isWhole } from '../../core/format';
import { Saves } from '../../engine/game';
import { readStoredLink } from '../../engine/square-saves';
import { LINK } from './link';
import { GRADES } from './puzzle';
import { Move, Sonar } from './types';

/** A puzzle is stored whole, so that it opens with no worker, whatever a later release would deal. */
export const SAVES: Saves<Sonar> = {
  version: 1,
  upgrade: (save) => save,
  write: (puzzle) => ({
    ...LINK.write(puzzle),
    ...(puzzle.grade && { grade: puzzle.grade }),
    ...(puzzle.solutions === 'many' && { solutions: puzzle.solutions }),
  }),
  read(data) {
    const puzzle = readStoredLink(LINK, data);
    if (!puzzle || !isRecord(data)) return null;
    const { grade, solutions } = data;
    return {
      ...puzzle,
      ...(isOneOf(...GRADES)(grade) && { grade }),
      ...(solutions === 'many' && { solutions }),
    };
  },
  isMove: (data, { size }): data is Move =>
    isRecord(data) &&
    isOneOf('unknown', 'water', 'ship')(data['mark']) &&
    isList(data['squares']) &&
    data['squares'].length > 0 &&
    data['squares'].every(isWhole(0, squareCount(size) - 1)),
  isDraft: isOneOf(),
};
