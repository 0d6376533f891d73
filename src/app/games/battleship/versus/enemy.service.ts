import { inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  distinctUntilChanged,
  EMPTY,
  exhaustMap,
  filter,
  finalize,
  firstValueFrom,
  map,
  Observable,
  of,
  race,
  startWith,
  Subject,
  switchMap,
  tap,
  zip,
} from 'rxjs';
import { Square } from '../../../board/geometry';
import { PlayLog } from '../../../engine/play-log/play-log.service';
import { SolverWorker } from '../../../engine/solver-worker';
import { Announcer } from '../../../platform/announcer.service';
import { Clock } from '../../../platform/clock.service';
import { LanguageService } from '../../../platform/language.service';
import { focusMain } from '../../../platform/main-focus';
import { Notices } from '../../../platform/notices.service';
import { PLATFORM_WORDS } from '../../../platform/words';
import { SettingsService } from '../../../preferences/settings.service';
import { BattleshipService } from '../battleship.service';
import type { Layout } from '../rules';
import { Battle } from './battle';
import { BattleSlot, ID_PREFIX } from './battle-slot.service';
import { BATTLE } from './game';
import { readFleet } from './link';
import type { Aim } from './opponent/opponent';
import { reports } from './reports';
import { VERSUS_WORDS } from './words';

/** Time for the eye to see its own shot land. A player who presses on does not wait for it. */
export const BEAT_MS = 400;
const FLEETS_REMEMBERED = 20;

/** Takes the computer's turns, and holds what the player does meanwhile until it is their turn. */
@Injectable({ providedIn: 'root' })
export class Enemy {
  private readonly language = inject(LanguageService).current;
  private readonly announcer = inject(Announcer);
  private readonly notices = inject(Notices);
  private readonly clock = inject(Clock);
  private readonly settings = inject(SettingsService);
  private readonly log = inject(PlayLog);
  private readonly engine = inject(BattleshipService).engine;
  private readonly saved = inject(BattleSlot);
  private readonly worker = new SolverWorker<Square, Aim>(this.engine.startWorker, (reply) => ({
    reply,
  }));
  private readonly urged = new Subject<void>();
  private waiting: (() => unknown)[] = [];

  /** The worker has given no answer, and the battle waits for a retry. */
  hasFailed = false;

  constructor() {
    const { seat } = this.engine;
    seat.onScreen$
      .pipe(
        map((progress) => (seat.isAt(this.saved.slot) ? (progress?.state as Battle) : null)),
        distinctUntilChanged(),
        tap((battle) => battle?.stage === 'aiming' || battle?.stage === 'waiting' || this.drop()),
        switchMap((battle) => (battle?.stage === 'waiting' ? this.reply$(battle) : EMPTY)),
        takeUntilDestroyed(),
      )
      .subscribe((square) => this.fire(square));
  }

  /** Where the player put ships in past battles against the computer. */
  async habits(): Promise<Layout[]> {
    const plays = await firstValueFrom(this.log.watch(BATTLE.key, 'battle', ID_PREFIX));
    return plays
      .flatMap(({ setup }) => setup ?? [])
      .slice(-FLEETS_REMEMBERED)
      .map((code) => readFleet(code))
      .filter((fleet) => fleet !== null);
  }

  onPlayersTurn(action: () => unknown): void {
    if (this.saved.battle().stage !== 'waiting') return void action();
    // After a failure, a press only tries again: the player has yet to see where they stand.
    if (!this.hasFailed) this.waiting.push(action);
    this.urged.next();
  }

  private reply$(battle: Battle): Observable<Square> {
    const { opponent: level, seed, habits } = this.saved.setup;
    if (level === 'two') return EMPTY;
    this.announcer.show(this.ownShot(battle));
    const shot$ = this.urged.pipe(
      startWith(undefined),
      exhaustMap(() => this.worker.ask({ level, seed, habits, seen: battle.seen[1] })),
      tap((square) => square === null && this.fail(battle)),
      filter((square) => square !== null),
    );
    const beat$ = this.waiting.length > 0 ? of(null) : race(this.clock.after(BEAT_MS), this.urged);
    return zip(shot$, beat$).pipe(
      map(([square]) => square),
      finalize(() => {
        this.hasFailed = false;
        this.notices.dismiss('enemy');
      }),
    );
  }

  private fire(square: Square): void {
    this.engine.activate(square, { important: true });
    while (this.saved.battle().stage === 'aiming' && this.waiting.length > 0) {
      this.waiting.shift()?.();
    }
  }

  private fail(battle: Battle): void {
    this.hasFailed = true;
    this.drop();
    this.announcer.say(this.ownShot(battle), { important: true });
    const run = () => {
      focusMain();
      this.urged.next();
    };
    this.notices.post({
      topic: 'enemy',
      text: VERSUS_WORDS.phrase((words) => words.enemyFailed),
      action: { label: PLATFORM_WORDS.phrase((words) => words.retry), run },
    });
  }

  private drop(): void {
    this.waiting = [];
  }

  private ownShot(battle: Battle): string {
    return reports(this.language(), this.settings.current.letters).latest(battle);
  }
}
