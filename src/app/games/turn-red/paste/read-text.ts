import type { PastedPuzzle } from '../../../play/game';
import { Result } from '../../../result';
import { toLink } from '../link';
import { readFlipId } from './flip-id';
import { titleSkipped } from './messages';
import { readPicture } from './picture';

export function readText(text: string): Result<PastedPuzzle> {
  const flip = readFlipId(text);
  if (flip) return 'error' in flip ? flip : { value: { link: toLink(flip.value) } };
  const picture = readPicture(text);
  if ('error' in picture) return picture;
  const { position, title } = picture.value;
  return { value: { link: toLink(position), note: title && titleSkipped(title) } };
}
