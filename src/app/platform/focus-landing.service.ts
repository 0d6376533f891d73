import { afterNextRender, inject, DestroyRef, Injectable, Injector } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Clock } from './clock.service';
import { onWindow } from './on-window';

/** Enough for a browser to tell a screen reader of the stop on the way. */
const PAINTS = 3;

const isSquare = (element: Element) => element.matches('main [role=gridcell]');

const hasGone = (element: Element) =>
  element.getClientRects().length === 0 || getComputedStyle(element).visibility === 'hidden';

/**
 * When focus reaches a square just as the control that had it goes, Orca takes the square in silence,
 * and stays in browse mode, where the board's keys are its own. So focus stops on the way.
 */
@Injectable({ providedIn: 'root' })
export class FocusLanding {
  private readonly injector = inject(Injector);
  private readonly clock = inject(Clock);
  private readonly destroyRef = inject(DestroyRef);
  private last = document.activeElement;

  constructor() {
    onWindow('focusin')
      .pipe(takeUntilDestroyed())
      .subscribe(({ target }) => target instanceof HTMLElement && this.follow(target));
  }

  private follow(focused: HTMLElement): void {
    if (this.destroyRef.destroyed) return;
    const from = this.last;
    this.last = focused;
    // Orca is in focus mode in a field already, and a step within a grid must cost nothing.
    if (!from || from.matches('input, span') || [from, focused].every(isSquare)) return;
    if (!isSquare(focused) && !focused.matches('main textarea')) return;
    const look = () => focused === document.activeElement && hasGone(from) && this.detour(focused);
    afterNextRender(look, { injector: this.injector });
  }

  private async detour(square: HTMLElement): Promise<void> {
    const stop = document.createElement('span');
    const land = () => stop === document.activeElement && square.focus({ preventScroll: true });
    stop.tabIndex = -1;
    stop.className = 'cdk-visually-hidden';
    // A key that is typed ahead is the square's.
    stop.addEventListener('keydown', (event) => {
      event.stopPropagation();
      land();
      if (!square.dispatchEvent(new KeyboardEvent('keydown', event))) event.preventDefault();
    });
    square.closest('main')?.append(stop);
    stop.focus({ preventScroll: true });
    for (let paint = 0; paint < PAINTS; paint++) await this.clock.afterPaint();
    land();
    // Were it to go at once, that would be the same fault again.
    this.clock.after(1000).subscribe(() => stop.remove());
  }
}
