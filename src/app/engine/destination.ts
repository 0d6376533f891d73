import { isDate } from '../core/calendar';
import { Result } from '../core/result';
import { Game, Link } from './game';
import { samePuzzle } from './progress';
import { badDate } from './words';

/** Where in a game an address leads: to a daily puzzle, or to free play, perhaps with a puzzle. */
export type Destination = { readonly date: string } | { readonly puzzle?: object };

export function destinationOf(
  game: Game,
  isDaily: boolean,
  query: Partial<Link>,
  today: string,
): Result<Destination> {
  if (isDaily) {
    const { date = today } = query;
    return isDate(date) ? { value: { date } } : { error: badDate(date) };
  }
  if (!game.link.parameters.some((name) => name in query)) return { value: {} };
  const link = game.link.read(query);
  if ('error' in link) return link;
  // Version 1 shared a daily puzzle as a plain link.
  const isTodays = samePuzzle(game, link.value, game.daily(today));
  return { value: isTodays ? { date: today } : { puzzle: link.value } };
}
