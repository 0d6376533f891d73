import { Size } from '../board/geometry';

/** Joins sentences, leaving out those that do not apply. */
export const sentences = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join(' ');

export const capital = (text: string) => text[0].toUpperCase() + text.slice(1);

/** A player's text, cut to a length that fits a message. */
export const excerpt = (text: string) => (text.length > 30 ? `${text.slice(0, 30)}…` : text);

// The rest is English. Other languages build on `languages/grammar.ts`.

export const quoted = (text: string) => `“${excerpt(text)}”`;

export const count = (amount: number, noun: string) =>
  `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export const list = (items: readonly string[]) => new Intl.ListFormat('en-US').format(items);

export const sizeInWords = ({ rows, columns }: Size) => `${rows} rows by ${columns} columns`;

/** "Friday, December 25" */
export const dateInWords = (date: string) =>
  new Date(date).toLocaleDateString('en-US', {
    weekday: 'long',
    month: 'long',
    day: 'numeric',
    timeZone: 'UTC',
  });
