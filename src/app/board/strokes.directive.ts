import { Directive, effect, ElementRef, inject, input, output, signal } from '@angular/core';
import { Size, Square, squareAt } from './geometry';

/** A drag along one row or column. */
export interface Stroke {
  readonly from: Square;
  readonly to: Square;
}

/** A finger that has moved farther is not tapping. */
const TAP_PX = 10;

/** Follows a drag across a grid, holds it to a straight line, and keeps its click from the grid. */
@Directive({
  selector: '[appStrokes]',
  host: { '(pointerdown)': 'follow($event)', '[style.touch-action]': 'touchAction()' },
})
export class Strokes {
  /** The size of a board that takes strokes. */
  readonly appStrokes = input.required<Size | undefined>();
  /** The stroke under way, and null when there is none. */
  readonly stroking = output<Stroke | null>();
  readonly stroked = output<Stroke>();

  private readonly grid = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private isStroking = false;
  protected readonly touchAction = signal<string | null>(null);

  constructor() {
    // A finger scrolls a board in the directions in which it does not fit, and paints in the others.
    effect((onCleanup) => {
      const frame = this.grid.closest('app-board-grid');
      if (!frame || !this.appStrokes()) return this.touchAction.set(null);
      const observer = new ResizeObserver(() => {
        const across = frame.scrollWidth > frame.clientWidth + 2 ? 'pan-x' : '';
        const down = frame.scrollHeight > frame.clientHeight + 2 ? 'pan-y' : '';
        this.touchAction.set(`${across} ${down} pinch-zoom`.trim());
      });
      for (const part of [frame, this.grid]) observer.observe(part);
      // Chromium takes a quick stroke for a fling, and would spend the next tap on stopping it.
      const claim = (touch: TouchEvent) => {
        const isOurs = this.touchAction() === 'pinch-zoom' && touch.touches.length === 1;
        if (isOurs && this.isStroking && touch.cancelable) touch.preventDefault();
      };
      this.grid.addEventListener('touchmove', claim, { passive: false });
      onCleanup(() => {
        observer.disconnect();
        this.grid.removeEventListener('touchmove', claim);
      });
    });
  }

  protected follow(down: PointerEvent): void {
    const size = this.appStrokes();
    if (!size || down.button !== 0 || !down.isPrimary) return;
    const start = this.placeOf(down, size);
    const squareOf = ({ x, y }: typeof start) =>
      squareAt(size, lineAt(y, size.rows), lineAt(x, size.columns));
    const from = squareOf(start);
    let stroke: Stroke | null = null;

    const drag = new AbortController();
    const { signal } = drag;
    const end = () => {
      drag.abort();
      this.isStroking = false;
      this.stroking.emit(null);
    };
    const move = (event: PointerEvent) => {
      if (event.pointerId !== down.pointerId) return;
      this.isStroking ||= Math.hypot(event.x - down.x, event.y - down.y) > TAP_PX;
      const { x, y } = this.placeOf(event, size);
      const [across, along] = [Math.abs(x - start.x), Math.abs(y - start.y)];
      const to = squareOf(across > along ? { ...start, x } : { ...start, y });
      // An unsteady press that slips over an edge is no stroke.
      if (to === (stroke?.to ?? from) || (!stroke && Math.max(across, along) < 0.5)) return;
      stroke = { from, to };
      this.stroking.emit(to === from ? null : stroke);
    };
    const lift = () => {
      end();
      if (!stroke) return;
      this.dropClick();
      // Going back to where it began calls it off.
      if (stroke.to !== from) this.stroked.emit(stroke);
    };
    addEventListener('pointermove', move, { signal });
    addEventListener('pointerup', lift, { signal });
    for (const type of ['pointercancel', 'blur']) addEventListener(type, end, { signal });
  }

  /** In squares, from the top left corner. */
  private placeOf({ x, y }: PointerEvent, { rows, columns }: Size) {
    const { left, top, width, height } = this.grid.getBoundingClientRect();
    return { x: ((x - left) / width) * columns, y: ((y - top) / height) * rows };
  }

  /** A mouse sends a click as it lifts, and a finger that has moved sends none. */
  private dropClick(): void {
    const drop = (click: Event) => click.stopPropagation();
    addEventListener('click', drop, { capture: true });
    setTimeout(() => removeEventListener('click', drop, { capture: true }));
  }
}

const lineAt = (place: number, lines: number) =>
  Math.max(0, Math.min(Math.floor(place), lines - 1));
