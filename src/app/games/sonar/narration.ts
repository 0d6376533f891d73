import { squaresCovered } from '../../board/extent';
import { Square } from '../../board/geometry';
import { isOneOf } from '../../core/format';
import { Language } from '../../core/language';
import { columnName, squareName } from '../../core/square-names';
import { capital, sentences } from '../../core/words';
import { GameWords, Scene } from '../../engine/game';
import { ENGINE_WORDS } from '../../engine/words';
import { SONAR_LINK_WORDS } from './link-words';
import { GRADES, squaresOf } from './puzzle';
import { isSolved, shipsLeft, Tally } from './survey';
import { Move, Sonar } from './types';
import { SONAR_WORDS } from './words';

type Now = Scene<Sonar>;

export const nameOf = ({ state, settings }: Now, square: Square) =>
  squareName(state.puzzle.size, square, settings.letters);

/** "row needs 1 more of 3" */
export function clueWords({ kind, status, ships, clue }: Tally, language: Language): string {
  const { lines, clues } = SONAR_WORDS.in(language);
  return `${lines[kind]} ${clues[status](ships, clue)}`;
}

/** Chooses what is said of a game, and says it in a language. */
export function narrate(language: Language): GameWords<Sonar> {
  const words = SONAR_WORDS.in(language);
  const { noSolution, manySolutions } = SONAR_LINK_WORDS.in(language);

  const grade = ({ state: { puzzle } }: Now) => puzzle.grade && `${words.grades[puzzle.grade]}.`;
  const many = ({ state }: Now) => state.puzzle.solutions === 'many' && manySolutions;
  const kind = (now: Now) =>
    sentences(ENGINE_WORDS.in(language).size(now.state.puzzle.size), grade(now));
  const verdict = ({ hints, checks }: Now) => words.helpUsed(hints, checks);

  function left({ state }: Now): string {
    const lengths = shipsLeft(state);
    if (lengths.length > 0) return words.left(lengths.join(', '));
    return isSolved(state) ? `${words.youWon}.` : words.noneLeft;
  }

  function span(now: Now, squares: readonly Square[]): string {
    const [first, last] = [squares[0], squares[squares.length - 1]];
    if (first === last) return nameOf(now, first);
    const ends = words.span(nameOf(now, first), nameOf(now, last));
    const hasGaps = squaresCovered(now.state.puzzle.size, first, last).length > squares.length;
    return hasGaps ? words.someOf(squares.length, ends) : ends;
  }

  /** After Undo, it tells what the squares have gone back to. */
  const marked = (now: Now, { squares }: Move) =>
    `${span(now, squares)}, ${[...new Set(squares.map((at) => words.marks[now.state.marks[at]]))].join(', ')}.`;

  /** The rules that a move has broken, and then the ships and lines that it has completed. */
  function news(now: Now, before: Sonar['known']): string {
    const { tallies, breaches, found } = now.state;
    const lines = (status: Exclude<Tally['status'], 'open'>) => {
      const names = tallies
        .filter((tally, at) => tally.status === status && before.tallies[at].status !== status)
        .map(({ kind, index }) => {
          const name = kind === 'row' ? index + 1 : columnName(index, now.settings.letters);
          return `${words.lines[kind]} ${name}`;
        });
      return names.length > 0 && capital(words.lineNews[status](names));
    };
    const broken = [...new Set(breaches)].map((breach) => {
      const isNew = breaches.some((each, at) => each === breach && before.breaches[at] !== breach);
      const names = breaches.flatMap((each, at) => (each === breach ? nameOf(now, at) : []));
      return breach && isNew && words.breachNews[breach](names);
    });
    const ships = found
      .filter((ship) => !before.found.some((was) => `${was}` === `${ship}`))
      .map((ship) => words.found(ship.length, span(now, ship)));
    return sentences(...broken, lines('exceeded'), lines('short'), ...ships, lines('met'));
  }

  const cluesAt = ({ state: { puzzle, tallies } }: Now, square: Square) =>
    tallies
      .filter((tally) => squaresOf(puzzle.size, tally).includes(square))
      .map((tally) => `${capital(clueWords(tally, language))}.`);

  return {
    title: 'Sonar',
    newGame: words.newGame,
    resultUnit: words.resultUnit,
    variant: (rules, size) => (isOneOf(...GRADES)(rules) ? `${size} ${words.grades[rules]}` : size),
    rules: (now) => many(now) || sentences(grade(now), words.rules),
    help: async () => (await import('./help-words')).SONAR_HELP_WORDS.in(language).paragraphs,
    counters: ({ state, hints, checks }) => [
      { label: words.counters.left, value: shipsLeft(state).length },
      { label: words.counters.hints, value: hints },
      { label: words.counters.checks, value: checks },
    ],
    begun: (now) => sentences(many(now), kind(now), left(now)),
    left,
    youWon: () => words.youWon,
    verdict,
    status: (now) => sentences(left(now), kind(now), many(now)),
    moved(now, move, before) {
      const isFull = now.settings.announcements === 'full';
      const more = isFull ? [...cluesAt(now, move.squares[0]), left(now)] : [];
      return sentences(marked(now, move), news(now, before), ...more);
    },
    won: (now, move) => sentences(marked(now, move), `${words.youWon}.`, verdict(now)),
    async hint({ state, settings }, { hint }) {
      const { hintText } = await import('./solver/hint-text');
      return hint ? hintText(state.puzzle, hint, language, settings.letters) : noSolution;
    },
  };
}
