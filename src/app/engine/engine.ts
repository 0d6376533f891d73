import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { map, merge, Observable, race, shareReplay, take } from 'rxjs';
import { Board } from '../board/board';
import { Square } from '../core/grid';
import { sentences } from '../core/words';
import { Announcer } from '../platform/announcer.service';
import { Clock } from '../platform/clock.service';
import { Notices } from '../platform/notices.service';
import { Sounds } from '../platform/sounds.service';
import { SettingsService } from '../preferences/settings.service';
import { Advisor } from './advisor';
import { beginFree, Dealer, dealPuzzle } from './dealer';
import { Answer, Game, Scene } from './game';
import { playOf } from './play-log/play';
import { PlayLog } from './play-log/play-log.service';
import {
  isSameMoment,
  movesOnBoard,
  play,
  Progress,
  redo,
  restart,
  Stepped,
  undo,
} from './progress';
import { Seat } from './seat';
import { Slot, Slots } from './slots';
import * as words from './words';

/** A win waits this long for the par that it is compared with, then goes without. */
const WIN_WAIT_MS = 1000;

/** Runs a `Game`: its history, its help, its saving and all that it says. */
export class Engine {
  private readonly announcer = inject(Announcer);
  private readonly notices = inject(Notices);
  private readonly sounds = inject(Sounds);
  private readonly clock = inject(Clock);
  private readonly settings = inject(SettingsService);
  private readonly log = inject(PlayLog);
  private readonly advisor: Advisor;

  readonly slots: Slots;
  readonly seat: Seat;
  readonly dealer: Dealer;
  readonly scene$: Observable<Scene>;
  readonly board$: Observable<Board>;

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

    const { parFound$, adviceFound$ } = this.advisor;
    // Advice comes first, so that what is carried over a move is there when the move is drawn.
    this.scene$ = merge(adviceFound$, parFound$, this.seat.progress$, this.settings.current$).pipe(
      map(() => this.scene()),
      takeUntilDestroyed(),
      shareReplay({ bufferSize: 1, refCount: true }),
    );
    this.board$ = this.scene$.pipe(map(() => this.board()));

