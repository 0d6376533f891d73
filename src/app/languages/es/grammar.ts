import type { Size } from '../../board/geometry';
import { excerpt } from '../../core/words';
import { grammarOf } from '../grammar';

export const { number, plural, count, percent, list, date, shortDate, month } = grammarOf('es');

export const quoted = (text: string) => `«${excerpt(text)}»`;

export const sizeInWords = ({ rows, columns }: Size) =>
  `${count(rows, 'fila', 'filas')} por ${count(columns, 'columna', 'columnas')}`;
