import { computed, inject, Injectable, Signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Square } from '../../../board/geometry';
import { Announcer } from '../../../platform/announcer.service';
import type { Question } from '../../../platform/dialogs/confirm-dialog';
import { DialogService } from '../../../platform/dialogs/dialog.service';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { Command } from '../../../table/command';
import { ICONS } from '../../../table/icons';
import { Station, Way } from '../../../table/way';
import { BattleshipService } from '../battleship.service';
import { GIVE_UP, PROCEED } from './battle';
import { BattleAside } from './battle-aside';
import { BattleCard } from './battle-card';
import { BattleSlot } from './battle-slot.service';
import { Enemy } from './enemy.service';
import { HandOver } from './hand-over';
import { placeFleet } from './opponent/place-fleet';
import { headingFor } from './reports';
import { CLASSIC_SEA } from './sea';
import { Shipyard } from './shipyard.service';
import { VERSUS_WORDS } from './words';

const DIE = 'M5 5h14v14H5zM9 9h.1M15 15h.1M15 9h.1M9 15h.1';
const TURN = 'M20 12a8 8 0 1 1-3-6.2L20 9M20 4v5h-5';
const SIGHT = 'M12 5a7 7 0 1 0 .1 0M12 2v6M12 16v6M2 12h6M16 12h6';
const FLAG = 'M6 21V4h12l-3 4 3 4H6';

/** What the table shows and does at each stage of a battle. */
@Injectable({ providedIn: 'root' })
export class VersusService implements Way {
  private readonly language = inject(LanguageService).current;
  private readonly words = injectWords(VERSUS_WORDS);
  private readonly announcer = inject(Announcer);
  private readonly dialogs = inject(DialogService);
  private readonly engine = inject(BattleshipService).engine;
  private readonly saved = inject(BattleSlot);
  private readonly shipyard = inject(Shipyard);
  private readonly enemy = inject(Enemy);

  private readonly station = computed((): Station => {
    const battle = this.saved.battle();
    return {
      heading: headingFor(battle, this.language()),
      slot: this.saved.slot,
      screen: battle.stage === 'handover' ? HandOver : undefined,
      aside: BattleAside,
      card: BattleCard,
      commands: (usual, cursor) => {
        // The hand-over has a button of its own. This is for the typed field.
        if (battle.stage === 'handover')
          return [
            { label: this.words().ready, unlisted: true, run: () => this.engine.activate(PROCEED) },
          ];
        return battle.isUnderWay ? this.battleCommands(usual) : this.placingCommands(cursor);
      },
      activate: (square) => this.activate(square),
    };
  });

  constructor() {
    const { seat } = this.engine;
    seat.onScreen$.pipe(takeUntilDestroyed()).subscribe(() => {
      if (!seat.isAt(this.saved.slot) || this.saved.battle().stage !== 'handover') return;
      // What was said to one player can name their ships, and the other has not asked for odds.
      this.announcer.forget();
      if (seat.progress.showing) seat.change({ showing: false });
    });
  }

  stationAt(segments: readonly string[]): Signal<Station> | null {
    return segments.length === 0 ? this.station : null;
  }

  private activate(square: Square): void {
    const { stage, seen } = this.saved.battle();
    if (stage === 'placing') return this.shipyard.choose(square);
    const isDoubleClick = stage === 'waiting' && square === seen[0].shots.at(-1);
    if (stage === 'handover' || (isDoubleClick && !this.enemy.hasFailed)) return;
    this.enemy.onPlayersTurn(() => this.engine.activate(square));
  }

  private placingCommands(cursor: () => Square): Command[] {
    const { commands } = this.words();
    const { shipyard } = this;
    const startOver = () =>
      this.confirm(this.words().startOverQuestion, () => this.shipyard.startAfresh());
    return [
      { ...commands.random, icon: DIE, run: () => shipyard.scatter() },
      { ...commands.turn, icon: TURN, keys: ['T'], run: () => shipyard.turn(cursor()) },
      ...(this.saved.battle().side === 1
        ? [{ ...commands.startOver, icon: FLAG, run: startOver }]
        : []),
      { ...commands.start, icon: SIGHT, primary: true, run: () => this.start() },
      { ...commands.putBack, keys: ['Escape'], unlisted: true, run: () => shipyard.putBack() },
    ];
  }

  private battleCommands(usual: readonly Command[]): Command[] {
    const { giveUp, rematch } = this.words().commands;
    const surrender = () =>
      this.confirm(this.words().giveUpQuestion, () => this.engine.activate(GIVE_UP));
    const ending =
      this.saved.battle().stage === 'over'
        ? { ...rematch, icon: ICONS.restart, run: () => this.shipyard.startAfresh() }
        : { ...giveUp, icon: FLAG, run: surrender };
    return usual.map((command) =>
      command.id === 'newGame'
        ? { ...ending, keys: command.keys }
        : { ...command, run: () => this.enemy.onPlayersTurn(command.run) },
    );
  }

  private async start(): Promise<void> {
    const { opponent, apart, seed } = this.saved.setup;
    if (!this.shipyard.settle()) return;
    if (opponent !== 'two') {
      const { setup } = this.saved;
      const habits = opponent === 'hard' ? await this.enemy.habits() : [];
      if (setup !== this.saved.setup || !this.engine.seat.isAt(this.saved.slot)) return;
      this.saved.change({
        habits,
        fleets: [setup.fleets[0], placeFleet(opponent, seed, { ...CLASSIC_SEA, apart })],
      });
    }
    this.engine.activate(PROCEED);
  }

  /** An answer holds only for the battle that it was asked about. */
  private async confirm(question: Question, act: () => void): Promise<void> {
    const { id } = this.saved.slot.progress;
    if (!(await this.dialogs.confirm(question))) return;
    if (this.engine.seat.isAt(this.saved.slot) && id === this.saved.slot.progress.id) act();
  }
}
