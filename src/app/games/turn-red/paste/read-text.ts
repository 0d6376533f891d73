import type { PastedPuzzle } from '../../../table/game-definition';
import { Result } from '../../../core/result';
import { toLink } from '../link';
import { readFlipId } from './flip-id';
import { readPicture } from './picture';

/** "Game ID: " or "Puzzle: ", before a puzzle on the same and only line. */
const LABEL = /^\s*\p{L}[\p{L}\d ]{2,30}: +(?=.+$)/u;

export function readText(pasted: string): Result<PastedPuzzle> {
  const text = LABEL.test(pasted.trim()) ? pasted.replace(/^[^:]*:/, '') : pasted;
  const flip = readFlipId(text);
  if (flip) return 'error' in flip ? flip : { value: { link: toLink(flip.value) } };
  const picture = readPicture(text);
  if ('error' in picture) return picture;
  const { position, note } = picture.value;
  return { value: { link: toLink(position), note } };
}
