import type { Size } from '../../board/geometry';
import { excerpt } from '../../core/words';
import { grammarOf } from '../grammar';

const grammar = grammarOf('fr');

export const { number, plural, count, percent, list, month } = grammar;

/** The first of a month is "1er", which `Intl` does not write. */
export const withFirst = (days: string) => days.replace(/\b1\b/, '1er');
export const date = (day: string) => withFirst(grammar.date(day));
export const shortDate = (day: string) => withFirst(grammar.shortDate(day));

export const quoted = (text: string) => `«\u00a0${excerpt(text)}\u00a0»`;

export const sizeInWords = ({ rows, columns }: Size) =>
  `${count(rows, 'ligne', 'lignes')} sur ${count(columns, 'colonne', 'colonnes')}`;

/** The colors that are missing never change: "marron", "orange", and all of two words, as "bleu clair". */
const FEMININE: Partial<Record<string, string>> = {
  noir: 'noire',
  blanc: 'blanche',
  gris: 'grise',
  rose: 'rose',
  rouge: 'rouge',
  jaune: 'jaune',
  vert: 'verte',
  bleu: 'bleue',
  violet: 'violette',
  caché: 'cachée',
  inconnu: 'inconnue',
  vide: 'vide',
};

/** A square's state is passed around in the masculine. This makes it agree with "case" or "croix". */
export function feminine(state: string, amount = 1): string {
  const form = FEMININE[state];
  return form ? plural(amount, form, `${form}s`) : state;
}
