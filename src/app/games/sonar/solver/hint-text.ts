import { Square } from '../../../board/geometry';
import { Language } from '../../../core/language';
import { columnName, LetterStyle, squareName } from '../../../core/square-names';
import { sentences } from '../../../core/words';
import type { Line, Puzzle } from '../puzzle';
import { Fault, Hint } from './step';
import { SONAR_HINT_WORDS } from './words';

/** The board shows the rest. */
const MOST_NAMED = 3;

/** "row 2", "column B" */
export const lineName = ({ kind, index }: Line, language: Language, style: LetterStyle): string =>
  SONAR_HINT_WORDS.in(language)[kind](kind === 'row' ? `${index + 1}` : columnName(index, style));

/** "Hint: B2 is water. Row 2 already has its 3 ship squares." */
export function hintText(
  puzzle: Puzzle,
  { square, mark, reason, assumesWater }: Hint,
  language: Language,
  style: LetterStyle = 'plain',
): string {
  const words = SONAR_HINT_WORDS.in(language);
  const isShip = mark === 'ship';
  const name = (each: Square) => squareName(puzzle.size, each, style);
  const because = (why: string) =>
    sentences(words.claim(name(square), isShip), assumesWater && words.assumedWater, why);

  function faultText(fault: Fault): string {
    const { faults } = words;
    switch (fault.code) {
      case 'over':
      case 'short':
        return faults[fault.code](lineName(fault.line, language, style));
      case 'touch':
        return faults.touch(name(fault.ships[0]), name(fault.ships[1]));
      case 'stranded':
        return faults.stranded(name(fault.ship));
      case 'surplus':
        return faults.surplus(fault.length);
      case 'noRoom':
        return faults.noRoom(fault.length, fault.count);
    }
  }

  switch (reason.code) {
    case 'choice':
    case 'guess':
      return words[reason.code](name(square));
    case 'wrong':
    case 'noFit':
      return because(words[reason.code]);
    case 'full':
    case 'needs': {
      const [line, clue] = [
        lineName(reason.line, language, style),
        puzzle[`${reason.line.kind}s`][reason.line.index],
      ];
      return because(clue ? words[reason.code](line, clue) : words.empty(line));
    }
    case 'corner':
    case 'single':
    case 'tooLong':
      return because(words[reason.code](name(reason.ship)));
    case 'end':
      return because(words.end(name(reason.ship), reason.end));
    case 'middle':
      return because(words.middle(name(reason.ship), reason.isAcross));
    case 'through':
      return because(words.through(name(reason.ship), isShip));
    case 'onlyIn': {
      const isLast = puzzle.ships.filter((length) => length === reason.length).length > 1;
      return because(words.onlyIn(reason.length, isLast, lineName(reason.line, language, style)));
    }
    case 'room':
      return because(words.room(reason.length, reason.count, isShip));
    case 'whatIf': {
      const names = reason.forced.map(name);
      const rest = names.length > MOST_NAMED ? names.splice(MOST_NAMED - 1) : [];
      const forced = rest.length ? [...names, words.more(rest.length)] : names;
      return because(words.whatIf(!isShip, forced, reason.as === 'ship', faultText(reason.fault)));
    }
    case 'chain':
    case 'search':
      return because(words[reason.code](!isShip, faultText(reason.fault)));
  }
}
