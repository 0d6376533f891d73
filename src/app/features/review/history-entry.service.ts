import { Location } from '@angular/common';
import { inject, Injectable } from '@angular/core';
import { filter, Observable } from 'rxjs';
import { Clock } from '../../platform/clock.service';
import { DialogService } from '../../platform/dialogs/dialog.service';

/** The router does not read a fragment, so to the game it is the same address. */
const FRAGMENT = '#review';
/** Chromium tells a screen reader nothing while it steps through history, so that waits for the message. */
const QUIET_MS = 250;

/** Gives Review an entry in the history, so that Back or the game's own tab leaves it. */
@Injectable({ providedIn: 'root' })
export class HistoryEntry {
  private readonly location = inject(Location);
  private readonly dialogs = inject(DialogService);
  private readonly clock = inject(Clock);

  readonly left$ = new Observable((observer) =>
    this.location.subscribe(() => observer.next(null)),
  ).pipe(filter(() => !this.isCurrent));

  private get isCurrent(): boolean {
    return this.location.path().endsWith(FRAGMENT);
  }

  add(): void {
    if (!this.isCurrent) this.location.go(this.location.path() + FRAGMENT);
  }

  remove(): void {
    if (!this.isCurrent) return;
    const path = this.location.path().slice(0, -FRAGMENT.length);
    this.location.replaceState(path);
    this.clock.after(QUIET_MS).subscribe(() => {
      if (this.location.path() === path && !this.dialogs.isOpen) this.location.back();
    });
  }
}
