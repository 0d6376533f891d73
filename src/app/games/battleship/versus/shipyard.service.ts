import { inject, Injectable } from '@angular/core';
import { Square } from '../../../board/geometry';
import { seededRandom } from '../../../core/random';
import { sentences } from '../../../core/words';
import { randomSeed } from '../../../engine/dealer';
import { Announcer } from '../../../platform/announcer.service';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { SettingsService } from '../../../preferences/settings.service';
import { BattleshipService } from '../battleship.service';
import type { Layout } from '../rules';
import { BATTLESHIP_WORDS } from '../words';
import { Battle, Opponent } from './battle';
import { BattleSlot, randomFleet } from './battle-slot.service';
import { isLegal } from './layouts';
import { carry, Held, objectionTo, pickUp, putDown, spreadOut, turn } from './placing';
import { headingFor, reports } from './reports';
import { CLASSIC_SEA } from './sea';
import { VERSUS_WORDS } from './words';

/** Places a fleet, one announced step at a time. Keys, taps and drags all come here. */
@Injectable({ providedIn: 'root' })
export class Shipyard {
  private readonly language = inject(LanguageService).current;
  private readonly words = injectWords(VERSUS_WORDS);
  private readonly announcer = inject(Announcer);
  private readonly settings = inject(SettingsService);
  private readonly engine = inject(BattleshipService).engine;
  private readonly saved = inject(BattleSlot);

  startAfresh(): void {
    this.saved.startAfresh();
    this.announcer.say(
      `${headingFor(this.saved.battle(), this.language())}. ${this.engine.status()}`,
    );
  }

  /** Picks up the ship on a square, or puts the one that is held down there. */
  choose(square: Square): void {
    const battle = this.placing();
    if (battle?.held) this.tryToPlace(carry(CLASSIC_SEA.size, battle.held, square));
    else if (battle && !this.lift(square)) this.announcer.say(this.words().noShip);
  }

  /** Tells whether the square has a ship. */
  lift(square: Square): boolean {
    const held = pickUp(this.placing()?.fleet ?? [], square);
    if (held) this.hold(held, this.words().pickedUp);
    return held !== null;
  }

  carryTo(square: Square): void {
    const held = this.placing()?.held;
    if (!held || held.grip === square) return;
    const moved = carry(CLASSIC_SEA.size, held, square);
    this.hold(moved, moved.hull[0] === held.hull[0] && this.words().atEdge);
  }

  /** A ship that was not held is put down again at once, if it fits. */
  turn(cursor: Square): void {
    const battle = this.placing();
    if (!battle) return;
    if (battle.held)
      return this.hold(turn(CLASSIC_SEA.size, carry(CLASSIC_SEA.size, battle.held, cursor)));
    const held = pickUp(battle.fleet, cursor);
    if (held) this.tryToPlace(turn(CLASSIC_SEA.size, held));
    else this.announcer.say(this.words().noShipToTurn);
  }

  /** Puts down any ship that is held, and tells whether the whole fleet now stands. */
  settle(): boolean {
    const battle = this.placing();
    return battle !== null && (!battle.held || this.tryToPlace(battle.held));
  }

  /** A drag ends with the ship put down: where it is or, if that will not do, where it was. */
  drop(): void {
    const held = this.placing()?.held;
    if (held && !this.tryToPlace(held)) this.putBack(this.objection(held));
  }

  putBack(reason: string | null = null): void {
    const battle = this.placing();
    if (!battle?.held) return;
    const { ship } = battle.held;
    this.saved.change({ held: null });
    this.announcer.say(
      sentences(reason, this.words().putBack, this.berth(ship, battle.fleet[ship])),
    );
  }

  scatter(): void {
    if (!this.placing()) return;
    this.setFleet(randomFleet(this.saved.setup.apart));
    this.announcer.say(`${this.words().randomFleet} ${this.engine.status()}`);
  }

  face(opponent: Opponent): void {
    if (this.placing()) this.saved.change({ opponent });
  }

  keepApart(apart: boolean): void {
    const fleet = this.placing()?.fleet;
    if (!fleet) return;
    this.putBack();
    const sea = { ...CLASSIC_SEA, apart };
    const mustSpread = !isLegal(sea, fleet);
    const own = mustSpread ? spreadOut(sea, fleet, seededRandom(randomSeed())) : fleet;
    this.saved.change({ apart, fleets: [own, randomFleet(apart)] });
    if (mustSpread) this.announcer.say(`${this.words().spreadOut} ${this.engine.status()}`);
  }

  /** Null if another tab has started the battle. */
  private placing(): Battle | null {
    this.saved.slot.refresh();
    const battle = this.saved.battle();
    return battle.stage === 'placing' ? battle : null;
  }

  private tryToPlace(held: Held): boolean {
    if (this.objection(held)) {
      this.hold(held);
      return false;
    }
    this.setFleet(putDown(held, this.saved.battle().fleet));
    this.announcer.say(`${this.berth(held.ship, held.hull)} ${this.words().putDown}`);
    return true;
  }

  private hold(held: Held, news: string | false = false): void {
    this.saved.change({ held });
    this.announcer.say(sentences(this.berth(held.ship, held.hull), news, this.objection(held)));
  }

  private setFleet(fleet: Layout): void {
    const [first, second] = this.saved.setup.fleets;
    const isFirst = this.saved.battle().side === 0;
    this.saved.change({ fleets: isFirst ? [fleet, second] : [first, fleet], held: null });
  }

  private objection(held: Held): string | null {
    const objection = objectionTo(
      { ...CLASSIC_SEA, apart: this.saved.setup.apart },
      held,
      this.saved.battle().fleet,
    );
    const { ships } = BATTLESHIP_WORDS.in(this.language());
    return objection && this.words()[objection.kind](ships.classic[objection.ship]);
  }

  private berth(ship: number, hull: readonly Square[]): string {
    return reports(this.language(), this.settings.current.letters).berth(ship, hull);
  }
}
