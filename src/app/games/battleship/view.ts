import { Paint, SquareView } from '../../board/board';
import { GameBoard, GameSquare } from '../../engine/game-board';
import { fromHsl } from '../../core/color';
import { neighbors, Size, Square } from '../../board/geometry';
import { Language } from '../../core/language';
import { Aids } from '../../engine/game';
import { fireOn, partOf, wreck } from '../../sea/ships';
import { DEEP, MISS, SEA } from '../../sea/water';
import { Chart, COVERED, isCleared, WATER } from './chart';
import { FLEETS, placements } from './fleets';
import { percent } from './narration';
import { KnownShip, shipsOn, stateOf } from './ships';
import { Battleship } from './types';
import { BATTLESHIP_WORDS } from './words';

/** Mini's squares have four colors: gray while covered, blue for water, and that of each ship. */
const MINI = {
  cover: { ...SEA, color: '#aeb5bf', markColor: '#e9eef5' },
  water: { ...MISS, color: '#1868b0' },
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
  readonly isMini?: boolean;
}

type Help = Pick<Aids<Battleship>, 'hint' | 'advice'>;

type Look = Paint & Pick<SquareView, 'drawing' | 'motion'>;

export const sunkLook = ({ art }: KnownShip, hull: readonly Square[], square: Square): Look => ({
  color: DEEP,
  mark: '',
  drawing: partOf(wreck(art), hull, square),
  motion: 'sink',
});

export function watersOf(waters: Waters, { hint, advice }: Help, language: Language): GameBoard {
  const words = BATTLESHIP_WORDS.in(language);
  const { size, squares, ships, isMini } = waters;
  const { cover, water } = isMini ? MINI : { cover: SEA, water: MISS };
  const best = Math.max(...(advice?.odds ?? []));
  const likely = [...waters.promising, ...(typeof hint === 'number' ? [hint] : [])];

  const covered = (square: Square): GameSquare => {
    const notes = [
      square === hint && words.hintNote,
      advice && words.chance(percent(advice.odds[square]), advice.exact),
    ];
    return {
      ...cover,
      ...(advice && {
        color: shade(advice.odds[square] / best),
        mark: '',
        figure: `${advice.exact ? '' : '≈'}${percent(advice.odds[square])}%`,
      }),
      state: words.covered,
      sign: '-',
      note: notes.filter(Boolean).join(', ') || undefined,
      pointed: square === hint,
      needsWork: !waters.isOver,
      urgent: likely.includes(square),
      matters: false,
    };
  };
  const shipLook = (found: number, square: Square): Look => {
    const { art, isSunk } = ships[found];
    const { color, emblem } = art;
    if (!isSunk) return { color, mark: emblem, drawing: fireOn(art), motion: 'blast' };
    const hull = squares.flatMap((each, at) => (each === found ? at : []));
    return { ...sunkLook(ships[found], hull, square), ...(isMini && { color }) };
  };
  const uncovered = (found: number, square: Square): GameSquare => ({
    ...(found === WATER ? water : shipLook(found, square)),
    state: stateOf(found, ships, language),
    sign: found === WATER ? 'o' : ships[found].isSunk ? '#' : 'x',
    flat: found === WATER,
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
    backdrop: water.color,
    motion: 'splash',
  };
}

export function boardOf(chart: Chart, help: Help, language: Language): GameBoard {
  const { size } = FLEETS[chart.fleet];
  const [ships, promising] = [shipsOn(chart, language), besideWounded(chart)];
  const [isOver, isMini] = [isCleared(chart), chart.fleet === 'mini'];
  return watersOf({ ...chart, size, ships, promising, isOver, isMini }, help, language);
}
