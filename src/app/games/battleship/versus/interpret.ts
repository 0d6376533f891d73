import { Language } from '../../../core/language';
import { sentences } from '../../../core/words';
import { Input, Meaning } from '../../../engine/game';
import { COVERED } from '../chart';
import { carry, Held, objectionTo, pickUp, putDown, turn } from './placing';
import { reports, shipsIn } from './reports';
import { arrangementIn, Now, Versus } from './types';
import { VERSUS_WORDS } from './words';

/** Keys, taps and drags all come here. Each changes the draft, and none is a move. */
function arrange(now: Now, { square, verb }: Input<Versus>, language: Language): Meaning<Versus> {
  const words = VERSUS_WORDS.in(language);
  const { berth } = reports(now, language);
  const { sea, seen } = now.state;
  const { fleet, held } = arrangementIn(now);

  const objection = (ship: Held) => {
    const found = objectionTo(sea, ship, fleet);
    return found && words[found.kind](shipsIn(seen[0], language)[found.ship].name);
  };
  const hold = (ship: Held, news: string | false = false) => ({
    draft: { fleet, held: ship },
    says: sentences(berth(ship.ship, ship.hull), news, objection(ship)),
  });
  const tryToPlace = (ship: Held) =>
    objection(ship)
      ? hold(ship)
      : {
          draft: { fleet: putDown(ship, fleet), held: null },
          says: sentences(berth(ship.ship, ship.hull), words.putDown),
        };
  const putBack = ({ ship }: Held, reason: string | null = null) => ({
    draft: { fleet, held: null },
    says: sentences(reason, words.putBack, berth(ship, fleet[ship])),
  });

  if (!held) {
    const ship = pickUp(fleet, square);
    // A ship that was not held is put down again at once, if it fits.
    if (verb === 'turn')
      return ship ? tryToPlace(turn(sea.size, ship)) : { says: words.noShipToTurn };
    if (ship && (!verb || verb === 'lift')) return hold(ship, words.pickedUp);
    return verb ? null : { says: words.noShip };
  }
  const moved = carry(sea.size, held, square);
  switch (verb) {
    case undefined:
      return tryToPlace(moved);
    case 'lift':
      return null;
    case 'carry':
      return held.grip === square
        ? null
        : hold(moved, moved.hull[0] === held.hull[0] && words.atEdge);
    case 'turn':
      return hold(turn(sea.size, moved));
    case 'settle':
      return tryToPlace(held);
    case 'drop':
      return objection(held) ? putBack(held, objection(held)) : tryToPlace(held);
    case 'put-back':
      return putBack(held);
  }
}

export function interpret(now: Now, input: Input<Versus>, language: Language): Meaning<Versus> {
  const { stage, seen, side } = now.state;
  const { square, verb } = input;
  if (stage === 'placing') return arrange(now, input, language);
  if (stage !== 'aiming' || verb) return null;
  if (seen[side].squares[square] === COVERED) return { move: { kind: 'fire', square } };
  const { fired } = reports(now, language);
  return { says: sentences(fired(seen[side], square), VERSUS_WORDS.in(language).alreadyFired) };
}
