import { Square } from '../../../board/geometry';
import { Language } from '../../../core/language';
import { Random } from '../../../core/random';
import { sentences } from '../../../core/words';
import { Heading } from '../fleets';
import type { Layout } from '../rules';
import { interpret } from './interpret';
import { clash } from './layouts';
import { headingOf, laidAt, movedAside, objectionTo, putDown } from './placing';
import { reports, shipsIn } from './reports';
import { arrangementIn, Now } from './types';
import { VERSUS_WORDS } from './words';

/** "Place carrier at A1 across". With no heading, the ship keeps its own. */
export interface Berthing {
  readonly ship: number;
  readonly bow: Square;
  readonly heading?: Heading;
}

/**
 * A fleet starts at random, so a ship that lies where `chance` put it makes way. One that the player
 * has placed does not, and then there is no new fleet. Another ship that is in hand is let go first.
 */
export function berthShip(
  now: Now,
  { ship, bow, heading }: Berthing,
  chance: { readonly fleets: readonly Layout[]; readonly random: Random },
  language: Language,
): { readonly fleet?: Layout; readonly says: string } {
  const words = VERSUS_WORDS.in(language);
  const { sea, seen } = now.state;
  const { held } = arrangementIn(now);
  const isInHand = held?.ship === ship;
  const meaning = isInHand ? null : interpret(now, { square: bow, verb: 'drop' }, language);
  const dropped = meaning && 'draft' in meaning ? meaning : null;
  const { fleet } = arrangementIn({ ...now, ...dropped });
  const hull = isInHand ? held.hull : fleet[ship];
  const { berth } = reports(now, language);
  const refusal = (reason: string) => ({ says: sentences(reason, berth(ship, hull)) });

  const laid = laidAt(sea.size, fleet, ship, bow, heading ?? headingOf(hull));
  if (!laid) return refusal(words.atEdge);
  const isByChance = (each: number) =>
    chance.fleets.some((dealt) => dealt[each]?.join() === fleet[each].join());
  const inTheWay = [...fleet.keys()].filter(
    (each) => each !== ship && clash(sea.size, laid.hull, fleet[each], sea.apart),
  );
  const moved = movedAside(sea, putDown(laid, fleet), inTheWay.filter(isByChance), chance.random);
  const objection = objectionTo(sea, laid, moved ?? fleet);
  if (objection)
    return refusal(words[objection.kind](shipsIn(seen[0], language)[objection.ship].name));

  const placed = moved ?? fleet;
  const news = inTheWay.map((each) => berth(each, placed[each]));
  return {
    fleet: placed,
    says: sentences(
      dropped?.says,
      berth(ship, laid.hull),
      words.putDown,
      news.length > 0 && words.madeWay,
      ...news,
    ),
  };
}
