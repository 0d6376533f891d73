import { ApplicationRef, DestroyRef, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Clock } from './clock.service';
import { onWindow } from './on-window';

/** How long a new screen takes no repeat. */
const HOLD_MS = 750;
/** Two squares on a phone, and a little more. */
const NEAR_PX = 100;
/** These act on whatever has focus. Any other key means the same on every screen. */
const GUARDED_KEYS = ['Enter', ' ', 'Escape'];

interface Press {
  readonly key?: string;
  readonly point?: { readonly x: number; readonly y: number };
}

const repeats = ({ key, point }: Press, last: Press) =>
  (key && key === last.key && GUARDED_KEYS.includes(key)) ||
  (point && last.point && Math.hypot(point.x - last.point.x, point.y - last.point.y) < NEAR_PX);

/** Safari ends the composition before it sends the key, and leaves only this code. */
const endsComposition = ({ key, code, isComposing, keyCode }: KeyboardEvent) =>
  [key, code].includes('Escape') && (isComposing || keyCode === 229);

const isShown = (element: Element) =>
  element.isConnected && !element.closest('[hidden], .lingering');

/**
 * One gesture, one screen: holds back a repeat of the last press for a moment after the screen has
 * changed. It has changed when its headings have, or when the button that was pressed has gone.
 */
@Injectable({ providedIn: 'root' })
export class PressGuard {
  private readonly app = inject(ApplicationRef);
  private readonly clock = inject(Clock);
  /** Live lists, which the browser keeps. A query would walk every square for each key. */
  private readonly headings = ['h1', 'h2'].map((tag) => document.getElementsByTagName(tag));
  private last: Press = {};
  /** The button or link of the last press that counted. */
  private button: Element | null = null;
  private screen = '';
  /** Unset until the screen changes after that press. */
  private changedAt?: number;
  /** Whether the press that is under way is held back. */
  private isHeld = false;

  constructor() {
    const observer = new MutationObserver(() => this.look());
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['hidden', 'aria-modal'],
    });
    inject(DestroyRef).onDestroy(() => observer.disconnect());
    onWindow('keydown', 'keyup', 'pointerdown', 'mousedown', 'click')
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.filter(event));
    // Dictation brings a new line with no key.
    onWindow('beforeinput')
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.forget());
  }

  /** The press that is under way has done its work as a drag, and its click does nothing. */
  holdClick(): void {
    this.isHeld = true;
  }

  /** The next press is no repeat. */
  forget(): void {
    this.last = {};
  }

  private filter(event: KeyboardEvent | MouseEvent): void {
    const { target } = event;
    // The page's own click on its file picker is no press.
    if (!(target instanceof Element) || target.matches('input[hidden]')) return;
    if (event instanceof KeyboardEvent && endsComposition(event))
      return event.stopImmediatePropagation();
    if (!target.closest('.lingering') && !this.holds(event, target.closest('button, a'))) return;
    event.stopImmediatePropagation();
    // That would do away with the mousedown, which is where focus is refused.
    if (event.type !== 'pointerdown') event.preventDefault();
  }

  private holds(event: KeyboardEvent | MouseEvent, button: Element | null): boolean {
    const isStray = (press: Press) => this.isStray(press, event, button);
    if (event instanceof KeyboardEvent) {
      const press = { key: event.key };
      // Space presses a button as it comes up.
      if (event.type === 'keyup') return this.isHeld && press.key === this.last.key;
      return this.note(press, button, isStray(press));
    }
    // A click that no pointer made comes from a key or a screen reader, and counts as that key.
    const key = event.detail ? undefined : this.last.key === ' ' ? ' ' : 'Enter';
    const point = { x: event.x, y: event.y };
    switch (event.type) {
      case 'pointerdown':
        return (this.isHeld = isStray({ point }));
      case 'mousedown':
        // A finger's comes as it lifts, and the screen may have changed under it.
        return this.note({ key, point }, button, this.isHeld || isStray({ key, point }));
      default: {
        // Enter in a field clicks its form's button, and has been judged as a key.
        if (key && document.activeElement instanceof HTMLInputElement) return false;
        // A label passes its click on in this way too, so the place of the last press is kept.
        const isHeld = key
          ? this.note({ ...this.last, key }, button, isStray({ key }))
          : this.isHeld;
        this.isHeld = false;
        return isHeld;
      }
    }
  }

  private isStray(press: Press, event: Event, button: Element | null): boolean {
    if (!repeats(press, this.last)) return false;
    // What the last press did may be yet to be drawn.
    this.app.tick();
    this.look();
    if (this.changedAt === undefined) return false;
    if (button && button === this.button && isShown(button)) return false;
    const isKeptDown = event instanceof KeyboardEvent && event.repeat;
    return isKeptDown || this.clock.stamp(event) - this.changedAt < HOLD_MS;
  }

  private note(press: Press, button: Element | null, isHeld: boolean): boolean {
    this.last = press;
    if (!isHeld) {
      this.button = button;
      this.look();
      this.changedAt = undefined;
    }
    return (this.isHeld = isHeld);
  }

  private look(): void {
    const headings = this.headings.flatMap((level) => [...level]).filter(isShown);
    const hasButtonGone = !!this.button && !isShown(this.button);
    const screen = [hasButtonGone, ...headings.map(({ textContent }) => textContent)].join();
    if (screen !== this.screen) this.changedAt = this.clock.stamp();
    this.screen = screen;
  }
}
