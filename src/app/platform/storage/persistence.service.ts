import { inject, Injectable } from '@angular/core';
import { Clock } from '../clock.service';
import { BrowserStorage } from './browser-storage.service';

const KEY = 'persistence';

/**
 * Asks the browser not to erase our storage. Firefox puts that question to the player, so it waits
 * for a visit after they have something to lose, and is asked at most once a month.
 */
@Injectable({ providedIn: 'root' })
export class Persistence {
  private readonly storage = inject(BrowserStorage);
  private readonly clock = inject(Clock);

  noteSomethingToLose(): void {
    if (this.storage.read(KEY) === null) this.storage.write(KEY, 'wanted');
  }

  /** Call it as a visit begins. */
  askIfDue(): void {
    const month = this.clock.today().slice(0, 7);
    if ([null, month].includes(this.storage.read(KEY))) return;
    this.storage.write(KEY, month);
    // Plain HTTP has no `navigator.storage`.
    navigator.storage?.persist().catch(() => false);
  }
}
