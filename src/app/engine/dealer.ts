import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { filter, Observable, tap } from 'rxjs';
import { Phrase } from '../core/language';
import { Clock } from '../platform/clock.service';
import { DialogService } from '../platform/dialogs/dialog.service';
import { injectWords } from '../platform/language.service';
import { Notices } from '../platform/notices.service';
import { PLATFORM_WORDS } from '../platform/words';
import { SHOW_AFTER_MS, Waits } from '../platform/waits.service';
import { Engine } from './engine';
import { Link, PuzzleGame, Types } from './game';
import { begin, isSameMoment, isUnfinished, Progress, samePuzzle } from './progress';
import { PuzzleSlots } from './puzzle-slots';
import { memorySlot, Slot } from './slot';
import { ENGINE_WORDS } from './words';
import { Workshop } from './workshop';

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
  /** The days before `date` whose puzzle was begun in time and is under way, oldest first. */
  unfinishedBefore(date: string): string[];
  /** Replaces the free game, and tells whether it did. It asks first if that would drop any move. */
  newGame(): Promise<boolean>;
  /** That question alone. With `asksToLeave`, it is put even if no move would be lost. */
  mayReplace(asksToLeave?: boolean): Promise<boolean>;
  /** Does as `newGame` does with a link's puzzle, or gives the reason that the link is refused. */
  open(link: Link): Promise<Phrase | null>;
  /** These two are the steps of `open`, which does not repeat them: its refusal, and its question. */
  vet(link: Link): Promise<Phrase | null>;
  mayOpen(link: Link): Promise<boolean>;
}

export class Dealer<T extends Types> implements Puzzles {
  private readonly words = injectWords(ENGINE_WORDS);
  private readonly dialogs = inject(DialogService);
  private readonly notices = inject(Notices);
  private readonly clock = inject(Clock);
  private readonly waits = inject(Waits);
  private readonly workshop: Workshop<T>;
  private givenUp?: Progress<T>;
  /** The next free game, while its puzzle is with the worker. The present one is kept until then. */
  private coming?: Slot<T>;

  readonly isNew: boolean;
  readonly moved$: Observable<string>;

  constructor(
    private readonly game: PuzzleGame<T>,
    private readonly slots: PuzzleSlots<T>,
    private readonly engine: Engine<T>,
    startWorker: () => Worker,
  ) {
    this.workshop = new Workshop(game, startWorker);
    this.isNew = slots.isNew;
    this.moved$ = slots.moved$.pipe(
      filter(Boolean),
      tap(() => slots.moved$.next(null)),
    );
    engine.onScreen$.pipe(takeUntilDestroyed()).subscribe((progress) => {
      if (progress?.isStandIn && engine.slot !== this.coming) void this.dealInPlace(engine.slot);
    });
  }

  get link(): Link {
    return this.game.link.write(this.slots.free.progress.puzzle);
  }

  enter(date?: string): void {
    this.engine.enter(date ? this.slots.daily(date) : this.slots.free);
  }

  unfinishedBefore(date: string): string[] {
    return this.slots.unfinishedBefore(date);
  }

  async newGame(): Promise<boolean> {
    if (this.mustAsk() && !(await this.mayReplace())) return false;
    return this.replace(this.slots.deal(), this.words().dealt, (order) =>
      this.waits.show(this.deal(order, () => this.newGame())),
    );
  }

  async open(link: Link): Promise<Phrase | null> {
    const puzzle = this.game.link.read(link);
    if ('error' in puzzle) return puzzle.error;
    if (this.isPlaying(puzzle.value)) {
      this.engine.tell(this.words().resumed, 'status');
      return null;
    }
    let refusal: Phrase | null = null;
    await this.replace(this.slots.deal(puzzle.value), this.words().opened, async (unvetted) => {
      const vetted = await this.workshop.vet(unvetted);
      refusal = this.refusalOf(vetted);
      return refusal ? null : vetted;
    });
    return refusal;
  }

