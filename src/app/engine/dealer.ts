import { inject } from '@angular/core';
import { skip } from 'rxjs';
import { Announcer } from '../platform/announcer.service';
import { Notices } from '../platform/notices.service';
import { DialogService } from '../platform/dialogs/dialog.service';
import { Attempt, isHelped, newAttempt } from './progress';
import { opened, quitQuestion, resumed } from '../table/words';
import { SavedState } from './slots';

export interface DealerRules<Puzzle, State> {
  readonly title: string;
  begin(puzzle: Puzzle, attempt: Attempt): State;
  isInProgress(state: State): boolean;
  /** Whether this is an unfinished game of that puzzle. */
  isPlaying(state: State, puzzle: Puzzle): boolean;
  dealt(opening: string, state: State): string;
  status(): string;
  /** Enters an unfinished game in the statistics. */
  record(state: State): void;
}

/** Replaces a game, asking first if it is in progress. Each method tells whether it went ahead. */
export class Dealer<Puzzle, State extends { readonly attempt: Attempt }> {
  private readonly announcer = inject(Announcer);
  private readonly notices = inject(Notices);
  private readonly dialogs = inject(DialogService);

  constructor(
    private readonly state: SavedState<State>,
    private readonly rules: DealerRules<Puzzle, State>,
  ) {
    // Another tab can replace the game too, and the last message was about the old one.
    state.attemptId$.pipe(skip(1)).subscribe(() => this.announcer.clearShown());
  }

  newGame(puzzle: Puzzle, { ask = true } = {}): Promise<boolean> {
    return this.replace(puzzle, opened.fresh, { ask });
  }

  async openDaily(puzzle: Puzzle, date: string): Promise<boolean> {
    if (this.state.value.attempt.daily === date) return this.resume();
    return this.replace(puzzle, opened.daily, { daily: date });
  }

  async openLink(puzzle: Puzzle): Promise<boolean> {
    if (this.rules.isPlaying(this.state.value, puzzle)) return this.resume();
    return this.replace(puzzle, opened.link, {});
  }

  private resume(): boolean {
    this.notices.dismiss('link');
    this.announcer.say(resumed(this.rules.status()));
    return true;
  }

  private async replace(
    puzzle: Puzzle,
    opening: string,
    { ask = true, daily }: { ask?: boolean; daily?: string },
  ): Promise<boolean> {
    const { rules, state } = this;
    const mustAsk = ask && rules.isInProgress(state.value);
    if (mustAsk && !(await this.dialogs.confirm(quitQuestion(rules.title)))) return false;
    // A daily puzzle can be dealt again, and the help that it had still counts then.
    if (state.value.attempt.daily && isHelped(state.value.attempt)) rules.record(state.value);
    state.set(rules.begin(puzzle, newAttempt(daily)));
    this.notices.dismiss('link');
    this.announcer.say(rules.dealt(opening, state.value));
    return true;
  }
}
