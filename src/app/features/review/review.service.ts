import { inject, Injectable, Injector, runInInjectionContext } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { NavigationStart, Router } from '@angular/router';
import { filter, map, merge, take } from 'rxjs';
import { Address } from '../../address/address';
import { GameService } from '../../contracts/game-service';
import { sentences } from '../../core/words';
import { Announcer } from '../../platform/announcer.service';
import { DialogService } from '../../platform/dialogs/dialog.service';
import { injectWords } from '../../platform/language.service';
import { Loader } from '../../platform/loader.service';
import { focusMain } from '../../platform/main-focus';
import { Waits } from '../../platform/waits.service';
import { SettingsService } from '../../preferences/settings.service';
import { HistoryEntry } from './history-entry.service';
import { Stepper } from './stepper';
import { REVIEW_WORDS } from './words';

/** The button that had focus is about to go. A board, the typed field and a dialog keep theirs. */
function focusBoard(): void {
  if (!document.activeElement?.closest('app-board-grid, app-go-to-square, [aria-modal=true]'))
    focusMain();
}

/** Puts the review of a finished game on the table. The game stays seated, and is not touched. */
@Injectable({ providedIn: 'root' })
export class ReviewService {
  private readonly words = injectWords(REVIEW_WORDS);
  private readonly injector = inject(Injector);
  private readonly announcer = inject(Announcer);
  private readonly dialogs = inject(DialogService);
  private readonly loader = inject(Loader);
  private readonly waits = inject(Waits);
  private readonly entry = inject(HistoryEntry);
  private readonly settings = toSignal(inject(SettingsService).current$, { requireSync: true });
  private readonly navigating$ = inject(Router).events.pipe(
    filter((event) => event instanceof NavigationStart),
  );

  async open(address: Address): Promise<void> {
    const finished = address.service();
    const { reviewable } = finished;
    if (!reviewable || !address.canReview()) return;
    const [progress, id] = [reviewable.progress(), finished.report().verdict?.id];
    const code = await this.loader.load(reviewable.load);
    if (!code) return;
    const review = await this.waits.show(this.injector.get(code.default).review(progress));
    const start = await review?.at(0);
    await this.dialogs.settled;
    const hasChanged = () => finished.report().verdict?.id !== id;
    // The player may have moved on meanwhile, or have asked twice.
    if (hasChanged() || address.service() !== finished) return;
    if (!review || !start) return this.announcer.say(this.words().failed);

    const create = () => new Stepper(finished, review, start, this.settings);
    const stepper = runInInjectionContext(this.injector, create);
    this.entry.add();
    focusBoard();
    address.service$.next(stepper);
    stepper.greet();

    const closed$ = merge(stepper.closed$, this.entry.left$).pipe(map(() => 'closed'));
    const overtaken$ = finished.board$.pipe(filter(hasChanged));
    merge(closed$, overtaken$, this.navigating$)
      .pipe(take(1))
      .subscribe((cause) => {
        stepper.leave();
        if (address.service() === stepper) address.service$.next(finished);
        if (cause instanceof NavigationStart) return this.announcer.clearShown();
        this.entry.remove();
        focusBoard();
        if (cause === 'closed') this.sayClosed(finished);
      });
  }

  private sayClosed(finished: GameService): void {
    const { verdict } = finished.report();
    this.announcer.say(sentences(this.words().closed, verdict && `${verdict.title}.`), {
      brief: '',
    });
  }
}
