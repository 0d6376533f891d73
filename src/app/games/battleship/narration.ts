import { Square } from '../../board/geometry';
import { Language } from '../../core/language';
import { squareName } from '../../core/square-names';
import { sentences } from '../../core/words';
import { GameWords, Scene } from '../../engine/game';
import { ENGINE_WORDS } from '../../engine/words';
import { isCleared, shipSquaresLeft, squaresLeftByShip, WATER } from './chart';
import { FLEETS } from './fleets';
import { shipsOn, stateOf } from './ships';
import type { Advice } from './solver/coach';
import { Battleship } from './types';
import { BATTLESHIP_WORDS } from './words';

type Now = Scene<Battleship>;

/** Rounding never turns a possible hit into 0%, or a likely one into 100%. */
export const percent = (odds: number) =>
  odds > 0 && odds < 1 ? Math.min(99, Math.max(1, Math.round(odds * 100))) : odds * 100;

const nameOf = ({ state, settings }: Now, square: Square) =>
  squareName(FLEETS[state.fleet].size, square, settings.letters);

function found(now: Now, square: Square, language: Language): string {
  const state = stateOf(now.state.squares[square], shipsOn(now.state, language), language);
  return `${nameOf(now, square)}, ${state}.`;
}

export const alreadyUncovered = (now: Now, square: Square, language: Language): string =>
  sentences(found(now, square, language), BATTLESHIP_WORDS.in(language).alreadyUncovered);

/** What is said alike when playing alone and in a battle. */
export function sharedWords(language: Language) {
  const words = BATTLESHIP_WORDS.in(language);
  const variants: Partial<Record<string, string>> = {
    ...words.fleets,
    ...words.opponents,
    ...words.houseRules,
  };
  return {
    title: words.title,
    resultUnit: words.counters.clicks,
    reveal: {
      label: words.reveal,
      purpose: words.revealHelp,
      shown: ({ exact }: Advice) => words.revealed(exact),
      hidden: words.concealed,
    },
    // A battle's is its opponent and any house rules: "hard-small-salvo".
    variant: (rules: string, code: string) =>
      rules
        .split('-')
        .map((part) => variants[part] ?? code)
        .join(', '),
    hintAt: (name: string, { square, odds, exact }: Advice) =>
      words.hint(name, percent(odds[square]), exact),
    helpUsed: ({ hints, revealed }: Pick<Now, 'hints' | 'revealed'>) =>
      sentences(
        hints > 0 && ENGINE_WORDS.in(language).hintsUsed(hints),
        revealed && words.oddsWereShown,
      ),
  };
}

/** Chooses what is said of a game, and says it in a language. */
export function narrate(language: Language): GameWords<Battleship> {
  const words = BATTLESHIP_WORDS.in(language);
  const { size } = ENGINE_WORDS.in(language);
  const { hintAt, helpUsed, ...shared } = sharedWords(language);

  const left = ({ state }: Now) => words.left(shipSquaresLeft(state));
  const clicks = ({ played }: Now) => `${words.score(played)}.`;
  const youWon = ({ played }: Now) => words.youWon(played);
  const verdict = (now: Now) =>
    sentences(now.par !== null && words.hintsWouldNeed(now.par), helpUsed(now));

  function afloat({ state }: Now): string {
    const squaresLeft = squaresLeftByShip(state);
    const names = state.fleet === 'mini' ? words.miniInBrief : words.ships.classic;
    const ships = FLEETS[state.fleet].ships
      .map(({ length }, ship) => `${names[ship]} ${length}`)
      .filter((_, ship) => squaresLeft[ship] > 0);
    return words.afloat(ships.join(', '));
  }

  return {
    ...shared,
    newGame: words.newGame,
    rules: ({ state }) => words.rules[state.fleet],
    help: ({ state }) => [words.rules[state.fleet], words.help],
    counters: ({ played, state }) => [
      { label: words.counters.clicks, value: played },
      { label: words.counters.left, value: shipSquaresLeft(state) },
    ],
    begun: (now) => sentences(size(FLEETS[now.state.fleet].size), left(now)),
    left,
    youWon,
    score: words.score,
    verdict,
    status: (now) =>
      sentences(
        size(FLEETS[now.state.fleet].size),
        isCleared(now.state) ? `${youWon(now)}.` : sentences(clicks(now), left(now), afloat(now)),
      ),
    moved(now, square) {
      const isFull = now.settings.announcements === 'full';
      return sentences(
        found(now, square, language),
        // A miss leaves the count as it was.
        (isFull || now.state.squares[square] !== WATER) && left(now),
        isFull && sentences(clicks(now), afloat(now)),
      );
    },
    won: (now, square) => sentences(found(now, square, language), `${youWon(now)}.`, verdict(now)),
    hint: (now, advice) => hintAt(nameOf(now, advice.square), advice),
  };
}
