import { computed, inject, Signal } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import {
  combineLatest,
  filter,
  firstValueFrom,
  from,
  map,
  merge,
  Observable,
  shareReplay,
  takeUntil,
} from 'rxjs';
import { Square } from '../board/geometry';
import { sentences } from '../core/words';
import { Announcer } from '../platform/announcer.service';
import { injectWords, LanguageService } from '../platform/language.service';
import { Loader } from '../platform/loader.service';
import { Waits } from '../platform/waits.service';
import { SettingsService } from '../preferences/settings.service';
import { Advisor } from './advisor';
import { Game, GameWords, Input, RevealWords, Scene, Types } from './game';
import { GameBoard } from './game-board';
import { Narrator } from './narrator';
import { WayKind } from './play-log/play';
import { PlayLog } from './play-log/play-log.service';
import { playOf } from './play-log/play-of';
import { movesOnBoard, play, Progress, redo, replay, sameData, Stepped, undo } from './progress';
import { Report } from './report';
import { Seat } from './seat';
import { Slot } from './slot';
import { ENGINE_WORDS } from './words';

/** Runs a `Game`: its history, its help and its saving. Only the game's own service holds it. */
export class Engine<T extends Types> {
  private readonly announcer = inject(Announcer);
  private readonly settings = inject(SettingsService);
  private readonly languages = inject(LanguageService);
  private readonly words = injectWords(ENGINE_WORDS);
  private readonly loader = inject(Loader);
  private readonly waits = inject(Waits);
  private readonly log = inject(PlayLog);
  private readonly seat: Seat<T>;
  private readonly advisor: Advisor<T>;
  private readonly narrator: Narrator<T>;

  readonly board$: Observable<readonly GameBoard[]>;
  readonly report: Signal<Report>;
  readonly progress: Signal<Progress<T>>;
  /** Null while the game is off screen. */
  readonly onScreen$: Observable<Progress<T> | null>;
  readonly gameWords: Signal<GameWords<T>>;

