import { inject, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { combineLatest, map, switchMap } from 'rxjs';
import { Announcer } from '../../platform/announcer.service';
import { Sounds } from '../../platform/sounds.service';
import { Square } from '../../core/grid';
import { newAttempt, randomSeed } from '../../engine/progress';
import { Dealer } from '../../engine/dealer';
import { Game, Link } from '../../engine/game';
import { SavedState } from '../../engine/slots';
import { orNullSoon } from '../../engine/solver-worker';
import { SettingsService } from '../../preferences/settings.service';
import { StatisticsService } from '../../engine/play-log/play-log.service';
import { Coach } from './coach';
import { dailyPuzzle, DEAL_SETTINGS, dealFor, sampleFor } from './deals';
import { toLink } from './link';
import * as words from './words';
import { isSolved, Position, samePosition } from './rules';
import { SAVED_GAME } from './saved-game';
import { begin, isInProgress, play, redo, restart, State, undo } from './state';
import { boardOf } from './view';

@Injectable({ providedIn: 'root' })
export class TurnRedService implements Game {
  private readonly announcer = inject(Announcer);
  private readonly sounds = inject(Sounds);
  private readonly settings = inject(SettingsService);
  private readonly statistics = inject(StatisticsService);
  private readonly state = new SavedState(SAVED_GAME, () => begin(this.deal(), newAttempt()));
  private readonly dealer = new Dealer<Position, State>(this.state, {
    title: words.TITLE,
    begin,
    isInProgress,
    isPlaying: ({ start, position }, puzzle) => samePosition(start, puzzle) && !isSolved(position),
    dealt: (opening, state) => words.dealt(opening, state, this.settings.current),
    status: () => this.status(),
    record: (state) => this.record(state, null),
  });

  readonly coach = new Coach(this.state);
  private readonly par = toSignal(this.coach.par$, { requireSync: true });

  readonly board$ = combineLatest([this.state.value$, this.settings.current$]).pipe(
    switchMap(([state, settings]) =>
      this.coach
        .pointersFor(state)
        .pipe(
          map((pointers) =>
            this.isSample
              ? boardOf(sampleFor(settings), settings)
              : boardOf(state.position, settings, pointers),
          ),
        ),
    ),
  );

  readonly summary$ = combineLatest([
    this.state.value$,
    this.settings.current$,
    this.coach.par$,
  ]).pipe(map(([state, settings, par]) => words.summary(state, settings, par, this.isSample)));

  readonly canUndo$ = this.state.value$.pipe(map(({ played }) => played > 0));
  readonly canRedo$ = this.state.value$.pipe(map(({ played, moves }) => played < moves.length));

  activate(square: Square): void {
    if (this.isSample) return;
    const state = this.state.value;
    if (isSolved(state.position)) return this.announcer.say(words.alreadyWon(state));
    if (state.played === 0) this.record(state, null);
    this.move('press', play(state, square), square);
  }

  undo(): void {
    const state = this.state.value;
    if (state.played === 0) return this.announcer.say(words.NOTHING_TO_UNDO);
    this.move('undo', undo(state), state.moves[state.played - 1]);
  }

  redo(): void {
    const state = this.state.value;
    if (state.played === state.moves.length) return this.announcer.say(words.NOTHING_TO_REDO);
    this.move('redo', redo(state), state.moves[state.played]);
  }

  restart(): void {
    if (this.state.value.played === 0) return this.announcer.say(words.AT_START);
    this.state.set(restart(this.state.value));
    this.announcer.say(words.restarted(this.state.value, this.settings.current));
  }

  status(): string {
    return words.status(this.state.value, this.settings.current, this.par());
  }

  link(): Link {
    return toLink(this.state.value.start);
  }

  newGame(): Promise<boolean> {
    return this.dealer.newGame(this.deal());
  }

  openDaily(date: string): Promise<boolean> {
    return this.dealer.openDaily(dailyPuzzle(date), date);
  }

  openPuzzle(puzzle: Position): Promise<boolean> {
    return this.dealer.openLink(puzzle);
  }

  private get isSample(): boolean {
    return this.settings.isPreviewing(DEAL_SETTINGS);
  }

  private deal(): Position {
    return dealFor(this.settings.saved, randomSeed());
  }

  private record({ start, attempt }: State, result: number | null, par?: number): void {
    this.statistics.record(SAVED_GAME.key, start.size, attempt, result, par);
  }

  private move(how: 'press' | 'undo' | 'redo', state: State, square: Square): void {
    this.state.set(state);
    if (isSolved(state.position)) return void this.win(state, square);
    this.sounds.play('flip');
    this.announcer.say(words.moved(how, state, square, this.settings.current));
  }

  private async win(state: State, square: Square): Promise<void> {
    this.sounds.play('win');
    // The win counts at once, however long par takes.
    this.record(state, state.played);
    const solved = this.coach.parOf(state.start);
    void solved.then((par) => par !== null && this.record(state, state.played, par));
    const par = await orNullSoon(solved);
    this.announcer.say(words.won(state, square, this.settings.current, par), {
      important: true,
    });
  }
}
