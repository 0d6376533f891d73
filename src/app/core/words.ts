import { Size } from './grid';

export const count = (amount: number, noun: string) =>
  `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export const sizeInWords = ({ rows, columns }: Size) => `${rows} rows by ${columns} columns`;

/** "Friday, December 25" */
export const dateInWords = (date: string) =>
  new Date(date).toLocaleDateString('en-US', {
    weekday: 'long',
    month: 'long',
    day: 'numeric',
    timeZone: 'UTC',
  });

/** Quotes a player's text, cut to a length that fits a message. */
export const quoted = (text: string) => `“${text.length > 30 ? `${text.slice(0, 30)}…` : text}”`;

/** Joins sentences, leaving out those that do not apply. */
export const sentences = (...parts: (string | false | null)[]) => parts.filter(Boolean).join(' ');
