import type { Link } from '../../engine/game';
import { MAX_SEED } from '../../core/random';
import { Result } from '../../core/result';
import { Puzzle } from './rules';
import { BATTLESHIP_WORDS } from './words';

export const toLink = ({ seed, fleet }: Puzzle): Link =>
  fleet === 'mini' ? { seed: `${seed}` } : { seed: `${seed}`, fleet };

/** With no fleet it is Mini, whatever the player's settings say. */
export function readLink({ seed, fleet = 'mini' }: Partial<Link>): Result<Puzzle> {
  if (fleet !== 'mini' && fleet !== 'classic')
    return { error: BATTLESHIP_WORDS.phrase(({ link }) => link.fleet(fleet)) };
  if (!seed) return { error: BATTLESHIP_WORDS.phrase(({ link }) => link.noSeed) };
  if (!/^\d+$/.test(seed) || Number(seed) > MAX_SEED)
    return { error: BATTLESHIP_WORDS.phrase(({ link }) => link.seed(seed)) };
  return { value: { fleet, seed: Number(seed) } };
}

export const LINK = { parameters: ['seed', 'fleet'], write: toLink, read: readLink };
