import type { Highlighter } from './highlighter.service';
import { find, isSame, Place, Stop } from './stop';

const LOOPS_BEFORE_REST = 3;

/** Where the highlight is, and where a step or a choice takes it. It reads the page afresh each time. */
export class Scan {
  private stop?: Stop;
  private isNextFromTop = true;
  private isMovingFocus = false;
  /** The loops that have reached their last stop since the last choice. */
  private emptyLoops = 0;

  constructor(
    private readonly read: () => readonly Stop[],
    private readonly highlighter: Highlighter,
  ) {}

  get isIdle(): boolean {
    return this.emptyLoops >= LOOPS_BEFORE_REST;
  }

  step(): void {
    const top = this.read();
    const place = this.placeIn(top);
    if (!place || (this.isNextFromTop && place.stop !== top[0])) return this.moveTo(top.at(0));
    const next = (place.loop.indexOf(place.stop) + 1) % place.loop.length;
    if (next === place.loop.length - 1) this.emptyLoops++;
    this.moveTo(place.loop[next]);
  }

  /**
   * Gives the stop if it acted. The highlight then stays until the next step, so that a message is
   * not cut off by a move of focus, and so that Undo can be pressed again.
   */
  choose(): Stop | undefined {
    this.emptyLoops = 0;
    const top = this.read();
    const place = this.placeIn(top);
    if (place?.stop.act) return this.act(place.stop);
    this.moveTo(place ? (place.stop.inside?.[0] ?? place.group) : top.at(0));
    return undefined;
  }

  /** Goes where the page has put focus, as it does for a hint or a dialog. False for its own moves. */
  follow(focused: Element | null): boolean {
    if (this.isMovingFocus || focused === this.highlighter.element) return false;
    this.moveTo(find(this.read(), ({ control }) => control === focused)?.stop);
    this.isNextFromTop = true;
    this.emptyLoops = 0;
    return true;
  }

  /** The note is no stop of the page's, so the next press only wakes the scan. */
  rest(): void {
    this.emptyLoops = 0;
    this.moveTo({
      anchor: document.body,
      kind: 'rest',
      outlined: [],
      name: (words) => words.resting,
    });
  }

  private act(stop: Stop): Stop {
    this.isNextFromTop = !stop.keepsPlace;
    // What takes focus at once is only a place to keep it, and no suggestion.
    this.movingFocus(() => stop.act?.());
    return stop;
  }

  private placeIn(top: readonly Stop[]): Place | undefined {
    const { stop } = this;
    return stop && find(top, (other) => isSame(stop, other));
  }

  private moveTo(stop?: Stop): void {
    this.stop = stop;
    this.isNextFromTop = false;
    this.movingFocus(() => (stop ? this.highlighter.show(stop) : this.highlighter.hide()));
  }

  private movingFocus(run: () => void): void {
    this.isMovingFocus = true;
    try {
      run();
    } finally {
      this.isMovingFocus = false;
    }
  }
}
