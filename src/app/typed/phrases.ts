/** Ways to say one thing, each of one or more words. */
export type Phrases = readonly string[];

/** What dictation adds around words. Any other sign is kept, so that "B2+C3" is refused. */
const PUNCTUATION = /[\s\p{Cf}\p{Pd}\p{Pi}\p{Pf}.,;:!?¡¿。、"'()]/gu;

/** Typists leave them out. */
const ACCENTS = /[\u0300-\u036f]/g;

/** "Play B2." is "play", "b" and "2". */
export const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .replace(ACCENTS, '')
    .toLowerCase()
    .replace(PUNCTUATION, ' ')
    .match(/[\p{L}\p{M}]+|\d+|\S/gu) ?? [];

export const isOneOf = (phrases: Phrases, words: readonly string[]): boolean =>
  phrases.some((phrase) => wordsOf(phrase).join(' ') === words.join(' '));

/** The meaning of the longest phrase that the words begin with, and the words after it. */
export function takePhrase<Meaning>(
  meanings: readonly (readonly [Meaning, Phrases])[],
  words: readonly string[],
): { readonly meaning: Meaning; readonly rest: readonly string[] } | undefined {
  return meanings
    .flatMap(([meaning, phrases]) => phrases.map((phrase) => ({ meaning, start: wordsOf(phrase) })))
    .filter(({ start }) => start.every((word, index) => word === words[index]))
    .map(({ meaning, start }) => ({ meaning, rest: words.slice(start.length) }))
    .sort((a, b) => a.rest.length - b.rest.length)
    .at(0);
}

/** Writes a vocabulary briefly: "two/to/too" is three ways to say one thing. */
export const lists = (...items: string[]): Phrases[] => items.map((item) => item.split('/'));
