import { Paint } from '../../board/board';
import { GameBoard, GameSquare } from '../../engine/game-board';
import { fromHsl } from '../../core/color';
import { DIRECTIONS, neighbor, neighbors, Square } from '../../board/geometry';
import { Language } from '../../core/language';
import { Aids } from '../../engine/game';
import { Chart, COVERED, isCleared, squaresLeftByShip, WATER } from './chart';
import { FleetName, FLEETS, placements } from './fleets';
import { percent, stateOf } from './narration';
import type { Advice } from './solver/coach';
import { BATTLESHIP_WORDS } from './words';

const COVER: Paint = { color: '#aeb5bf', mark: '' };
export const SEA: Paint = {
  color: '#1868b0',
  mark: 'M6 15q1.5-2 3 0t3 0t3 0t3 0M12 11V7.5M9 11.5L7.5 9M15 11.5L16.5 9',
};

/** A hit has the color and the mark of its ship. */
export const SHIP_PAINTS: Record<FleetName, readonly Paint[]> = {
  mini: [
    { color: '#d32f2f', mark: 'M8.5 8.5l7 7M15.5 8.5l-7 7' },
    { color: '#000000', mark: 'M12 7v10M7 12h10M9.5 9.5l5 5M14.5 9.5l-5 5' },
  ],
  classic: [
    { color: '#d32f2f', mark: 'M8.5 8.5l7 7M15.5 8.5l-7 7' },
    { color: '#000000', mark: 'M12 7l5 9H7z' },
    { color: '#f5c518', mark: 'M12 6.5l5.5 5.5-5.5 5.5-5.5-5.5z' },
    { color: '#1b6e3c', mark: 'M12 7.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9' },
    { color: '#f3b3e0', mark: 'M12 7v10M7 12h10' },
  ],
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

/** It takes a chart, so a hidden ship cannot reach the page. */
export function boardOf(
  chart: Chart,
  { hint, advice }: Aids<Advice>,
  language: Language,
): GameBoard {
  const words = BATTLESHIP_WORDS.in(language);
  const { size } = FLEETS[chart.fleet];
  const left = squaresLeftByShip(chart);
  const needsWork = !isCleared(chart);
  const best = Math.max(...(advice?.odds ?? []));
  const likely = [...besideWounded(chart), ...(typeof hint === 'number' ? [hint] : [])];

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
      needsWork,
      urgent: likely.includes(square),
      matters: false,
    };
  };
  const hullAt = (square: Square) =>
    DIRECTIONS.filter(
      (side) => chart.squares[neighbor(size, square, side) ?? -1] === chart.squares[square],
    ).join(' ');
  const uncovered = (found: number, square: Square): GameSquare => ({
    ...(found === WATER ? SEA : SHIP_PAINTS[chart.fleet][found]),
    state: stateOf(chart, square, language),
    flat: found === WATER,
    joins: left[found] === 0 ? hullAt(square) : undefined,
    spent: true,
    needsWork: false,
    matters: true,
    leads: left[found] > 0,
  });

  return {
    size,
    squares: chart.squares.map((found, square) =>
      found === COVERED ? covered(square) : uncovered(found, square),
    ),
    workState: likely.length > 0 ? words.likely : words.covered,
    plainState: words.covered,
    backdrop: SEA.color,
    motion: 'splash',
  };
}
