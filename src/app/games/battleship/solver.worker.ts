import { Chart } from './chart';
import { Puzzle } from './rules';
import { advise } from './solver/coach';
import { clicksWithHints } from './solver/replay';

addEventListener('message', ({ data }: MessageEvent<Chart | Puzzle>) =>
  postMessage('seed' in data ? clicksWithHints(data) : advise(data)),
);
