import { Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent, Subject } from 'rxjs';

/**
 * Chromium tells a screen reader nothing while it steps through history. So our step back waits
 * until the returning focus, and any message about the dialog's answer, have gone out.
 */
const QUIET_MS = 250;

const isOnOurEntry = () => (history.state as { dialog?: boolean } | null)?.dialog === true;

/** Catches the browser's Back, and so Android's, with a history entry at the same address. */
@Injectable({ providedIn: 'root' })
export class BackButton {
  private readonly pressed = new Subject<void>();
  private isWanted = false;
  private isSteppingBack = false;
  private timer?: ReturnType<typeof setTimeout>;
  private settle?: () => void;

  readonly pressed$ = this.pressed.asObservable();
  /** Resolves when our entry is gone, so that a navigation is not overtaken by the step back. */
  settled: Promise<void> = Promise.resolve();

  constructor() {
    fromEvent(window, 'popstate')
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.onPopstate());
  }

  intercept(): void {
    this.isWanted = true;
    clearTimeout(this.timer);
    if (!this.settle) this.settled = new Promise((resolve) => (this.settle = resolve));
    // After a reload, or a dialog just before, the entry is there already.
    if (!this.isSteppingBack && !isOnOurEntry()) history.pushState({ dialog: true }, '');
  }

  release(): void {
    this.isWanted = false;
    if (this.isSteppingBack) return;
    // The wait also outlasts the router's answer to a Back that was pressed.
    this.timer = setTimeout(() => this.stepBack(), QUIET_MS);
  }

  private stepBack(): void {
    this.isSteppingBack = isOnOurEntry();
    if (this.isSteppingBack) return history.back();
    this.settle?.();
    this.settle = undefined;
  }

  private onPopstate(): void {
    if (!this.isSteppingBack) {
      if (this.isWanted) this.pressed.next();
      return;
    }
    this.isSteppingBack = false;
    if (this.isWanted) this.intercept();
    // The router answers a popstate one timer later.
    else this.timer = setTimeout(() => (this.timer = setTimeout(() => this.stepBack())));
  }
}
