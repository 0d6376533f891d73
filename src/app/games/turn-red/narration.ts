import { colorWords } from '../../core/color-words';
import { Square } from '../../board/geometry';
import { Language } from '../../core/language';
import { squareName } from '../../core/square-names';
import { sentences } from '../../core/words';
import { GameWords, Scene } from '../../engine/game';
import { ENGINE_WORDS } from '../../engine/words';
import { Options } from './options';
import { countUnfinished, flippedBy, isRuleName, isSolved } from './rules';
import { TurnRed } from './types';
import { ColorNames, TURN_RED_WORDS } from './words';

export type Now = Scene<TurnRed>;

/** A move asks for the names several times, and the options seldom change. */
let named: { options: Options; language: Language; names: ColorNames } | undefined;

/** A different word for each color, by steps from the goal. The third never changes the first two. */
export function colorNames(options: Options, language: Language): ColorNames {
  if (named?.options === options && named.language === language) return named.names;
  const { goalColor, otherColor, thirdColor } = options;
  const names = colorWords(goalColor, otherColor, language);
  const third = [goalColor, otherColor]
    .map((color) => colorWords(thirdColor, color, language)[0])
    .find((name) => !names.includes(name));
  named = { options, language, names: [...names, third ?? TURN_RED_WORDS.in(language).thirdColor] };
  return named.names;
}

export const nameOf = ({ state, settings }: Now, square: Square) =>
  squareName(state.size, square, settings.letters);

/** Chooses what is said of a game, and says it in a language. */
export function narrate(language: Language): GameWords<TurnRed> {
  const words = TURN_RED_WORDS.in(language);
  const { size, hintsUsed } = ENGINE_WORDS.in(language);
  const colors = ({ settings }: Now) => colorNames(settings, language);

  const left = (now: Now) =>
    now.state.rules === 'three'
      ? words.unfinishedLeft(countUnfinished(now.state))
      : words.colorLeft(countUnfinished(now.state), colors(now)[1]);
  const rules = (now: Now) =>
    sentences(words.presses(colors(now))[now.state.rules], words.goal(colors(now)[0]));
  const rulesInPlay = ({ state }: Now) =>
    state.rules !== 'classic' && `${words.ruleTitles[state.rules]}.`;
  const youWon = ({ played }: Now) => words.youWon(played);
  const verdict = ({ played, par, hints, revealed }: Now) =>
    sentences(
      par !== null && (played > par ? words.overPar(played - par) : words.atPar),
      hintsUsed(hints),
      revealed && words.solutionWasShown,
    );

  function flipped(now: Now, square: Square): string {
    const { size, rules, steps } = now.state;
    const names = colors(now);
    const others = flippedBy(size, square, rules)
      .slice(1)
      .map((at) => `${nameOf(now, at)} ${names[steps[at]]}`);
    return sentences(
      `${nameOf(now, square)}, ${names[steps[square]]}.`,
      now.settings.announcements === 'full' && words.also(others.join(', ')),
    );
  }

  return {
    title: 'TurnRed',
    newGame: words.newGame,
    reveal: {
      label: words.reveal,
      purpose: words.revealHelp,
      shown(solution) {
        const { size: squares } = new Set(solution);
        return words.revealed(squares, solution.length - squares);
      },
      hidden: words.concealed,
    },
    resultUnit: words.counters.moves,
    variant: (name, code) =>
      name === 'classic' ? code : `${isRuleName(name) ? words.ruleTitles[name] : name} ${code}`,
    rules,
    begun: (now) => sentences(rulesInPlay(now), size(now.state.size), left(now)),
    help(now) {
      const hasThree = now.state.rules === 'three';
      return [
        sentences(rules(now), words.marks(colors(now), hasThree)),
        words.orderAndPar(hasThree),
      ];
    },
    counters: ({ played, par, state }) => [
      { label: words.counters.moves, value: played },
      { label: words.counters.par, value: par ?? '…' },
      { label: words.counters.left, value: countUnfinished(state) },
    ],
    left,
    youWon,
    score: words.score,
    verdict,
    status: (now) =>
      sentences(
        rulesInPlay(now),
        size(now.state.size),
        isSolved(now.state) ? `${youWon(now)}.` : `${words.score(now.played)}. ${left(now)}`,
        now.par !== null && words.par(now.par),
      ),
    moved: (now, square) => sentences(flipped(now, square), left(now)),
    won: (now, square) => sentences(flipped(now, square), `${youWon(now)}.`, verdict(now)),
    hint: (now, solution) => words.hint(nameOf(now, solution[0]), solution.length),
  };
}
