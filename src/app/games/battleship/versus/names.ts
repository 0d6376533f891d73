/** In characters, of any script. */
export const LONGEST_NAME = 24;

/** A name as it is kept: on one line, and with nothing that could reverse the text around it. */
export const tidyName = (typed: string): string =>
  typed
    .normalize()
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .replace(/ +/g, ' ')
    .trim();

/** An empty one stands for "Player 1" or "Player 2". */
export const isName = (data: unknown): data is string =>
  typeof data === 'string' && [...data].length <= LONGEST_NAME;
