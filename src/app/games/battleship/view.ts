import { Paint } from '../../board/board';
import { GameBoard, GameSquare } from '../../engine/game-board';
import { fromHsl } from '../../core/color';
import { DIRECTIONS, neighbor, neighbors, Size, Square } from '../../board/geometry';
import { Language } from '../../core/language';
import { Aids } from '../../engine/game';
import { Chart, COVERED, isCleared, WATER } from './chart';
import { FLEETS, placements } from './fleets';
import { percent } from './narration';
import { KnownShip, shipsOn, stateOf } from './ships';
import { Battleship } from './types';
import { BATTLESHIP_WORDS } from './words';

const COVER: Paint = { color: '#aeb5bf', mark: '' };
export const SEA: Paint = {
  color: '#1868b0',
  mark: 'M6 15q1.5-2 3 0t3 0t3 0t3 0M12 11V7.5M9 11.5L7.5 9M15 11.5L16.5 9',
};

/** From pale to deep orange, as a share of the best chance on the board. */
const shade = (share: number) =>
  fromHsl({ hue: 45 - 20 * share, saturation: 10 + 90 * share, lightness: 90 - 30 * share });

/** The covered squares beside a wounded ship's hits, on the sides where the rest of it would fit. */
function besideWounded({ fleet, squares }: Chart): Square[] {
  const { size, ships } = FLEETS[fleet];
  return ships.flatMap((ship, index) => {
    const hits = squares.flatMap((found, square) => (found === index ? square : []));
    if (hits.length === 0 || hits.length === ship.length) return [];
    const isOpen = (square: Square) => squares[square] === COVERED;
    const room = placements(size, ship)
      .filter((placed) => hits.every((hit) => placed.includes(hit)))
      .filter((placed) => placed.every((square) => isOpen(square) || hits.includes(square)))
      .flat();
    return hits
      .flatMap((hit) => neighbors(size, hit))
      .filter((square) => isOpen(square) && room.includes(square));
  });
}

/** Waters that are being searched. A square is COVERED, WATER, or the index of a ship. */
interface Waters {
  readonly size: Size;
  readonly squares: readonly number[];
  readonly ships: readonly KnownShip[];
  /** The covered squares beside a wounded ship. */
  readonly promising: readonly Square[];
  readonly isOver: boolean;
}

type Help = Pick<Aids<Battleship>, 'hint' | 'advice'>;

/** The sides on which a square of a hull is one piece with the next. */
export const joinsAt = (size: Size, square: Square, isInHull: (square: Square) => boolean) =>
  DIRECTIONS.filter((side) => isInHull(neighbor(size, square, side) ?? -1)).join(' ');

export function watersOf(waters: Waters, { hint, advice }: Help, language: Language): GameBoard {
  const words = BATTLESHIP_WORDS.in(language);
  const { size, squares, ships } = waters;
  const best = Math.max(...(advice?.odds ?? []));
  const likely = [...waters.promising, ...(typeof hint === 'number' ? [hint] : [])];

  const covered = (square: Square): GameSquare => {
    const notes = [
      square === hint && words.hintNote,
      advice && words.chance(percent(advice.odds[square]), advice.exact),
    ];
    return {
      ...COVER,
      ...(advice && {
        color: shade(advice.odds[square] / best),
        figure: `${advice.exact ? '' : '≈'}${percent(advice.odds[square])}%`,
      }),
      state: words.covered,
      note: notes.filter(Boolean).join(', ') || undefined,
      pointed: square === hint,
      needsWork: !waters.isOver,
      urgent: likely.includes(square),
      matters: false,
    };
  };
  const uncovered = (found: number, square: Square): GameSquare => ({
    ...(found === WATER ? SEA : ships[found].paint),
    state: stateOf(found, ships, language),
    flat: found === WATER,
    joins: ships[found]?.isSunk ? joinsAt(size, square, (at) => squares[at] === found) : undefined,
    spent: true,
    needsWork: false,
    matters: true,
    leads: found !== WATER && !ships[found].isSunk,
  });

  return {
    size,
    squares: squares.map((found, square) =>
      found === COVERED ? covered(square) : uncovered(found, square),
    ),
    workState: likely.length > 0 ? words.likely : words.covered,
    plainState: words.covered,
    backdrop: SEA.color,
    motion: 'splash',
  };
}

export function boardOf(chart: Chart, help: Help, language: Language): GameBoard {
  const { size } = FLEETS[chart.fleet];
  const [ships, promising] = [shipsOn(chart, language), besideWounded(chart)];
  return watersOf({ ...chart, size, ships, promising, isOver: isCleared(chart) }, help, language);
}
