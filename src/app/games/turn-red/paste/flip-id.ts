import { Size, squareCount } from '../../../board/geometry';
import { isPlayableSize } from '../../../core/sizes';
import { Result } from '../../../core/result';
import { outOfRange, readHexPuzzle, toHex } from '../link';
import { flippedBy, Position } from '../rules';
import { fault } from './reading';

/** "Game ID: " */
const LABEL = /^\p{L}[\p{L}\d ]{2,30}: /u;
const WHOLE_ID = /\b\d{1,9}x\d{1,9}[cr]?:[0-9a-f]{4,},[0-9a-f]+\b/gi;

/** Bit `i * squares + j` says that pressing square i flips square j. */
function crossesMatrix(size: Size): string {
  const squares = squareCount(size);
  const bits = new Array<boolean>(squares * squares).fill(false);
  for (let pressed = 0; pressed < squares; pressed++) {
    for (const flipped of flippedBy(size, pressed)) bits[pressed * squares + flipped] = true;
  }
  return toHex(bits);
}

function readAmongWords(text: string): Result<Position> | null {
  const ids = [...new Set(text.match(WHOLE_ID))];
  if (ids.length > 1) return fault(({ flip }) => flip.several);
  return ids.length === 1 ? readFlipId(ids[0]) : null;
}

/** Reads a game ID from Flip, in Simon Tatham's Puzzles. Gives null for text that is not one. */
export function readFlipId(pasted: string): Result<Position> | null {
  const text = pasted.trim().replace(LABEL, '');
  // Flip's web version puts the ID in a link. Mail programs wrap long lines.
  const id = text
    .replace(/\s/g, '')
    .replace(/^https?:[^#]*#/i, '')
    .replace(/%(23|2c|3a)/gi, decodeURIComponent)
    .replace(/^["'“]|["'”]$/g, '')
    .toLowerCase();
  const match = /^(\d{1,9})x(\d{1,9})[cr]?([:#])(.*)$/.exec(id);
  if (!match) return readAmongWords(text);
  const [, width, height, kind, rest] = match;
  // A picture can start the same way: with "1x1#", or with a title such as "5x5: hard".
  const hasRows = /[\r\n/]/.test(text.trim().replace(/^https?:[^#]*#/i, ''));
  if (hasRows && (kind === '#' || !/^\S*:[0-9a-f]{8}/i.test(text.trim()))) return null;
  // Words after an ID have letters that hex lacks.
  const first = /[g-z.!?)]/.test(rest) && /\s|\W$/.test(text) && readAmongWords(text);
  if (first) return first;
  if (kind === '#') return fault(({ flip }) => flip.seedOnly);

  const size = { rows: Number(height), columns: Number(width) };
  if (!isPlayableSize(size)) return { error: outOfRange(size, 'classic') };
  const comma = rest.indexOf(',');
  if (comma < 0) return fault(({ flip }) => flip.incomplete);
  const matrix = rest.slice(0, comma);
  if (/[^0-9a-f]/.test(matrix)) return fault(({ flip }) => flip.matrixNotHex);
  const crosses = crossesMatrix(size);
  if (matrix.length !== crosses.length)
    return fault(({ flip }) => flip.matrixLength(crosses.length, matrix.length));
  if (matrix !== crosses) return fault(({ flip }) => flip.otherShapes);
  return readHexPuzzle(size, rest.slice(comma + 1));
}
