import { inject } from '@angular/core';
import { filter, Observable, tap } from 'rxjs';
import { DialogService } from '../platform/dialogs/dialog.service';
import { injectWords } from '../platform/language.service';
import { Notices } from '../platform/notices.service';
import { Engine } from './engine';
import { Link, PuzzleGame, Types } from './game';
import { isSameMoment, isUnfinished, Progress, samePuzzle } from './progress';
import { PuzzleSlots } from './puzzle-slots';
import { ENGINE_WORDS } from './words';

/** Free play and the daily puzzles of a game. */
export interface Puzzles {
  /** Nothing of this game was stored when the visit began. */
  readonly isNew: boolean;
  /** The link to the free game's puzzle. */
  readonly link: Link;
  /** Emits, once, the date of a daily puzzle that version 1 had left in free play. */
  readonly moved$: Observable<string>;
  /** Puts a date's daily puzzle on screen or, with none, the free game. */
  enter(date?: string): void;
  /** The latest daily puzzle before `date` that was begun in time and is not yet won. */
  unfinishedBefore(date: string): string | undefined;
  /** These two replace the free game. They ask first if that would drop any move, and give the answer. */
  newGame(): Promise<boolean>;
  open(link: Link): Promise<boolean>;
  /** Asks ahead of `open`, which then does not ask again. */
  mayOpen(link: Link): Promise<boolean>;
}

export class Dealer<T extends Types> implements Puzzles {
  private readonly words = injectWords(ENGINE_WORDS);
  private readonly dialogs = inject(DialogService);
  private readonly notices = inject(Notices);
  private givenUp?: Progress<T>;

  readonly isNew: boolean;
  readonly moved$: Observable<string>;

  constructor(
    private readonly game: PuzzleGame<T>,
    private readonly slots: PuzzleSlots<T>,
    private readonly engine: Engine<T>,
  ) {
    this.isNew = slots.isNew;
    this.moved$ = slots.moved$.pipe(
      filter(Boolean),
      tap(() => slots.moved$.next(null)),
    );
  }

  get link(): Link {
    return this.game.link.write(this.slots.free.progress.puzzle);
  }

  enter(date?: string): void {
    this.engine.enter(date ? this.slots.daily(date) : this.slots.free);
  }

  unfinishedBefore(date: string): string | undefined {
    return this.slots.unfinishedBefore(date);
  }

  newGame(): Promise<boolean> {
    return this.replace(this.slots.deal(), this.words().dealt);
  }

  async open(link: Link): Promise<boolean> {
    const puzzle = this.game.link.read(link);
    if ('error' in puzzle) return false;
    if (!this.isPlaying(puzzle.value))
      return this.replace(this.slots.deal(puzzle.value), this.words().opened);
    this.engine.tell(({ status }, now) => `${this.words().resumed} ${status(now)}`);
    return true;
  }

  async mayOpen(link: Link): Promise<boolean> {
    const puzzle = this.game.link.read(link);
    return 'value' in puzzle && (this.isPlaying(puzzle.value) || this.mayReplace());
  }

  private isPlaying(puzzle: T['puzzle']): boolean {
    const { progress } = this.slots.free;
    return samePuzzle(this.game, progress.puzzle, puzzle) && !progress.outcome;
  }

  /** An answer holds for the moves that were there when it was asked, and is not asked for twice. */
  private async mayReplace(): Promise<boolean> {
    while (this.mustAsk()) {
      const { free } = this.slots;
      const { progress } = free;
      const { title } = this.engine.gameWords();
      const question = this.words().quitQuestion(title, this.engine.isAt(free));
      if (!(await this.dialogs.confirm(question))) return false;
      this.givenUp = progress;
    }
    return true;
  }

  /** With nothing to ask it acts at once, before the next key. */
  private async replace(progress: Progress<T>, opening: string): Promise<boolean> {
    if (this.mustAsk() && !(await this.mayReplace())) return false;
    this.slots.free.set(progress);
    this.notices.dismiss('link');
    if (this.engine.isAt(this.slots.free))
      this.engine.tell(({ begun }, now) => `${opening} ${begun(now)}`);
    return true;
  }

  private mustAsk(): boolean {
    this.slots.free.refresh();
    const { progress } = this.slots.free;
    return isUnfinished(progress) && !(this.givenUp && isSameMoment(this.givenUp, progress));
  }
}
