import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { distinctUntilChanged, EMPTY, Observable, switchMap } from 'rxjs';
import { Square } from '../../../board/geometry';
import { Engine } from '../../../engine/engine';
import { Progress } from '../../../engine/progress';
import { Announcer } from '../../../platform/announcer.service';
import { LanguageService } from '../../../platform/language.service';
import { BattleMove, isFighting, shotsDue } from './battle';
import { Computer } from './computer';
import { reports } from './reports';
import { Versus } from './types';

/** Plays the opponent's moves, and holds what the player does meanwhile until it is their turn. */
export class Turns {
  private readonly language = inject(LanguageService).current;
  private readonly announcer = inject(Announcer);
  private readonly computer: Computer;
  private waiting: (() => unknown)[] = [];

  constructor(
    private readonly engine: Engine<Versus>,
    startWorker: () => Worker,
  ) {
    this.computer = new Computer(startWorker, () => {
      this.waiting = [];
      this.announcer.say(this.soFar(), { important: true });
    });
    engine.onScreen$
      .pipe(
        distinctUntilChanged((a, b) => a?.known === b?.known),
        switchMap((progress) => this.reply$(progress)),
        takeUntilDestroyed(),
      )
      .subscribe((move) => {
        this.briefly(() => engine.play(move, { important: true }));
        while (this.battle.stage === 'aiming' && this.waiting.length > 0) this.waiting.shift()?.();
      });
  }

  choose(square: Square): void {
    const { stage, seen } = this.battle;
    // Its turn would only bring "Already fired", in place of the enemy's answer.
    const isJustFired = stage === 'waiting' && square === seen[0].shots.at(-1);
    if (!isJustFired || this.computer.hasFailed) this.take(() => this.engine.input({ square }));
  }

  fireSalvo(): void {
    // With nothing aimed since the last salvo, this is the second half of a double press.
    const isJustFired = this.battle.stage === 'waiting' && this.waiting.length === 0;
    if (!isJustFired || this.computer.hasFailed)
      this.take(() => this.briefly(() => this.engine.input({ square: 0, verb: 'salvo' })));
  }

  take(action: () => unknown): void {
    if (this.battle.stage !== 'waiting') return void action();
    // After a failure, a press only tries again: the player has yet to see where they stand.
    if (!this.computer.hasFailed) this.waiting.push(action);
    this.computer.urge();
  }

  private get battle() {
    return this.engine.slot.progress.known;
  }

  private reply$(progress: Progress<Versus> | null): Observable<BattleMove> {
    if (!progress || !isFighting(progress.known)) this.waiting = [];
    if (progress?.known.stage !== 'waiting') return EMPTY;
    const { opponent: level, seed, habits, recorded = [] } = progress.puzzle;
    if (level === 'two') return EMPTY;
    this.announcer.show(this.soFar());
    const { known } = progress;
    if (level === 'link')
      return this.computer.replay$(recorded[known.seen[1].shots.length], this.waiting.length > 0);
    const order = { level, seed, habits, seen: known.seen[1], shots: shotsDue(known) };
    return this.computer.move$(order, this.waiting.length > 0);
  }

  /** A salvo's whole message is for the ear. It would not fit on a phone. */
  private briefly(move: () => void): void {
    const before = this.battle;
    move();
    if (before.turns === 'salvo' && this.battle !== before && isFighting(this.battle))
      this.announcer.show(reports(this.engine.scene(), this.language()).salvosInBrief());
  }

  private soFar(): string {
    return reports(this.engine.scene(), this.language()).latest();
  }
}
