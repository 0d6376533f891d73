import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { combineLatest, map, merge, Observable, shareReplay } from 'rxjs';
import { GameBoard } from './game-board';
import { Square } from '../board/geometry';
import { sentences } from '../core/words';
import { Announcer } from '../platform/announcer.service';
import { injectWords, LanguageService } from '../platform/language.service';
import { Notices } from '../platform/notices.service';
import { SettingsService } from '../preferences/settings.service';
import { Advisor } from './advisor';
import { beginFree, Dealer, dealPuzzle } from './dealer';
import { Answer, Game, Scene } from './game';
import { Narrator } from './narrator';
import { PlayLogLoader } from './play-log/play-log-loader.service';
import { playOf } from './play-log/play-of';
import { movesOnBoard, play, Progress, redo, restart, Stepped, undo } from './progress';
import { Seat } from './seat';
import { Slot, Slots } from './slots';
import { ENGINE_WORDS } from './words';

/** Runs a `Game`: its history, its help and its saving. */
export class Engine {
  private readonly announcer = inject(Announcer);
  private readonly notices = inject(Notices);
  private readonly settings = inject(SettingsService);
  private readonly languages = inject(LanguageService);
  private readonly words = injectWords(ENGINE_WORDS);
  private readonly plays = inject(PlayLogLoader);
  private readonly advisor: Advisor;

  readonly slots: Slots;
  readonly seat: Seat;
  readonly dealer: Dealer;
  readonly narrator: Narrator;
  readonly scene$: Observable<Scene>;
  readonly board$: Observable<GameBoard>;

