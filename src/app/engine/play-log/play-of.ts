import { sizeCode } from '../../core/sizes';
import { Game, Types } from '../game';
import { isHelped, Progress } from '../progress';
import type { NewPlay, WayKind } from './play';

export function playOf<T extends Types>(
  game: Game<T>,
  way: WayKind,
  progress: Progress<T>,
): NewPlay {
  const { rules, size } = game.variantOf(progress.puzzle);
  const { id, daily, outcome } = progress;
  const helped = isHelped(progress);
  return {
    game: game.key,
    id,
    way,
    rules,
    size: sizeCode(size),
    ...(outcome ?? { result: null }),
    helped,
    perfect: game.par === 'no-help' && outcome?.result === 0,
    daily,
  };
}
