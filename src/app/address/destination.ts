import { isDate } from '../core/calendar';
import { Result } from '../core/result';
import { Link, PuzzleGame } from '../engine/game';
import { samePuzzle } from '../engine/progress';
import { ENGINE_WORDS } from '../engine/words';
import { ADDRESS_WORDS } from './words';

/** Where in a game an address leads: to a daily puzzle, or to free play, perhaps with a puzzle. */
export type Destination = { readonly date: string } | { readonly puzzle?: object };

/** What a link picks up from the sentence around it. No value ends so, though a tag may. */
export const SENTENCE_END = /[^\w%]{1,4}$(?<!<.*)/;

/** What sites and mail programs add to a link, and a friend's result. Any other parameter was meant to lead somewhere. */
const TRACKING = /^(utm_.*|mc_.*|.*clid|igsh.*|ref|si|source|from|beat)$/;

export function destinationOf(
  game: PuzzleGame,
  isDaily: boolean,
  link: Link,
  today: string,
): Result<Destination> {
  const query: Partial<Link> = Object.fromEntries(
    Object.entries(link).map(([name, value]) => [
      name.trim().toLowerCase(),
      value.replace(SENTENCE_END, '').toLowerCase(),
    ]),
  );
  const names = isDaily ? ['date'] : game.link.parameters;
  const stray = Object.keys(query).find((name) => /\w/.test(name) && !TRACKING.test(name));
  if (stray && !names.some((name) => name in query))
    return { error: ADDRESS_WORDS.phrase((words) => words.nothingThere) };
  if (isDaily) {
    const { date = today } = query;
    return isDate(date)
      ? { value: { date } }
      : { error: ENGINE_WORDS.phrase((words) => words.badDate(date)) };
  }
  if (!names.some((name) => name in query)) return { value: {} };
  const puzzle = game.link.read(query);
  if ('error' in puzzle) return puzzle;
  // Version 1 shared a daily puzzle as a plain link.
  const isTodays = samePuzzle(game, puzzle.value, game.daily(today));
  return { value: isTodays ? { date: today } : { puzzle: puzzle.value } };
}