  /** Make it in an injection context. */
  constructor(
    readonly game: Game,
    readonly startWorker: () => Worker,
  ) {
    this.settings.register(game.options);
    this.slots = new Slots(game, () => beginFree(game, dealPuzzle(game, this.settings)));
    this.seat = new Seat(this.slots.free, game);
    this.dealer = new Dealer(game, this.slots.free, this.seat);
    this.advisor = new Advisor(this.seat, startWorker);
    this.narrator = new Narrator(this.seat, this.advisor);

    const { parFound$, adviceFound$ } = this.advisor;
    const surroundings$ = combineLatest([
      this.seat.progress$,
      this.settings.current$,
      this.languages.current$,
    ]);
    // Advice comes first, so that what is carried over a move is there when the move is drawn.
    this.scene$ = merge(adviceFound$, parFound$, surroundings$).pipe(
      map(() => this.narrator.scene()),
      takeUntilDestroyed(),
      shareReplay({ bufferSize: 1, refCount: true }),
    );
    this.board$ = this.scene$.pipe(map(() => this.board()));

    // A reload can come between a win and its par.
    parFound$.pipe(takeUntilDestroyed()).subscribe((par) => this.judge(this.seat.progress, par));
    this.seat.changedElsewhere$
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.say(this.words().changedElsewhere, this.status()));
  }

  status(): string {
    return this.narrator.status();
  }

  /** Puts a slot on screen. A date stands for its daily puzzle. */
  enter(slot: Slot | string = this.slots.free): void {
    this.seat.take(typeof slot === 'string' ? this.slots.daily(slot) : slot);
    void this.advisor.warmUp();
    const { game, progress } = this.seat;
    if (!game.isOver(progress.state)) return;
    const ended = playOf(game, this.seat.slot.way, progress);
    this.plays.log$.subscribe((log) => log.complete(ended));
  }

  leave(): void {
    this.seat.take(null);
  }

  /** These two replace the free game, and tell whether the player let them. */
  newGame(): Promise<boolean> {
    return this.replace(dealPuzzle(this.game, this.settings), this.words().dealt);
  }

  async openPuzzle(puzzle: object): Promise<boolean> {
    if (!this.dealer.isPlaying(puzzle)) return this.replace(puzzle, this.words().opened);
    this.say(this.words().resumed, this.status());
    return true;
  }

  /** An `important` move is spoken even if the next one follows at once. */
  activate(square: Square, { important = false } = {}): void {
    if (this.seat.hasJustChanged() || this.narrator.refuseIfOver()) return;
    const before = this.seat.progress;
    const after = play(this.seat.game, before, square);
    if (!after) return this.narrator.tellRefusal(square);
    if (before.played === 0) this.record(after);
    this.step(after, (move) => move, important);
  }

  undo(): void {
    if (!this.seat.game.undo) return this.say(this.words().noUndo(this.narrator.gameWords.title));
    if (this.seat.hasJustChanged()) return;
    const after = undo(this.seat.game, this.seat.progress);
    if (after) this.step(after, this.words().undid);
    else this.say(this.words().nothingToUndo);
  }

  redo(): void {
    if (this.seat.hasJustChanged()) return;
    const after = redo(this.seat.game, this.seat.progress);
    if (after) this.step(after, this.words().redid);
    else this.say(this.words().nothingToRedo);
  }

  restart(): void {
    if (this.seat.hasJustChanged()) return;
    const after = restart(this.seat.game, this.seat.progress);
    if (!after) return this.say(this.words().atStart);
    this.seat.slot.set(after);
    this.say(this.words().restarted, this.narrator.gameWords.left(this.narrator.scene()));
  }

  /** Gives the square that it marked, if any. */
  async hint(): Promise<Square | null> {
    const advice = await this.advise();
    if (!advice) return null;
    const square = this.seat.game.hintIn(advice);
    this.markHint(square);
    this.say(this.narrator.gameWords.hint(this.narrator.scene(), advice));
    return square;
  }

  /** Runs a command of the game's own, unless the game moves on while it loads. Gives any hint. */
  async answer(loading: Promise<Answer | null>, cursor: Square): Promise<Square | null> {
    const { slot, progress: asked } = this.seat;
    const answer = await loading;
    const { progress } = this.seat;
    const hasMovedOn = !this.seat.isAt(slot) || asked.state !== progress.state;
    if (!answer || hasMovedOn || this.seat.hasJustChanged()) return null;
    const player = { cursor, moves: movesOnBoard(progress), marking: !!progress.marking };
    const reply = answer.reply(this.narrator.scene(), player, this.languages.current());
    if (!reply) {
      this.narrator.refuseIfOver();
      return null;
    }
    const { text, hint = null, marking } = reply;
    // A lesson has a way of its own, and another would contradict it.
    if (hint !== null && slot.way === 'lesson') {
      this.say(this.narrator.remark());
      return null;
    }
    if (hint !== null) this.markHint(hint);
    if (marking !== undefined) this.seat.change({ marking });
    this.say(text);
    return hint;
  }

  async toggleAdvice(): Promise<void> {
    if (this.seat.hasJustChanged()) return;
    if (this.seat.progress.showing) {
      this.seat.change({ showing: false });
      return this.say(this.narrator.gameWords.concealed);
    }
    const advice = await this.advise();
    if (!advice) return;
    this.seat.change({ showing: true, revealed: true });
    this.say(this.narrator.gameWords.revealed(advice));
  }

  private board(): GameBoard {
    const { progress, game } = this.seat;
    const moves = progress.marking ? movesOnBoard(progress) : [];
    const aids = { hint: progress.hint, advice: this.advisor.shownAdvice(progress), moves };
    return game.view(progress.state, this.settings.current, aids, this.languages.current());
  }

  private say(...parts: (string | false)[]): void {
    this.announcer.say(sentences(...parts));
  }

  private markHint(square: Square): void {
    const { hint, hints } = this.seat.progress;
    this.seat.change({ hint: square, hints: hint === null ? hints + 1 : hints });
  }

  private async advise(): Promise<object | null> {
    if (this.narrator.refuseIfOver()) return null;
    const advice = await this.advisor.advise();
    return this.seat.hasJustChanged() ? null : advice;
  }

  private replace(puzzle: object, opening: string): Promise<boolean> {
    return this.dealer.replace(puzzle, () => {
      this.notices.dismiss('link');
      if (this.seat.isAt(this.slots.free)) this.narrator.tellDeal(opening);
    });
  }

  private step(progress: Stepped, phrase: (move: string) => string, important = false): void {
    const { game, slot } = this.seat;
    slot.set(progress);
    if (!game.isOver(progress.state)) return this.narrator.tellMove(progress, phrase, important);
    // The win counts at once, however long par takes.
    this.record(progress);
    if (game.par === 'exact')
      this.advisor.par$(progress.puzzle).subscribe((par) => this.judge(progress, par));
    this.narrator.tellEnd(progress);
  }

  private record(progress: Progress): void {
    const { way } = this.seat.slot;
    if (way !== 'lesson') this.plays.record(playOf(this.seat.game, way, progress));
  }

  private judge({ id, played }: Progress, par: number): void {
    if (this.game.par === 'exact' && played === par)
      this.plays.log$.subscribe((log) => log.markPerfect(this.game.key, id, par));
  }
}
