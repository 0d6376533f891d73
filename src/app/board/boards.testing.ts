import { GameBoard, GameSquare } from '../engine/game-board';

const VIEWS: Record<string, GameSquare> = {
  '.': { state: 'red', color: '#ff0000', mark: 'M0 0h9', needsWork: false, matters: false },
  '#': { state: 'blue', color: '#0000ff', mark: 'M0 0v9', needsWork: true, matters: true },
  '!': {
    state: 'red',
    note: 'hint',
    color: '#ff0000',
    mark: 'M0 0l9 9',
    needsWork: false,
    urgent: true,
    matters: true,
    leads: true,
  },
};

/** Rows are split by spaces: `.` is red, `#` is blue, and `!` is red with a hint. */
export function drawnBoard(drawing: string): GameBoard {
  const rows = drawing.split(' ');
  return {
    size: { rows: rows.length, columns: rows[0].length },
    squares: [...rows.join('')].map((symbol) => VIEWS[symbol]),
    workState: 'blue',
    plainState: 'red',
  };
}
