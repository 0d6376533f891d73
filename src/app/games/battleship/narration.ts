import { Square } from '../../board/geometry';
import { Language } from '../../core/language';
import { squareName } from '../../core/square-names';
import { sentences } from '../../core/words';
import { GameWords, Scene } from '../../engine/game';
import { ENGINE_WORDS } from '../../engine/words';
import { Chart, isCleared, shipSquaresLeft, squaresLeftByShip, WATER } from './chart';
import { FLEETS } from './fleets';
import { Options } from './options';
import type { Advice } from './solver/coach';
import { BATTLESHIP_WORDS } from './words';

type Now = Scene<Options, Chart>;

/** Rounding never turns a possible hit into 0%, or a likely one into 100%. */
export const percent = (odds: number) =>
  odds > 0 && odds < 1 ? Math.min(99, Math.max(1, Math.round(odds * 100))) : odds * 100;

/** What an uncovered square is called. */
export function stateOf(chart: Chart, square: Square, language: Language): string {
  const words = BATTLESHIP_WORDS.in(language);
  const found = chart.squares[square];
  if (found === WATER) return words.water;
  const ship = words.ships[chart.fleet][found];
  return squaresLeftByShip(chart)[found] === 0 ? words.sunk(ship) : ship;
}

const nameOf = ({ state, settings }: Now, square: Square) =>
  squareName(FLEETS[state.fleet].size, square, settings.letters);

/** Chooses what is said of a game, and says it in a language. */
export function narrate(language: Language): GameWords<Options, Chart, Advice> {
  const words = BATTLESHIP_WORDS.in(language);
  const { size, hintsUsed } = ENGINE_WORDS.in(language);
  const variants: Partial<Record<string, string>> = { ...words.fleets, ...words.opponents };

  const found = (now: Now, square: Square) =>
    `${nameOf(now, square)}, ${stateOf(now.state, square, language)}.`;
  const left = ({ state }: Now) => words.left(shipSquaresLeft(state));
  const clicks = ({ played }: Now) => `${words.score(played)}.`;
  const youWon = ({ played }: Now) => words.youWon(played);
  const verdict = ({ par, hints, revealed }: Now) =>
    sentences(
      par !== null && words.hintsWouldNeed(par),
      hints > 0 && hintsUsed(hints),
      revealed && words.oddsWereShown,
    );

  function afloat({ state }: Now): string {
    const squaresLeft = squaresLeftByShip(state);
    const names = state.fleet === 'mini' ? words.miniInBrief : words.ships.classic;
    const ships = FLEETS[state.fleet].ships
      .map(({ length }, ship) => `${names[ship]} ${length}`)
      .filter((_, ship) => squaresLeft[ship] > 0);
    return words.afloat(ships.join(', '));
  }

  return {
    title: words.title,
    newGame: words.newGame,
    reveal: words.reveal,
    revealed: ({ exact }) => words.revealed(exact),
    concealed: words.concealed,
    revealHelp: words.revealHelp,
    resultUnit: words.counters.clicks,
    variant: (rules, code) => variants[rules] ?? code,
    rules: ({ state }) => words.rules[state.fleet],
    help: ({ state }) => [words.rules[state.fleet], words.help],
    counters: ({ played, state }) => [
      { label: words.counters.clicks, value: played },
      { label: words.counters.left, value: shipSquaresLeft(state) },
    ],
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
        found(now, square),
        // A miss leaves the count as it was.
        (isFull || now.state.squares[square] !== WATER) && left(now),
        isFull && sentences(clicks(now), afloat(now)),
      );
    },
    refused: (now, square) => sentences(found(now, square), words.alreadyUncovered),
    won: (now, square) => sentences(found(now, square), `${youWon(now)}.`, verdict(now)),
    hint: (now, { square, odds, exact }) =>
      words.hint(nameOf(now, square), percent(odds[square]), exact),
  };
}
