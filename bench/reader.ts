// Shows that reading pasted text takes time in proportion to its length. Usage: tsx bench/reader.ts
import { range } from '../src/app/board/geometry';
import { findLink, readBoard } from '../src/app/features/open-puzzle/pasted-text';
import { EDITOR } from '../src/app/games/turn-red/paste/editor';
import turnRed from '../src/app/games/turn-red/turn-red';
import { timed } from './solvers/measure';
import { inMilliseconds, reportAgainst } from './solvers/report';

const SHORT = 10_000;
const GROWTH = 16;
/** Linear is 16 and quadratic is 256. This is halfway, on a logarithmic scale. */
const MOST_RATIO = 64;

const TEXTS: Record<string, [before: string, repeated: string, after: string]> = {
  'Spaces in a row': ['1', ' ', '?\n11'],
  'Spaces before a row': ['', ' ', '?1 1\n11'],
  'Spaces after a link': ['http://a', ' ', '#x y'],
  'Blank lines': ['11', '\n', '10'],
  'Empty cells': ['1', ',', '1\n1'],
  'One long row': ['', '1 ', ''],
  Rows: ['', '1 0 1\n', ''],
  'Rows on one line': ['', '[1,0],', ''],
  Boards: ['', '11\n10\nor\n', ''],
  Words: ['', 'some words 10\n', '11\n10'],
  Hyphens: ['', '-', ' |\n11'],
  Fences: ['', '```a', '!'],
  Accents: ['a', '\u0301\u0316', ''],
  Links: ['', '#/turn-red?size=. ', ''],
  'Flip IDs': ['see ', '3x3:d074', ''],
  'A saved game': ['SAVEFILE:1:\n', 'MOVE    :4:M0,0\n', ''],
};

const read = (text: string) =>
  findLink(text, [turnRed], '2026-01-01') ?? readBoard(text, EDITOR, 'classic');

console.log(`Reading ${SHORT} characters, then ${GROWTH} times as many: the best of 5`);
for (const [name, [before, repeated, after]] of Object.entries(TEXTS)) {
  const [short, long] = [SHORT, SHORT * GROWTH].map((length) => {
    const text = before + repeated.repeat(length / repeated.length) + after;
    return Math.min(...range(5).map(() => timed(() => read(text)).milliseconds));
  });
  const ratio = long / short;
  const figure = `${inMilliseconds(short)}, ${inMilliseconds(long)}: ${ratio.toFixed(0)}x`;
  reportAgainst(name, figure, `${MOST_RATIO}x`, ratio <= MOST_RATIO);
}
