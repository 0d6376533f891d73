/** In characters, of any script. */
export const LONGEST_NAME = 24;

/** A name as it is kept: on one line, and with nothing that could reverse the text around it. */
export const tidyName = (typed: string): string =>
  typed
    .normalize()
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .replace(/ +/g, ' ')
    .replace(/^[ \p{Default_Ignorable_Code_Point}]+$/u, '')
    .trim();

/** An empty one stands for "Player 1" or "Player 2". */
export const isName = (data: unknown): data is string =>
  typeof data === 'string' && [...data].length <= LONGEST_NAME;

/** What fits over the small sea on a phone. */
const SHORT_NAME = 11;

export function shortName(name: string): string {
  const characters = [...name];
  return characters.length > SHORT_NAME ? `${characters.slice(0, SHORT_NAME - 1).join('')}…` : name;
}
