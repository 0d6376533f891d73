import { Board, SquareView } from './board';

const RED = { state: 'red', color: '#ff0000', mark: 'M0 0h9' };
const VIEWS: Record<string, SquareView> = {
  '.': RED,
  '#': { state: 'blue', color: '#0000ff', mark: 'M0 0v9' },
  '!': { ...RED, note: 'hint', pointed: true },
};

/** Rows are split by spaces: `.` is red, `#` is blue, and `!` is red with a hint. */
export function drawnBoard(drawing: string): Board {
  const rows = drawing.split(' ');
  return {
    size: { rows: rows.length, columns: rows[0].length },
    squares: [...rows.join('')].map((symbol) => ({ ...VIEWS[symbol] })),
  };
}
