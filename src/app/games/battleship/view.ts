import { Board, SquareView, POINTER_MARK } from '../../board/board';
import { Square } from '../../core/grid';
import { Aids } from '../../engine/game';
import { Chart, COVERED, squaresLeftByShip, WATER } from './chart';
import { FleetName, FLEETS } from './fleets';
import * as words from './words';
import type { Advice } from './solver/coach';

type Paint = Pick<SquareView, 'color' | 'mark'>;

const COVER: Paint = { color: '#9ba0a6', mark: 'M11.5 11.5h1v1h-1z' };
const SEA: Paint = { color: '#1a5dc8', mark: 'M6 12q1.5-2.4 3 0t3 0t3 0t3 0' };
const SUNK_MARK = 'M5 19L19 5';

export const SHIP_PAINTS: Record<FleetName, readonly Paint[]> = {
  mini: [
    { color: '#d32f2f', mark: 'M5 12l3-3h8l3 3-3 3H8z' },
    { color: '#000000', mark: 'M12 5l3 3v8l-3 3-3-3V8z' },
  ],
  classic: [
    { color: '#d32f2f', mark: 'M8 8h8v8H8z' },
    { color: '#000000', mark: 'M12 7l5 9H7z' },
    { color: '#f5c518', mark: 'M12 6.5l5.5 5.5-5.5 5.5-5.5-5.5z' },
    { color: '#1b6e3c', mark: 'M12 7.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9' },
    { color: '#f3b3e0', mark: 'M12 7v10M7 12h10' },
  ],
};

/** It takes a chart, so a hidden ship cannot reach the page. */
export function boardOf(chart: Chart, { hint, advice: odds }: Aids<Advice>): Board {
  const left = squaresLeftByShip(chart);
  const isOver = left.every((squares) => squares === 0);

  const covered = (square: Square): SquareView => {
    const notes = [square === hint && words.HINT_NOTE, odds && words.chance(odds, square)];
    return {
      state: words.COVERED_STATE,
      note: notes.filter(Boolean).join(', ') || undefined,
      color: COVER.color,
      mark: (odds ? '' : COVER.mark) + (square === hint ? POINTER_MARK : ''),
      text: odds ? words.shortChance(odds, square) : undefined,
      needsWork: !isOver,
      matters: false,
    };
  };
  const uncovered = (found: number): SquareView => {
    const { color, mark } = found === WATER ? SEA : SHIP_PAINTS[chart.fleet][found];
    return {
      state: words.stateOf(chart.fleet, found, left[found] === 0),
      color,
      mark: left[found] === 0 ? mark + SUNK_MARK : mark,
      needsWork: false,
      matters: true,
    };
  };

  return {
    size: FLEETS[chart.fleet].size,
    squares: chart.squares.map((found, square) =>
      found === COVERED ? covered(square) : uncovered(found),
    ),
    workState: words.COVERED_STATE,
    plainState: words.COVERED_STATE,
  };
}
