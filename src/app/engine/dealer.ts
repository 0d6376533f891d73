import { inject } from '@angular/core';
import { DialogService } from '../platform/dialogs/dialog.service';
import { LanguageService } from '../platform/language.service';
import { SettingsService } from '../preferences/settings.service';
import { Game, Playable } from './game';
import { begin, isSameMoment, isUnfinished, Progress, samePuzzle } from './progress';
import { Seat } from './seat';
import { Slot } from './slots';
import { ENGINE_WORDS } from './words';

export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

export const beginFree = (game: Playable, puzzle: object): Progress =>
  begin(game, puzzle, randomSeed().toString(36) + randomSeed().toString(36));

export const dealPuzzle = (game: Game, settings: SettingsService): object =>
  game.deal(settings.saved, randomSeed());

/** The one way to replace the free game. It asks first if that would drop any move. */
export class Dealer {
  private readonly language = inject(LanguageService).current;
  private readonly dialogs = inject(DialogService);
  private givenUp?: Progress;

  constructor(
    private readonly game: Game,
    private readonly slot: Slot,
    private readonly seat: Seat,
  ) {}

  /** Whether the free game is an unfinished go at that puzzle. */
  isPlaying(puzzle: object): boolean {
    const { progress } = this.slot;
    return samePuzzle(this.game, progress.puzzle, puzzle) && !this.game.isOver(progress.state);
  }

  /** An answer holds for the moves that were there when it was asked, and is not asked for twice. */
  async mayReplace(): Promise<boolean> {
    while (this.mustAsk()) {
      const { progress } = this.slot;
      const { title } = this.game.words(this.language());
      const question = ENGINE_WORDS.in(this.language()).quitQuestion(
        title,
        this.seat.isAt(this.slot),
      );
      if (!(await this.dialogs.confirm(question))) return false;
      this.givenUp = progress;
    }
    return true;
  }

  /** Tells whether it went ahead. With nothing to ask it acts at once, before the next key. */
  async replace(puzzle: object, then: () => void): Promise<boolean> {
    if (this.mustAsk() && !(await this.mayReplace())) return false;
    this.slot.set(beginFree(this.game, puzzle));
    then();
    return true;
  }

  private mustAsk(): boolean {
    this.slot.refresh();
    const { progress } = this.slot;
    return (
      isUnfinished(this.game, progress) && !(this.givenUp && isSameMoment(this.givenUp, progress))
    );
  }
}
