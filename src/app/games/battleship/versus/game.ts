import { Playable } from '../../../engine/game';
import { savedListFormat } from '../../../engine/saved-game';
import { WATER } from '../chart';
import { BATTLESHIP } from '../game';
import { Options } from '../options';
import type { Advice } from '../solver/coach';
import { apply, Battle, begin, GIVE_UP, lastShooter, PROCEED, Setup } from './battle';
import { fleetCode, LINK } from './link';
import { narrate } from './narration';
import { CLASSIC_SEA } from './sea';
import { HIT } from './sightings';
import { boardsOf } from './view';

export const BATTLE: Playable<Options, Setup, Battle, Advice> = {
  key: BATTLESHIP.key,
  link: LINK,
  par: 'none',
  otherMoves: [PROCEED, GIVE_UP],
  words: narrate,

  variantOf: ({ opponent }) => ({ rules: opponent, size: CLASSIC_SEA.size }),
  begin,
  apply,
  isOver: ({ stage }) => stage === 'over',
  ending({ opponent, end, seen, fleet }) {
    const outcome = end?.winner === 0 ? 'won' : 'lost';
    // With two players, nobody knows whose fleet is whose.
    if (opponent === 'two') return { outcome, result: null };
    const result = outcome === 'won' ? seen[0].shots.length : null;
    return { outcome, result, setup: fleetCode(fleet) };
  },
  isDefeat: ({ opponent, end }) => opponent !== 'two' && end?.winner === 1,

  view: (battle, _, aids, language) => boardsOf(battle, aids, language),
  soundOf(battle, move) {
    if (move === PROCEED) return null;
    const found = battle.seen[lastShooter(battle)].squares[move];
    if (found === WATER) return 'miss';
    return found === HIT ? 'hit' : 'sunk';
  },

  hintIn: ({ square }) => square,
  carryOver: (advice, _, fresh) => fresh ?? advice,
};

/** A list, as other ways to play have, with one battle in it. */
export const BATTLE_FORMAT = savedListFormat(BATTLE, 'versus');
