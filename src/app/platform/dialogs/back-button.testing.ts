import { Subject } from 'rxjs';
import { BackButton } from './back-button.service';

/** The real one would step through the history of Karma's own page. */
export class FakeBackButton implements Pick<BackButton, keyof BackButton> {
  readonly pressed$ = new Subject<void>();
  readonly settled = Promise.resolve();
  /** While this is false, Back leaves the page. */
  isIntercepted = false;

  intercept(): void {
    this.isIntercepted = true;
  }

  release(): void {
    this.isIntercepted = false;
  }

  press(): void {
    if (this.isIntercepted) this.pressed$.next();
  }
}
