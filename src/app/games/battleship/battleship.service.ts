import { inject, Injectable } from '@angular/core';
import { combineLatest, map, switchMap } from 'rxjs';
import { Announcer } from '../../platform/announcer.service';
import { Sounds } from '../../platform/sounds.service';
import { Square } from '../../core/grid';
import { newAttempt, randomSeed } from '../../engine/progress';
import { dailySeed } from '../../core/calendar';
import { Dealer } from '../../engine/dealer';
import { Game, Link } from '../../engine/game';
import { SavedState } from '../../engine/slots';
import { orNullSoon } from '../../engine/solver-worker';
import { SettingsService } from '../../preferences/settings.service';
import { StatisticsService } from '../../engine/play-log/play-log.service';
import { COVERED, coveredChart, squaresLeftByShip, WATER } from './chart';
import { Coach } from './coach';
import { FLEETS } from './fleets';
import { toLink } from './link';
import * as words from './words';
import { Puzzle } from './rules';
import { SAVED_GAME } from './saved-game';
import { isInProgress, isWon, State, stateAfter, uncover } from './state';
import { boardOf } from './view';

export const DEAL_SETTINGS = ['fleet'] as const;

@Injectable({ providedIn: 'root' })
export class BattleshipService implements Game {
  private readonly announcer = inject(Announcer);
  private readonly sounds = inject(Sounds);
  private readonly settings = inject(SettingsService);
  private readonly statistics = inject(StatisticsService);
  private readonly state = new SavedState(SAVED_GAME, () => stateAfter(this.deal(), newAttempt()));
  private readonly dealer = new Dealer<Puzzle, State>(this.state, {
    title: words.TITLE,
    begin: stateAfter,
    isInProgress,
    isPlaying: (state, { fleet, seed }) =>
      state.puzzle.fleet === fleet && state.puzzle.seed === seed && !isWon(state),
    dealt: words.dealt,
    status: () => this.status(),
    record: (state) => this.record(state, null),
  });
  private readonly shown$ = combineLatest([this.state.value$, this.settings.current$]);

  readonly coach = new Coach(this.state);

  readonly board$ = this.shown$.pipe(
    switchMap(([state, { fleet }]) =>
      this.coach
        .pointersFor(state)
        .pipe(
          map((pointers) =>
            this.isSample ? boardOf(coveredChart(fleet)) : boardOf(state.chart, pointers),
          ),
        ),
    ),
  );
  readonly summary$ = this.shown$.pipe(map(([state]) => words.summary(state, this.isSample)));
  readonly chart$ = this.shown$.pipe(
    map(([{ chart }, { fleet }]) => (this.isSample ? coveredChart(fleet) : chart)),
  );

  activate(square: Square): void {
    if (this.isSample) return;
    const before = this.state.value;
    const settings = this.settings.current;
    if (isWon(before)) return this.announcer.say(words.alreadyWon(before));
    if (before.chart.squares[square] !== COVERED) {
      return this.announcer.say(words.alreadyUncovered(before, square, settings));
    }

    const state = uncover(before, square);
    this.state.set(state);
    if (state.clicks.length === 1) this.record(state, null);
    // Asked from the first click on, so that it is ready by the last.
    const withHints = this.coach.clicksWithHints(state.puzzle);
    if (isWon(state)) return void this.win(state, square, withHints);

    const found = state.chart.squares[square];
    if (found === WATER) this.sounds.play('miss');
    else this.sounds.play(squaresLeftByShip(state.chart)[found] === 0 ? 'sunk' : 'hit');
    this.announcer.say(words.uncovered(state, square, settings));
  }

  status(): string {
    return words.status(this.state.value);
  }

  link(): Link {
    return toLink(this.state.value.puzzle);
  }

  /** A Mini game is a few clicks, so Start drops it without asking. */
  start(): Promise<boolean> {
    return this.dealer.newGame(this.deal(), { ask: this.state.value.puzzle.fleet !== 'mini' });
  }

  newGame(): Promise<boolean> {
    return this.dealer.newGame(this.deal());
  }

  openDaily(date: string): Promise<boolean> {
    return this.dealer.openDaily({ fleet: 'mini', seed: dailySeed(date) }, date);
  }

  openPuzzle(puzzle: Puzzle): Promise<boolean> {
    return this.dealer.openLink(puzzle);
  }

  private get isSample(): boolean {
    return this.settings.isPreviewing(DEAL_SETTINGS);
  }

  private deal(): Puzzle {
    return { fleet: this.settings.saved.fleet, seed: randomSeed() };
  }

  private record({ puzzle, attempt }: State, result: number | null): void {
    this.statistics.record(SAVED_GAME.key, FLEETS[puzzle.fleet].size, attempt, result);
  }

  private async win(
    state: State,
    square: Square,
    withHints: Promise<number | null>,
  ): Promise<void> {
    this.sounds.play('win');
    this.record(state, state.clicks.length);
    const message = words.won(state, square, this.settings.current, await orNullSoon(withHints));
    this.announcer.say(message, { important: true });
  }
}
