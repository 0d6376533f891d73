import { Language } from '../../../core/language';
import { sentences } from '../../../core/words';
import { Input, Meaning } from '../../../engine/game';
import { fireSalvo, shootAt } from './aiming';
import { carry, drag, Held, objectionTo, pickUp, putDown, turn } from './placing';
import { reports, shipsIn } from './reports';
import { Arrangement, arrangementIn, Now, Versus } from './types';
import { VERSUS_WORDS } from './words';

interface Change {
  readonly draft: Arrangement;
  readonly says: string;
}

/** Keys, taps and drags all come here. Each changes the draft, and none is a move. */
function arrange(now: Now, { square, verb }: Input<Versus>, language: Language): Meaning<Versus> {
  const words = VERSUS_WORDS.in(language);
  const { berth } = reports(now, language);
  const { sea, seen } = now.state;
  const { fleet, held, unturned } = arrangementIn(now);

  const objection = (ship: Held) => {
    const found = objectionTo(sea, ship, fleet);
    return found && words[found.kind](shipsIn(seen[0], language)[found.ship].name);
  };
  const hold = (ship: Held, news: string | false = false): Change => ({
    draft: { fleet, held: ship },
    says: sentences(berth(ship.ship, ship.hull), news, objection(ship)),
  });
  const tryToPlace = (ship: Held): Change =>
    objection(ship)
      ? hold(ship)
      : {
          draft: { fleet: putDown(ship, fleet), held: null },
          says: sentences(berth(ship.ship, ship.hull), words.putDown),
        };
  const putBack = ({ ship }: Held, reason: string | null = null): Change => ({
    draft: { fleet, held: null },
    says: sentences(reason, words.putBack, berth(ship, fleet[ship])),
  });
  const letGo = (ship: Held) =>
    objection(ship) ? putBack(ship, objection(ship)) : tryToPlace(ship);
  const swap = (ship: Held, next: Held): Change => {
    const { draft, says } = letGo(ship);
    const isUnmoved = ship.hull.join() === fleet[ship.ship].join();
    return {
      draft: { ...draft, held: next },
      says: sentences(!isUnmoved && says, berth(next.ship, next.hull), words.pickedUp),
    };
  };
  const turned = (ship: Held, leave: (ship: Held) => Change): Change => {
    const isSecond = unturned?.ship === ship.ship && unturned.grip === ship.grip;
    const { draft, says } = leave(isSecond ? unturned : turn(sea.size, ship));
    return { draft: { ...draft, unturned: ship }, says };
  };

  const found = pickUp(fleet, square);
  if (!held) {
    // A ship that was not held is put down again at once, if it fits.
    if (verb === 'turn') return found ? turned(found, tryToPlace) : { says: words.noShipToTurn };
    if (found && (!verb || verb === 'lift')) return hold(found, words.pickedUp);
    return verb ? null : { says: words.noShip };
  }
  const another = found?.ship === held.ship ? null : found;
  const moved = carry(sea.size, held, square);
  switch (verb) {
    case undefined:
      // Keys bring the ship along, so there the player has asked to put it down.
      return another && square !== held.grip ? swap(held, another) : tryToPlace(moved);
    case 'lift':
      if (held.hull.includes(square)) return hold({ ...held, grip: square });
      return another && swap(held, another);
    case 'carry':
      return held.grip === square
        ? null
        : hold(moved, moved.hull[0] === held.hull[0] && words.atEdge);
    case 'drag':
      return moved.hull[0] === held.hull[0] ? null : hold(drag(sea.size, held, square));
    case 'turn':
      return turned(held, hold);
    case 'settle':
      return tryToPlace(held);
    case 'drop':
      return letGo(held);
    case 'put-back':
      return putBack(held);
    case 'salvo':
      return null;
  }
}

export function interpret(now: Now, input: Input<Versus>, language: Language): Meaning<Versus> {
  const { stage } = now.state;
  if (stage === 'placing') return arrange(now, input, language);
  if (stage !== 'aiming') return null;
  if (input.verb === 'salvo') return fireSalvo(now, language);
  return input.verb ? null : shootAt(now, input.square, language);
}