    // A reload can come between a win and its par.
    parFound$.pipe(takeUntilDestroyed()).subscribe((par) => this.judge(this.seat.progress, par));
    this.seat.changedElsewhere$
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.announcer.say(words.changedElsewhere(this.status())));
  }

  board(): Board {
    const { progress } = this.seat;
    const moves = progress.marking ? movesOnBoard(progress) : [];
    const aids = { hint: progress.hint, advice: this.advisor.shownAdvice(progress), moves };
    return this.seat.game.view(progress.state, this.settings.current, aids);
  }

  remark(): string | false {
    return this.seat.slot.remark?.(this.seat.progress) ?? false;
  }

  status(): string {
    return this.seat.game.words.status(this.scene());
  }

  /** Puts a slot on screen. A date stands for its daily puzzle. */
  enter(slot: Slot | string = this.slots.free): void {
    this.seat.take(typeof slot === 'string' ? this.slots.daily(slot) : slot);
    void this.advisor.warmUp();
  }

  leave(): void {
    this.seat.take(null);
  }

  /** These two replace the free game, and tell whether the player let them. */
  newGame(): Promise<boolean> {
    return this.replace(dealPuzzle(this.game, this.settings), words.OPENINGS.fresh);
  }

  async openPuzzle(puzzle: object): Promise<boolean> {
    if (!this.dealer.isPlaying(puzzle)) return this.replace(puzzle, words.OPENINGS.link);
    this.announcer.say(words.resumed(this.status()));
    return true;
  }

  /** An `important` move is spoken even if the next one follows at once. */
  activate(square: Square, { important = false } = {}): void {
    if (this.hasJustChanged() || this.refuseIfOver()) return;
    const before = this.seat.progress;
    const after = play(this.seat.game, before, square);
    if (!after)
      return this.announcer.say(this.seat.game.words.refused?.(this.scene(), square) ?? '');
    if (before.played === 0) this.record(after);
    this.step(after, (move) => move, important);
  }

  undo(): void {
    if (!this.seat.game.undo) return this.announcer.say(words.noUndo(this.seat.game.words.title));
    if (this.hasJustChanged()) return;
    const after = undo(this.seat.game, this.seat.progress);
    if (after) this.step(after, words.undid);
    else this.announcer.say(words.NOTHING_TO_UNDO);
  }

  redo(): void {
    if (this.hasJustChanged()) return;
    const after = redo(this.seat.game, this.seat.progress);
    if (after) this.step(after, words.redid);
    else this.announcer.say(words.NOTHING_TO_REDO);
  }

  restart(): void {
    if (this.hasJustChanged()) return;
    const after = restart(this.seat.game, this.seat.progress);
    if (!after) return this.announcer.say(words.AT_START);
    this.seat.slot.set(after);
    this.announcer.say(words.restarted(this.seat.game.words.left(this.scene())));
  }

  /** Gives the square that it marked, if any. */
  async hint(): Promise<Square | null> {
    const advice = await this.advise();
    if (!advice) return null;
    const square = this.seat.game.hintIn(advice);
    this.markHint(square);
    this.announcer.say(this.seat.game.words.hint(this.scene(), advice));
    return square;
  }

  /** Runs a command of the game's own, unless the game moves on while it loads. Gives any hint. */
  async answer(loading: Promise<Answer | null>, cursor: Square): Promise<Square | null> {
    const {
      slot,
      progress: { state },
    } = this.seat;
    const answer = await loading;
    const { progress } = this.seat;
    if (!answer || !this.seat.isAt(slot) || state !== progress.state || this.hasJustChanged())
      return null;
    const player = { cursor, moves: movesOnBoard(progress), marking: !!progress.marking };
    const reply = answer.reply(this.scene(), player);
    if (!reply) {
      this.refuseIfOver();
      return null;
    }
    const { text, hint = null, marking } = reply;
    // A lesson has a way of its own, and another would contradict it.
    if (hint !== null && slot.way === 'lesson') {
      this.announcer.say(sentences(this.remark()));
      return null;
    }
    if (hint !== null) this.markHint(hint);
    if (marking !== undefined) this.seat.change({ marking });
    this.announcer.say(text);
    return hint;
  }

  async toggleAdvice(): Promise<void> {
    if (this.hasJustChanged()) return;
    if (this.seat.progress.showing) {
      this.seat.change({ showing: false });
      return this.announcer.say(this.seat.game.words.concealed);
    }
    const advice = await this.advise();
    if (!advice) return;
    this.seat.change({ showing: true, revealed: true });
    this.announcer.say(this.seat.game.words.revealed(advice));
  }

  private markHint(square: Square): void {
    const { hint, hints } = this.seat.progress;
    this.seat.change({ hint: square, hints: hint === null ? hints + 1 : hints });
  }

  private scene({ state, played, hints, revealed, puzzle } = this.seat.progress): Scene {
    const par = this.advisor.knownPar(puzzle);
    return { state, played, hints, revealed, par, settings: this.settings.current };
  }

  /** A command was meant for what the player saw, not for what another tab has made of it. */
  private hasJustChanged(): boolean {
    const seen = this.seat.progress;
    this.seat.slot.refresh();
    return !isSameMoment(seen, this.seat.progress);
  }

  private refuseIfOver(): boolean {
    if (!this.seat.game.isOver(this.seat.progress.state)) return false;
    const youWon = this.seat.game.words.youWon(this.scene());
    this.announcer.say(words.alreadyWon(youWon, this.seat.slot.way, this.seat.game.words.newGame));
    return true;
  }

  private async advise(): Promise<object | null> {
    if (this.refuseIfOver()) return null;
    const advice = await this.advisor.advise();
    return this.hasJustChanged() ? null : advice;
  }

  private replace(puzzle: object, opening: string): Promise<boolean> {
    return this.dealer.replace(puzzle, () => {
      this.notices.dismiss('link');
      if (!this.seat.isAt(this.slots.free)) return;
      const { size } = this.seat.game.variantOf(puzzle);
      const scene = this.scene();
      const named = sentences(opening, this.seat.game.words.rulesInPlay?.(scene) ?? null);
      this.announcer.say(words.dealt(named, size, this.seat.game.words.left(scene)));
    });
  }

  private step(progress: Stepped, phrase: (move: string) => string, important = false): void {
    const { state, step } = progress;
    this.seat.slot.set(progress);
    if (this.seat.game.isOver(state)) return this.finish(progress, step.square);
    const sound = this.seat.game.soundOf(state, step.square);
    if (sound) this.sounds.play(sound);
    const moved = phrase(this.seat.game.words.moved(this.scene(), step.square));
    if (moved) this.announcer.say(sentences(moved, this.remark()), { important });
  }

  private finish(progress: Progress, square: Square): void {
    const { game } = this.seat;
    this.sounds.play(game.ending?.(progress.state).outcome === 'lost' ? 'sunk' : 'win');
    // The win counts at once, however long par takes.
    this.record(progress);
    const remark = this.remark();
    const tell = () =>
      this.announcer.say(sentences(game.words.won(this.scene(progress), square), remark), {
        important: true,
      });
    if (game.par === 'none') return tell();
    const par$ = this.advisor.par$(progress.puzzle);
    par$.subscribe((par) => this.judge(progress, par));
    // If the player moves on first, it is said then, and so never over the next game.
    race(par$, this.clock.after(WIN_WAIT_MS), this.seat.movedOn$).pipe(take(1)).subscribe(tell);
  }

  private record(progress: Progress): void {
    const { way } = this.seat.slot;
    if (way !== 'lesson') void this.log.record(playOf(this.seat.game, way, progress));
  }

  private judge({ id, played }: Progress, par: number): void {
    if (this.game.par === 'exact' && played === par)
      void this.log.markPerfect(this.game.key, id, par);
  }
}