  /** Make it in an injection context. */
  constructor(
    private readonly game: Game<T>,
    home: Slot<T>,
    startWorker: () => Worker,
  ) {
    this.seat = new Seat(home);
    this.advisor = new Advisor(game, this.seat, startWorker);
    this.narrator = new Narrator(game, this.seat, this.advisor);
    this.gameWords = this.narrator.gameWords;
    this.onScreen$ = this.seat.onScreen$;
    this.progress = toSignal(this.seat.progress$, { requireSync: true });

    const { parFound$, adviceFound$ } = this.advisor;
    const surroundings$ = combineLatest([
      this.seat.progress$,
      this.settings.current$,
      this.languages.current$,
    ]);
    // Advice comes first, so that what is carried over a move is there when the move is drawn.
    const scene$ = merge(adviceFound$, parFound$, surroundings$).pipe(
      map(() => this.scene()),
      takeUntilDestroyed(),
      shareReplay(1),
    );
    const scene = toSignal(scene$, { requireSync: true });
    this.report = computed(() => this.narrator.report(scene()));
    this.board$ = scene$.pipe(map((now) => this.boards(now)));

    // A reload can come between a win and its par.
    parFound$
      .pipe(takeUntilDestroyed())
      .subscribe((par) => this.judge(this.seat.slot.way, this.seat.progress, par));
    this.seat.changedElsewhere$
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.tell(this.words().changedElsewhere, 'status'));
  }

  get slot(): Slot<T> {
    return this.seat.slot;
  }

  scene(): Scene<T> {
    return this.narrator.scene();
  }

  isAt(slot: Slot<T>): boolean {
    return this.seat.isAt(slot);
  }

  /** Puts a slot on screen. */
  enter(slot: Slot<T>): void {
    this.seat.take(slot);
    void this.advisor.warmUp();
    // Release 2 could lose the end of a game, and so can storage that is full.
    if (slot.progress.outcome) this.record(slot.progress, { amends: true });
  }

  leave(): void {
    this.seat.take(null);
  }

  /** Tells whether the puzzle on screen can be played, once the worker is done with it. */
  async ready(): Promise<boolean> {
    const { id, isStandIn } = this.seat.progress;
    if (!isStandIn) return true;
    // Any change makes the dealer try again, if it has failed.
    this.seat.change({});
    const next$ = this.onScreen$.pipe(filter((now) => now?.id !== id || !now.isStandIn));
    return (await firstValueFrom(next$))?.id === id;
  }

  input(input: Input<T>): void {
    if (this.putsOff(() => this.input(input))) return;
    if (this.seat.hasJustChanged() || this.refuseIfOver()) return;
    const meaning = this.game.interpret(this.scene(), input, this.languages.current());
    if (!meaning) return;
    if ('move' in meaning) return this.make(meaning.move);
    if ('draft' in meaning) this.seat.change({ draft: meaning.draft });
    this.announcer.say(meaning.says);
  }

  /** An `important` move is spoken even if the next one follows at once. */
  play(move: T['move'], { important = false } = {}): void {
    if (!this.seat.hasJustChanged() && !this.refuseIfOver()) this.make(move, important);
  }

  undo(): void {
    if (this.putsOff(() => this.undo()) || this.seat.hasJustChanged()) return;
    const after = undo(this.game, this.seat.progress);
    if (after) this.step(after, this.words().undid);
    else this.announcer.say(this.words().nothingToUndo);
  }

  redo(): void {
    if (this.putsOff(() => this.redo()) || this.seat.hasJustChanged()) return;
    const after = redo(this.game, this.seat.progress);
    if (after) this.step(after, this.words().redid);
    else this.announcer.say(this.words().nothingToRedo);
  }

  restart(): void {
    if (this.putsOff(() => this.restart()) || this.seat.hasJustChanged()) return;
    const { slot, progress } = this.seat;
    const fresh = slot.retry?.();
    if (!fresh && progress.played === 0) return this.announcer.say(this.words().atStart);
    slot.set(fresh ?? replay(this.game, progress, 0));
    this.tell(sentences(this.words().restarted, slot.remark?.(slot.progress)), 'left');
  }

  /** Leaves so many moves on the board. Redo can bring back the rest. */
  goBack(played: number, news: string): void {
    this.seat.slot.set(replay(this.game, this.seat.progress, played));
    this.tell(news, 'left');
  }

  /** Gives the square that it marked, if any. */
  async hint(): Promise<Square | null> {
    const advice = await this.advise();
    if (!advice) return null;
    const told = this.gameWords().hint(this.scene(), advice);
    const text = typeof told === 'string' ? told : await this.inTime(this.loader.fetch(() => told));
    if (text === null) return null;
    const square = this.game.hintIn(advice, this.scene());
    if (square !== null) this.markHint(square);
    this.announcer.say(text, { leadsWithSquare: text === told });
    return square;
  }

  async toggleAdvice({ shown, hidden }: RevealWords<T>): Promise<void> {
    if (this.seat.hasJustChanged()) return;
    if (this.seat.progress.showing) {
      this.seat.change({ showing: false });
      return this.announcer.say(hidden);
    }
    const advice = await this.advise();
    if (!advice) return;
    this.seat.change({ showing: true, revealed: true });
    this.announcer.say(shown(advice));
  }

  /** Waits for an answer, and drops it if the position that it was asked in has gone meanwhile. */
  async inTime<Answer>(asking: Promise<Answer | null>): Promise<Answer | null> {
    const answer = await firstValueFrom(
      this.waits.show$(from(asking)).pipe(takeUntil(this.seat.movedOn$)),
      {
        defaultValue: null,
      },
    );
    return answer === null || this.seat.hasJustChanged() ? null : answer;
  }

  /** Gives the result again if the game is over, and tells whether it is. */
  refuseIfOver(): boolean {
    return this.narrator.refuseIfOver();
  }

  /** It counts once, however often it is asked for. */
  markHint(square: Square): void {
    const { hint, hints } = this.seat.progress;
    this.seat.change({ hint: square, hints: hint === null ? hints + 1 : hints });
  }

  /** Like a hint, it counts once until the next move. */
  countCheck(): void {
    const { checked, checks } = this.seat.progress;
    if (!checked) this.seat.change({ checked: true, checks: checks + 1 });
  }

  /** Changes what is no part of history. */
  change(changes: Partial<Pick<Progress<T>, 'draft' | 'showing' | 'marking'>>): void {
    this.seat.change(changes);
  }

  /** Shows the news. The ear, which has no board to look at, also gets how the game stands. */
  tell(news: string, standing: 'status' | 'begun' | 'left'): void {
    // A game that has just begun shows its rules.
    const brief = standing === 'begun' ? '' : news;
    this.announcer.say(sentences(news, this.gameWords()[standing](this.scene())), { brief });
  }

  private boards(scene: Scene<T>): readonly GameBoard[] {
    const { progress } = this.seat;
    const moves = progress.marking ? movesOnBoard(progress) : [];
    const [grounds, advice] = [this.advisor.grounds(progress), this.advisor.shownAdvice(progress)];
    const aids = { hint: progress.hint, grounds, advice, moves };
    const boards = this.game.view(scene, aids, this.languages.current());
    return progress.outcome
      ? boards.map((board) => ({ ...board, reach: () => [], painted: undefined }))
      : boards;
  }

  /** What is done to a stand-in waits for its puzzle, and is dropped if another takes its place. */
  private putsOff(act: () => void): boolean {
    if (!this.seat.progress.isStandIn) return false;
    void this.ready().then((isReady) => isReady && act());
    return true;
  }

  private async advise(): Promise<T['advice'] | null> {
    if (this.seat.progress.isStandIn && !(await this.ready())) return null;
    return this.refuseIfOver() ? null : this.inTime(this.advisor.advise());
  }

  private make(move: T['move'], important = false): void {
    const before = this.seat.progress;
    const after = play(this.game, before, move);
    if (!after) return;
    // An end that Undo took back has been counted, and if it was then cleared it stays so.
    const isNews = after.outcome ? !sameData(before.moves, after.moves) : after.played === 1;
    // It is stored first, so that no move is ever kept without its result. It does not wait for par.
    if (isNews) this.record(after);
    this.step(after, (moved) => moved, important);
  }

  private step(progress: Stepped<T>, phrase: (move: string) => string, important = false): void {
    const { slot } = this.seat;
    slot.set(progress);
    if (progress.outcome && this.game.par === 'exact')
      this.advisor.par$(progress.puzzle).subscribe((par) => this.judge(slot.way, progress, par));
    this.narrator.tellMove(progress, phrase, important);
  }

  private record(progress: Progress<T>, options?: { amends: boolean }): void {
    const { way } = this.seat.slot;
    if (way !== 'lesson') void this.log.record(playOf(this.game, way, progress), options);
  }

  private judge(way: WayKind, progress: Progress<T>, par: number): void {
    if (this.game.par !== 'exact' || way === 'lesson' || progress.outcome?.result !== par) return;
    const play = playOf(this.game, way, progress);
    void this.log.record({ ...play, perfect: !play.helped }, { amends: true });
  }
}
