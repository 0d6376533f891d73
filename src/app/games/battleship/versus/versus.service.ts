import { computed, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { pairwise, startWith } from 'rxjs';
import { Extent } from '../../../board/extent';
import { Square } from '../../../board/geometry';
import { Command, CommandSet, Hands } from '../../../commands/command';
import { ICONS } from '../../../commands/icons';
import { playCommands } from '../../../commands/play-commands';
import { GameService } from '../../../contracts/game-service';
import { Engine } from '../../../engine/engine';
import { Announcer } from '../../../platform/announcer.service';
import type { Question } from '../../../platform/dialogs/confirm-dialog';
import { DialogService } from '../../../platform/dialogs/dialog.service';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { isFaceUp, shotsDue } from './battle';
import { battleSlot } from './battle-slot';
import { VERSUS } from './game';
import { putDown } from './placing';
import { playerName, shipsIn } from './reports';
import { Shipyard } from './shipyard';
import { Turns } from './turns';
import { aimedIn, arrangementIn, Versus } from './types';
import { VERSUS_WORDS } from './words';

const DIE = 'M5 5h14v14H5zM9 9h.1M15 15h.1M15 9h.1M9 15h.1';
const TURN = 'M20 12a8 8 0 1 1-3-6.2L20 9M20 4v5h-5';
const SIGHT = 'M12 5a7 7 0 1 0 .1 0M12 2v6M12 16v6M2 12h6M16 12h6';
const FLAG = 'M6 21V4h12l-3 4 3 4H6';

const startWorker = () =>
  new Worker(new URL('./solver.worker', import.meta.url), { type: 'module' });

@Injectable({ providedIn: 'root' })
export class VersusService implements GameService {
  private readonly language = inject(LanguageService).current;
  private readonly words = injectWords(VERSUS_WORDS);
  private readonly dialogs = inject(DialogService);
  private readonly home = battleSlot();
  private readonly engine = new Engine(VERSUS, this.home, startWorker);
  private readonly turns = new Turns(this.engine, startWorker);
  private readonly usual = playCommands(this.engine);

  /** A battle by link has a slot of its own, where the opponent is no choice. */
  readonly isAtHome = signal(true);
  readonly board$ = this.engine.board$;
  readonly report = this.engine.report;
  readonly reviewable = {
    progress: this.engine.progress,
    load: () => import('../review/battle-reviewer.service'),
  };
  readonly shipyard = new Shipyard(this.engine);
  readonly battle = computed(() => this.engine.progress().known);
  private readonly moment = computed(() => {
    const { known: state, draft } = this.engine.progress();
    return { state, draft };
  });
  readonly held = computed(() => arrangementIn(this.moment()).held);
  /** The player's ships as they are drawn, with any that is held. */
  readonly fleet = computed(() => {
    const { fleet, held } = arrangementIn(this.moment());
    return held ? putDown(held, fleet) : fleet;
  });
  private readonly isSalvoAimed = computed(
    () => aimedIn(this.moment()).length === shotsDue(this.battle()),
  );

  constructor() {
    const announcer = inject(Announcer);
    this.engine.onScreen$
      .pipe(startWith(null), pairwise(), takeUntilDestroyed())
      .subscribe(([before, now]) => {
        if (!now) return;
        // What was said to a player who was placing names their ships.
        const isPlaced = before?.known.stage === 'placing' && isFaceUp(now.known);
        if (isPlaced || now.known.stage === 'handover') announcer.forget();
        // The other player has not asked for odds.
        if (now.showing && before && before.known.side !== now.known.side)
          this.engine.change({ showing: false });
      });
  }

  enter(slot = this.home): void {
    this.isAtHome.set(slot === this.home);
    this.engine.enter(slot);
  }

  leave(): void {
    this.engine.leave();
  }

  play(square: Square): void {
    this.turns.choose(square);
  }

  handle(verb: Versus['verb'], square: Square): void {
    this.engine.input({ square, verb });
  }

  /** Gives the square where the part that was held comes to rest. */
  letGo(verb: 'drop' | 'put-back'): Square | null {
    const held = this.held();
    if (!held) return null;
    this.handle(verb, held.grip);
    return this.fleet()[held.ship][held.hull.indexOf(held.grip)];
  }

  ready(): void {
    this.engine.play({ kind: 'ready' });
  }

  commands(hands: Hands): CommandSet {
    const { stage } = this.battle();
    if (stage === 'placing') return this.placingCommands(hands);
    if (stage !== 'handover') return this.battleCommands(hands);
    // The hand-over has a button of its own. This is for the typed field.
    return { everyday: [{ label: this.words().ready, unlisted: true, run: () => this.ready() }] };
  }

  private placingCommands(hands: Hands): CommandSet {
    const { random, turn, startOver, start, putBack } = this.words().commands;
    const { shipyard } = this;
    const handle = (verb: Versus['verb']) => () => this.handle(verb, hands.cursor());
    const dropBoth = () =>
      this.confirm(this.words().startOverQuestion, () => shipyard.startAfresh());
    const isHolding = this.held() !== null;
    // Its button goes, so focus follows the ship.
    const returnShip = () => hands.pointAt(this.letGo('put-back'));
    const isFirst = this.battle().side === 0;
    return {
      everyday: [
        // These two take turns in one place.
        {
          ...random,
          icon: DIE,
          twin: putBack.label,
          unlisted: isHolding,
          run: () => shipyard.scatter(),
        },
        {
          ...putBack,
          icon: ICONS.undo,
          twin: random.label,
          keys: ['Escape'],
          unlisted: !isHolding,
          run: returnShip,
        },
        { ...turn, icon: TURN, keys: ['T'], run: handle('turn') },
        ...(isFirst ? [] : [{ ...startOver, icon: FLAG, spare: true, run: dropBoth }]),
        { ...start, icon: SIGHT, primary: true, run: () => shipyard.start() },
        ...this.shipVerbs(hands),
      ],
    };
  }

  /** These are only typed. With no square, "place carrier" picks it up. */
  private shipVerbs(hands: Hands): Command[] {
    const { placeShip, headings } = this.words();
    return shipsIn(this.battle().seen[0], this.language()).map(({ name }, ship) => {
      const names = placeShip(name);
      const lift = () => {
        const [bow] = this.fleet()[ship];
        this.handle('lift', bow);
        hands.pointAt(bow);
      };
      const run = (bow: Square, extent?: Extent) => {
        const heading = extent === 'row' ? 'across' : extent === 'column' ? 'down' : undefined;
        if (this.shipyard.berth({ ship, bow, heading })) hands.pointAt(bow);
      };
      return { label: names[0], unlisted: true, run: lift, verb: { names, headings, run } };
    });
  }

  private battleCommands(hands: Hands): CommandSet {
    const { giveUp, rematch, fireSalvo } = this.words().commands;
    const { hint, reveal, noUndo } = this.usual(hands);
    const surrender = () =>
      this.confirm(this.giveUpQuestion(), () => this.engine.play({ kind: 'give-up' }));
    const ending = this.battle().end
      ? { ...rematch, icon: ICONS.restart, run: () => this.shipyard.startAfresh() }
      : { ...giveUp, icon: FLAG, run: surrender };
    const inTurn = [hint, ...reveal, noUndo].map((each) => ({
      ...each,
      run: () => this.turns.take(each.run),
    }));
    const { turns, end } = this.battle();
    if (turns !== 'salvo' || end) return { everyday: [...inTurn, { ...ending, keys: ['N'] }] };
    const fire = {
      ...fireSalvo,
      icon: SIGHT,
      keys: ['F'],
      primary: true,
      unavailable: !this.isSalvoAimed(),
      run: () => this.turns.fireSalvo(),
    };
    const lesser = inTurn.map((each) => ({ ...each, primary: false }));
    return { everyday: [fire, ...lesser, { ...ending, keys: ['N'], spare: true }] };
  }

  /** Either of two players may have pressed it, but it is the one whose turn it is who loses. */
  private giveUpQuestion(): Question {
    const [{ giveUpQuestion, lossFor }, battle] = [this.words(), this.battle()];
    if (!isFaceUp(battle)) return giveUpQuestion;
    return { ...giveUpQuestion, text: lossFor(playerName(battle, battle.side, this.language())) };
  }

  /** An answer holds only for the battle that it was asked about. */
  private async confirm(question: Question, act: () => void): Promise<void> {
    const { slot } = this.engine;
    const { id } = slot.progress;
    if (!(await this.dialogs.confirm(question))) return;
    if (this.engine.isAt(slot) && id === slot.progress.id) act();
  }
}
