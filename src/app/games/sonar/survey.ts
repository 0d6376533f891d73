import { Direction, DIRECTIONS, neighbor, Square } from '../../board/geometry';
import type { PieceShape } from '../../sea/pieces';
import { clueOf, Line, linesOf, Position, Shape, squaresOf } from './puzzle';

/** How a line stands with its clue. */
export interface Tally extends Line {
  readonly clue: number;
  readonly ships: number;
  readonly status: 'open' | 'met' | 'exceeded' | 'short';
}

export type Breach = 'touching' | 'misfit' | 'tooLong' | 'extra';

/** What the marks come to. It uses only what the player can see. */
export interface Survey {
  /** The rows, and then the columns. */
  readonly tallies: readonly Tally[];
  /** For each square. Only a ship square has either. */
  readonly shapes: readonly (PieceShape | null)[];
  readonly breaches: readonly (Breach | null)[];
  /** The squares of each ship of the fleet that is complete. */
  readonly found: readonly (readonly Square[])[];
}

/** The sides on which each shape goes on. */
const JOINS: Record<Exclude<PieceShape, 'middle' | 'unknown'>, readonly Direction[]> = {
  single: [],
  top: ['down'],
  bottom: ['up'],
  left: ['right'],
  right: ['left'],
  across: ['left', 'right'],
  down: ['up', 'down'],
};
const WHOLE_SHAPES = ['single', 'top', 'bottom', 'left', 'right', 'across', 'down'] as const;

const formsOf = (given: Shape) => (given === 'middle' ? (['across', 'down'] as const) : [given]);

function tallyOf({ puzzle, marks }: Position, line: Line): Tally {
  const inLine = squaresOf(puzzle.size, line).map((square) => marks[square]);
  const clue = clueOf(puzzle, line);
  const ships = inLine.filter((mark) => mark === 'ship').length;
  const room = inLine.filter((mark) => mark !== 'water').length;
  const status =
    ships > clue ? 'exceeded' : ships === clue ? 'met' : room < clue ? 'short' : 'open';
  return { ...line, clue, ships, status };
}

export function survey(position: Position): Survey {
  const { puzzle, marks } = position;
  const { size, givens, ships } = puzzle;
  const tallies = linesOf(size).map((line) => tallyOf(position, line));
  const inMetLine = new Set(
    tallies.flatMap((tally) => (tally.status === 'met' ? squaresOf(size, tally) : [])),
  );
  const beside = (square: Square | null, side: Direction) =>
    square === null ? null : neighbor(size, square, side);
  const isShip = (square: Square | null): square is Square =>
    square !== null && marks[square] === 'ship';
  const mayBeShip = (square: Square | null) =>
    isShip(square) || (square !== null && marks[square] === 'unknown' && !inMetLine.has(square));

  /** The ship squares in a straight line with this one, in order. */
  function runThrough(square: Square): Square[] {
    const run = [square];
    const isDown = isShip(beside(square, 'up')) || isShip(beside(square, 'down'));
    for (const side of isDown ? (['up', 'down'] as const) : (['left', 'right'] as const))
      for (let at = beside(square, side); isShip(at); at = beside(at, side)) run.push(at);
    return run.sort((a, b) => a - b);
  }

  const runs = marks.map((mark, square) => (mark === 'ship' ? runThrough(square) : null));

  /** The shapes that a ship square could yet turn out to have. */
  const forms = runs.map((run, square) => {
    if (!run) return [];
    const given = givens[square];
    const fits = (shape: keyof typeof JOINS) =>
      DIRECTIONS.every((side) => {
        const next = beside(square, side);
        if (!JOINS[shape].includes(side)) return !isShip(next);
        return isShip(next) || (mayBeShip(next) && run.length < ships[0]);
      });
    return (given && given !== 'water' ? formsOf(given) : WHOLE_SHAPES).filter(fits);
  });

  const breaches = runs.map((run, square): Breach | null => {
    if (!run) return null;
    const corners = [beside(square, 'up'), beside(square, 'down')].flatMap((next) => [
      beside(next, 'left'),
      beside(next, 'right'),
    ]);
    if (corners.some(isShip)) return 'touching';
    if (run.length > ships[0]) return 'tooLong';
    // The corner of a bent ship has no ship at a corner of its own.
    return forms[square].length > 0 ? null : givens[square] ? 'misfit' : 'touching';
  });

  const isSettled = (square: Square) =>
    !breaches[square] &&
    forms[square].length === 1 &&
    JOINS[forms[square][0]].every((side) => isShip(beside(square, side)));
  const whole = runs.flatMap((run, square) =>
    run?.[0] === square && run.every(isSettled) ? [run] : [],
  );

  const found: Square[][] = [];
  const fleetHas = (length: number) => ships.filter((each) => each === length).length;
  for (const run of whole) {
    const alike = whole.filter(({ length }) => length === run.length);
    if (alike.indexOf(run) < fleetHas(run.length)) found.push(run);
    if (alike.length > fleetHas(run.length)) for (const square of run) breaches[square] = 'extra';
  }

  const shapes = runs.map((run, square): PieceShape | null => {
    const given = givens[square];
    if (!run || given === 'water') return null;
    return forms[square].length === 1 ? forms[square][0] : (given ?? 'unknown');
  });
  return { tallies, shapes, breaches, found };
}

/** For each ship of the fleet, whether it has been found. */
export const tickedOff = ({ puzzle: { ships }, found }: Position & Survey): boolean[] =>
  ships.map(
    (length, index) =>
      index - ships.indexOf(length) < found.filter((ship) => ship.length === length).length,
  );

export const shipsLeft = (known: Position & Survey): number[] => {
  const ticked = tickedOff(known);
  return known.puzzle.ships.filter((_, index) => !ticked[index]);
};

/** Any solution wins, and water need not be marked. */
export const isSolved = ({ puzzle, tallies, found }: Position & Survey): boolean =>
  found.length === puzzle.ships.length && tallies.every(({ status }) => status === 'met');
