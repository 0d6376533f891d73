import { Letter } from './letters';
import { writeLink } from './link';

export const PATHS = { home: 'versus', list: 'versus/links', new: 'versus/new' } as const;

/** A code starts with its version. If that is what was changed, it is still known by its length. */
export const isCode = (text: string): boolean => /^\d/.test(text) || text.length > 20;

export const pathOf = (letter: Letter): string => `${PATHS.home}/${writeLink(letter)}`;
