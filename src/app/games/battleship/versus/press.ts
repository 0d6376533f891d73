import { Size, Square, squareAt } from '../../../board/geometry';

/** A tap may slide this far. It is just over what Chromium allows a finger before it scrolls. */
const SLIDE_PX = 16;
/** Within this a finger is only tapping, and its click must be left alone. */
const STEADY_PX = 10;
/** How many squares a drag may overshoot the board by, and still end at its edge. */
const MARGIN = 1.5;

/** One pointer, from where it went down on a grid. */
export class Press {
  readonly start: Square;

  constructor(
    private readonly down: PointerEvent,
    private readonly grid: Element,
    private readonly size: Size,
  ) {
    this.start = this.squareUnder(down);
  }

  owns({ pointerId }: PointerEvent): boolean {
    return pointerId === this.down.pointerId;
  }

  hasSlid({ x, y }: PointerEvent): boolean {
    return Math.hypot(x - this.down.x, y - this.down.y) >= SLIDE_PX;
  }

  isUnsteady({ clientX, clientY }: Touch): boolean {
    return Math.hypot(clientX - this.down.x, clientY - this.down.y) > STEADY_PX;
  }

  isTap(up: PointerEvent): boolean {
    return !this.hasSlid(up) || this.squareUnder(up) === this.start;
  }

  isAstray(event: PointerEvent): boolean {
    const [row, column] = this.placeOf(event);
    const beyond = Math.max(-row, -column, row - this.size.rows, column - this.size.columns);
    return beyond > MARGIN;
  }

  /** The nearest one, for a pointer that has left the board. */
  squareUnder(event: PointerEvent): Square {
    const [row, column] = this.placeOf(event);
    const within = (place: number, lines: number) =>
      Math.max(0, Math.min(Math.floor(place), lines - 1));
    return squareAt(this.size, within(row, this.size.rows), within(column, this.size.columns));
  }

  /** In squares, down and across from the grid's corner. */
  private placeOf({ x, y }: PointerEvent): [number, number] {
    const { left, top, width, height } = this.grid.getBoundingClientRect();
    return [((y - top) / height) * this.size.rows, ((x - left) / width) * this.size.columns];
  }
}