  async vet(link: Link): Promise<Phrase | null> {
    const puzzle = this.game.link.read(link);
    if ('error' in puzzle) return puzzle.error;
    const isReady = this.game.review(puzzle.value) === 'ready';
    return isReady ? null : this.refusalOf(await this.workshop.vet(puzzle.value));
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
  async mayReplace(asksToLeave = false): Promise<boolean> {
    while (this.mustAsk() || asksToLeave) {
      const { free } = this.slots;
      const { progress } = free;
      const { title } = this.engine.gameWords();
      const question = this.words().quitQuestion(title, this.engine.isAt(free));
      const leaving = asksToLeave && this.words().leaveQuestion(this.mustAsk() && question.text);
      if (!(await this.dialogs.confirm({ ...question, ...leaving }))) return false;
      [this.givenUp, asksToLeave] = [progress, false];
    }
    return true;
  }

  /** With nothing to ask it acts at once, before the next key: if need be, with a stand-in. */
  private async replace(
    next: Progress<T>,
    opening: string,
    prepare: (puzzle: T['puzzle']) => Promise<T['puzzle'] | null>,
  ): Promise<boolean> {
    const { engine, slots } = this;
    const [last, coming] = [this.coming, memorySlot('free', next)];
    this.coming = coming;
    const isShown = next.isStandIn && [slots.free, last].some((slot) => slot && engine.isAt(slot));
    if (isShown) engine.enter(coming);
    const puzzle = next.isStandIn ? await prepare(next.puzzle) : next.puzzle;
    if (this.coming !== coming) return false;
    const stepAside = () => engine.isAt(coming) && engine.enter(slots.free);
    if (!puzzle || this.mustAsk()) {
      // A player who has gone elsewhere is not followed there by the question.
      const hasLeft = isShown && !engine.isAt(coming);
      stepAside();
      if (!puzzle || hasLeft || !(await this.mayReplace())) return false;
    }
    slots.free.set(next.isStandIn ? begin(this.game, puzzle, next.id) : next);
    stepAside();
    this.notices.dismiss('link');
    if (engine.isAt(slots.free)) engine.tell(opening, 'begun');
    return true;
  }

  /** A first game or a daily puzzle has none to fall back on, so it is taken however late it comes. */
  private async dealInPlace(slot: Slot<T>, begunAt = this.clock.now()): Promise<void> {
    const retry = () => slot.progress.isStandIn && this.dealInPlace(slot, 0);
    const dealing = this.deal(slot.progress.puzzle, retry);
    void this.waits.show(dealing);
    const puzzle = await dealing;
    slot.refresh();
    const { id, daily, isStandIn } = slot.progress;
    if (!puzzle || !isStandIn) return;
    slot.set({ ...begin(this.game, puzzle, id), daily });
    if (!this.engine.isAt(slot)) return;
    this.engine.enter(slot);
    // A player who was told of the wait is told of its end.
    if (this.clock.now() - begunAt >= SHOW_AFTER_MS) this.engine.tell(this.words().opened, 'begun');
  }

  private async deal(order: T['puzzle'], retry: () => unknown): Promise<T['puzzle'] | null> {
    const puzzle = await this.workshop.deal(order);
    const action = { label: PLATFORM_WORDS.phrase((words) => words.retry), run: retry };
    const text = ENGINE_WORDS.phrase((words) => words.notDealt);
    if (puzzle) this.notices.dismiss('deal');
    else this.notices.post({ topic: 'deal', text, action });
    return puzzle;
  }

  private refusalOf(puzzle: T['puzzle']): Phrase | null {
    const review = this.game.review(puzzle);
    return typeof review === 'object' ? review.refusal : null;
  }

  private mustAsk(): boolean {
    this.slots.free.refresh();
    const { progress } = this.slots.free;
    return isUnfinished(progress) && !(this.givenUp && isSameMoment(this.givenUp, progress));
  }
}
