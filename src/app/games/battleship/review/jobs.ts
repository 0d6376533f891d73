import { oddsOf as huntOdds } from '../solver/odds';
import { oddsOf as battleOdds } from '../versus/opponent/odds';

/** What Review asks of its worker: the odds that Show odds would have given. */
export const REVIEW_JOBS = { huntOdds, battleOdds };
