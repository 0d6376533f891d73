import { Square } from '../../../board/geometry';
import { Mark, Position, Puzzle } from '../puzzle';
import { Lane, Layout, layoutOf, Place } from './layout';
import { Fault, Sure } from './step';

/** The solver's working copy of a position. Marks are only ever added. */
export class Grid {
  /** The first clue or corner that a mark has broken. */
  fault: Fault | null = null;

  private constructor(
    readonly puzzle: Puzzle,
    readonly layout: Layout,
    readonly marks: Mark[],
    /** By lane: the ship squares that it lacks, and its unknown squares. */
    readonly missing: number[],
    readonly open: number[],
    /** Where the ships that are not yet complete may lie. `takeStock` narrows it. */
    public places: readonly Place[],
    /** By length: how many ships are not yet complete. `takeStock` counts them off. */
    public left: readonly number[],
    /** The ship squares that belong to no complete ship yet. */
    public loose: Square[],
  ) {}

  static of({ puzzle, marks }: Position): Grid {
    const { size, ships, rows, columns, givens } = puzzle;
    const layout = layoutOf(size);
    const clues = [...rows, ...columns];
    const left = layout.places.map((_, length) => ships.filter((ship) => ship === length).length);
    const places: Place[] = [];
    for (const length of new Set(ships))
      for (const place of layout.places[length])
        if (
          length <= clues[place.lane.id] &&
          place.squares.every((at, part) => !givens[at] || givens[at] === place.shapes[part])
        )
          places.push(place);
    const unknown = marks.map((): Mark => 'unknown');
    const open = layout.lanes.map(({ squares }) => squares.length);
    const grid = new Grid(puzzle, layout, unknown, clues, open, places, left, []);
    marks.forEach((mark, square) => mark !== 'unknown' && grid.set(square, mark));
    return grid;
  }

  copy(): Grid {
    const { puzzle, layout, marks, missing, open, places, left, loose, fault } = this;
    const lists = [marks.slice(), missing.slice(), open.slice()] as const;
    const copy = new Grid(puzzle, layout, ...lists, places, left, loose.slice());
    copy.fault = fault;
    return copy;
  }

  /** Marks an unknown square. */
  set(square: Square, mark: Sure): void {
    const { marks, missing, open, layout } = this;
    marks[square] = mark;
    for (const { id, line } of layout.lanesAt[square]) {
      open[id]--;
      if (mark === 'ship') missing[id]--;
      if (missing[id] < 0) this.fault ??= { code: 'over', line };
      else if (missing[id] > open[id]) this.fault ??= { code: 'short', line };
    }
    if (mark === 'water') return;
    this.loose.push(square);
    for (const corner of layout.corners[square])
      if (marks[corner] === 'ship') this.fault ??= { code: 'touch', ships: [corner, square] };
  }

  /** Those of the squares that have the mark. */
  having(mark: Mark, squares: readonly Square[] = this.layout.squares): Square[] {
    return squares.filter((square) => this.marks[square] === mark);
  }

  /** The ship squares that a lane would still lack with these ships laid. */
  spare(lane: Lane, ships: readonly Place[]): number {
    let spare = this.missing[lane.id];
    for (const ship of ships)
      if (ship.lane === lane)
        for (const square of ship.squares) if (this.marks[square] !== 'ship') spare--;
    return spare;
  }

  get isFilled(): boolean {
    return !this.marks.includes('unknown');
  }
}
