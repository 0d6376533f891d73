export const NOT_A_SQUARE = /[^1#x*0.o\-\s,;/"]/giu;
export const FILLER = /[\s,;/"]/g;
const SIZE = /^#*[1-9]\d?[x×][1-9]\d?:?$/i;
const UNDERLINE = /^\s*-{3,}\s*$/;

const symbolsOf = (line: string) => line.replace(FILLER, '');

/** A row with a slip in it, such as "1l01" or "#REF!,1,0", has to be reported, not skipped. */
function isTitle(line: string, rowWidth: number): boolean {
  const symbols = symbolsOf(line);
  // "10x10" can be a row too.
  if (SIZE.test(symbols)) return /[2-9]/.test(symbols) || symbols.length !== rowWidth;
  const strays = line.match(NOT_A_SQUARE);
  const cells = line.split(FILLER).filter(Boolean);
  const loneSquares = cells.filter((cell) => cell.length === 1 && !cell.match(NOT_A_SQUARE));
  if (!strays || loneSquares.length * 2 > cells.length) return false;
  const hasWords = new Set(strays.join('').match(/\p{L}/gu)).size >= 3;
  return hasWords || (!line.includes('/') && Math.abs(symbols.length - rowWidth) > 1);
}

/** How many of a picture's first lines are its title. The last line is always a row. */
export function countTitleLines(lines: readonly string[]): number {
  const lastRow = lines[lines.length - 1].split('/').map(symbolsOf).findLast(Boolean) ?? '';
  const count = lines.findIndex(
    (line, index) => index === lines.length - 1 || !isTitle(line, lastRow.length),
  );
  // Hyphens under a title underline it, if the rows have another sign for a finished square.
  const rows = lines.slice(count + 1).join('');
  const isUnderlined =
    count > 0 && UNDERLINE.test(lines[count]) && /[0.o]/i.test(rows) && !rows.includes('-');
  return isUnderlined ? count + 1 : count;
}
