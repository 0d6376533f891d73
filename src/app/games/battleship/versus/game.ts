import { Game } from '../../../engine/game';
import { savedListFormat } from '../../../engine/saved-game';
import { PREFERENCES } from '../../../preferences/preferences';
import { apply, begin, known } from './battle';
import { narrateWithLinks } from './by-link/narration';
import { fleetCode } from './fleet-code';
import { departuresIn, rulesOf } from './house-rules';
import { interpret } from './interpret';
import { SAVES } from './saves';
import { soundOf } from './sound';
import { hintedIn, Versus } from './types';
import { boardsOf } from './view';

export const VERSUS: Game<Versus> = {
  // Its plays and its save go by the name of the page that it is on.
  key: 'battleship',
  options: PREFERENCES,
  saves: SAVES,
  par: 'none',

  variantOf: (setup) => ({
    rules: [setup.opponent, ...departuresIn(rulesOf(setup))].join('-'),
    size: setup.sea.size,
  }),
  begin,
  known,
  interpret,
  apply,
  outcome({ opponent, isOneSided, end, seen, fleets }) {
    if (!end) return null;
    // Who won comes with the challenger's result.
    if (isOneSided) return { result: null };
    const outcome = end.winner === 0 ? 'won' : 'lost';
    // With two players, nobody knows whose fleet is whose.
    if (opponent === 'two') return { outcome, result: null };
    const result = outcome === 'won' ? seen[0].shots.length : null;
    return { outcome, result, setup: fleetCode(fleets[0]) };
  },

  view: boardsOf,
  words: narrateWithLinks,
  soundOf,

  hintIn: hintedIn,
  carryOver: (advice, _, fresh) => fresh ?? advice,
};

/** A list, as other ways to play have, with one battle in it. */
export const BATTLE_FORMAT = savedListFormat(VERSUS, 'versus');
