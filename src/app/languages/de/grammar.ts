import type { Size } from '../../board/geometry';
import { excerpt } from '../../core/words';
import { grammarOf } from '../grammar';

export const { number, plural, count, percent, list, date, shortDate, month } = grammarOf('de');

export const quoted = (text: string) => `„${excerpt(text)}“`;

export const sizeInWords = ({ rows, columns }: Size) =>
  `${count(rows, 'Zeile', 'Zeilen')} mal ${count(columns, 'Spalte', 'Spalten')}`;

/** A color or a state is passed around as in "B2 ist blau". This is its form before a noun. */
export function declined(adjective: string, ending: 'en' | 'es'): string {
  if (/(rosa|lila)$/.test(adjective)) return adjective;
  return `${adjective}${/(orange|oliv|cyan)$/.test(adjective) ? 'farben' : ''}${ending}`;
}
