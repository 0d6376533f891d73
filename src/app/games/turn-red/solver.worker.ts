import { Position } from './rules';
import { shortestSolution } from './solver/shortest';

addEventListener('message', ({ data }: MessageEvent<Position>) =>
  postMessage(shortestSolution(data)),
);
