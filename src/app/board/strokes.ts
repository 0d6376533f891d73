import { Size, Square, squareAt } from './geometry';

/** A drag along one row or column. */
export interface Stroke {
  readonly from: Square;
  readonly to: Square;
}

interface Painter {
  /** The stroke under way, and null when there is none. */
  show(stroke: Stroke | null): void;
  finish(stroke: Stroke): void;
}

/** A finger that has moved farther is not tapping. */
const TAP_PX = 10;
const NO_PANNING = 'pinch-zoom';

const lineAt = (place: number, lines: number) =>
  Math.max(0, Math.min(Math.floor(place), lines - 1));

const ancestorsOf = ({ parentElement }: Element): Element[] =>
  parentElement ? [parentElement, ...ancestorsOf(parentElement)] : [];

/** A finger scrolls a board in the directions in which it does not fit, and paints in the others. */
function shareTouch(grid: HTMLElement, signal: AbortSignal): void {
  const around = ancestorsOf(grid);
  const [frame] = around;
  const share = () => {
    const views = around.filter((each) => getComputedStyle(each).overflowX !== 'visible');
    // A pinch leaves less in sight than the window holds.
    const inSight = {
      Width: visualViewport?.width ?? innerWidth,
      Height: visualViewport?.height ?? innerHeight,
    };
    const isCut = (side: 'Width' | 'Height') =>
      frame[`client${side}`] >
      Math.min(inSight[side], ...views.map((view) => view[`client${side}`])) + 2;
    const pans = [isCut('Width') ? 'pan-x' : '', isCut('Height') ? 'pan-y' : ''];
    grid.style.touchAction = [...pans, NO_PANNING].join(' ');
  };
  const observer = new ResizeObserver(share);
  for (const part of around) observer.observe(part);
  visualViewport?.addEventListener('resize', share, { signal });
  signal.addEventListener('abort', () => {
    observer.disconnect();
    grid.style.touchAction = '';
  });
}

/** A mouse sends a click as it lifts, and a finger that has moved sends none. */
function dropClick(): void {
  const drop = (click: Event) => click.stopPropagation();
  addEventListener('click', drop, { capture: true });
  setTimeout(() => removeEventListener('click', drop, { capture: true }));
}

/** A mouse that slips off its square as it clicks has still pressed that square. */
function catchSlip(grid: HTMLElement, square: Square, down: PointerEvent, up: PointerEvent): void {
  if (up.pointerType !== 'mouse') return;
  const cell = grid.querySelectorAll<HTMLElement>('[role=gridcell]')[square];
  const isOnIt = [down, up].every(({ target }) => target instanceof Node && cell.contains(target));
  if (isOnIt) return;
  cell.click();
  dropClick();
}

/** Follows drags across a grid until `stop`, holds each to a straight line, and keeps its click from the grid. */
export function followStrokes(
  grid: HTMLElement,
  size: Size,
  painter: Painter,
  stop: AbortSignal,
): void {
  if (stop.aborted) return;
  let hasMoved = false;

  /** In squares, from the top left corner. */
  function placeOf({ x, y }: PointerEvent) {
    const { left, top, width, height } = grid.getBoundingClientRect();
    return { x: ((x - left) / width) * size.columns, y: ((y - top) / height) * size.rows };
  }

  function follow(down: PointerEvent): void {
    if (down.button !== 0 || !down.isPrimary) return;
    const start = placeOf(down);
    const squareOf = ({ x, y }: typeof start) =>
      squareAt(size, lineAt(y, size.rows), lineAt(x, size.columns));
    const from = squareOf(start);
    const drag = new AbortController();
    let stroke: Stroke | null = null;

    const end = () => {
      drag.abort();
      hasMoved = false;
      painter.show(null);
    };
    const move = (event: PointerEvent) => {
      if (event.pointerId !== down.pointerId) return;
      hasMoved ||= Math.hypot(event.x - down.x, event.y - down.y) > TAP_PX;
      const { x, y } = placeOf(event);
      const [across, along] = [Math.abs(x - start.x), Math.abs(y - start.y)];
      const to = squareOf(across > along ? { ...start, x } : { ...start, y });
      // An unsteady press that slips over an edge is no stroke.
      if (to === (stroke?.to ?? from) || (!stroke && Math.max(across, along) < 0.5)) return;
      stroke = { from, to };
      painter.show(to === from ? null : stroke);
    };
    const lift = (up: PointerEvent) => {
      end();
      if (!stroke) return catchSlip(grid, from, down, up);
      dropClick();
      // Going back to where it began calls it off.
      if (stroke.to !== from) painter.finish(stroke);
    };
    const { signal } = drag;
    addEventListener('pointermove', move, { signal });
    addEventListener('pointerup', lift, { signal });
    for (const type of ['pointercancel', 'blur']) addEventListener(type, end, { signal });
    stop.addEventListener('abort', end, { signal });
  }

  /** Chromium takes a quick stroke for a fling, and would spend the next tap on stopping it. */
  function claim(touch: TouchEvent): void {
    const isOurs = grid.style.touchAction === NO_PANNING && touch.touches.length === 1;
    if (isOurs && hasMoved && touch.cancelable) touch.preventDefault();
  }

  shareTouch(grid, stop);
  grid.addEventListener('pointerdown', follow, { signal: stop });
  grid.addEventListener('touchmove', claim, { signal: stop, passive: false });
}
