import { sizeCode } from '../../core/sizes';
import { Playable } from '../game';
import { isHelped, Progress } from '../progress';
import type { NewPlay, WayKind } from './play';

export function playOf(game: Playable, way: WayKind, progress: Progress): NewPlay {
  const { rules, size } = game.variantOf(progress.puzzle);
  const { id, daily, state, played } = progress;
  const ending = game.isOver(state)
    ? (game.ending?.(state) ?? { result: played })
    : { result: null };
  const helped = isHelped(progress);
  return {
    game: game.key,
    id,
    way,
    rules,
    size: sizeCode(size),
    ...ending,
    helped,
    perfect: false,
    daily,
  };
}
