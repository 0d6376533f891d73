// Hints for when no rule reaches: they say what the other mark would break.
import { Square } from '../../../board/geometry';
import { Mark } from '../puzzle';
import { spread } from './counting';
import { Grid } from './grid';
import { culprits, groundsOf, trace } from './grounds';
import { EVERY_FIT, settle, suppose, WHAT_IF_ROUNDS } from './reasoning';
import { search } from './search';
import { Hint, opposite, Step, Sure } from './step';

/** A "what if" is worth one more square of reasoning for each so many that it lets the rules mark. */
const WORTH = 4;
const MOST_WORTH = 3;

/** The positions that may be searched for one hint's reason. */
const BUDGET = 20_000;
/** A ship tells so much more than water that it is worth this many times the search. */
const SHIP_WORTH = 16;

function whatIf(grid: Grid, square: Square, mark: Sure, rounds: number) {
  const causes = new Map<Square, Step>();
  const { trial, fault } = suppose(grid, square, opposite(mark), rounds, causes);
  if (!fault) return [];
  const chain = trace(trial, causes, culprits(grid, trial, fault));
  const links = chain.map(([link]) => link);
  const as = trial.having('ship', links).length ? 'ship' : 'water';
  const broken = groundsOf(grid, fault);
  const lines = chain.flatMap(([, { reason }]) => groundsOf(trial, reason).lines);
  const hint: Hint = {
    square,
    mark,
    reason: {
      code: 'whatIf',
      forced: trial.having(as).filter((each) => links.includes(each)),
      as,
      fault,
    },
    squares: [...new Set([...links, ...(broken.lines.length ? [] : broken.squares)])],
    lines: [...new Set([...lines, ...broken.lines])],
  };
  const after = grid.copy();
  spread(after, [{ targets: [square], mark }]);
  settle(after, EVERY_FIT);
  const gain = grid.having('unknown').length - after.having('unknown').length;
  return { hint, cost: chain.length - Math.min(gain / WORTH, MOST_WORTH) };
}

/** The "what if" that rests on the fewest other squares, or on a few more if it leads further. */
export function bestWhatIf(grid: Grid): Hint | null {
  for (const rounds of [WHAT_IF_ROUNDS, 2 * WHAT_IF_ROUNDS]) {
    const found = grid
      .having('unknown')
      .flatMap((square) => [
        whatIf(grid, square, 'ship', rounds),
        whatIf(grid, square, 'water', rounds),
      ])
      .flat();
    if (found.length)
      return found.reduce((best, each) => (each.cost < best.cost ? each : best)).hint;
  }
  return null;
}

/** The square whose other mark fails after the least search. Null if none is shown to fail. */
export function quickestRefutation(grid: Grid, solution: readonly Mark[]): Hint | null {
  const unknown = grid.having('unknown');
  let candidates = (['ship', 'water'] as const).flatMap((mark) =>
    unknown.filter((square) => solution[square] === mark).map((square) => ({ square, mark })),
  );
  let budget = BUDGET;
  for (let limit = 1; candidates.length && budget > 0; limit *= 4)
    for (const candidate of candidates) {
      if (!candidates.includes(candidate)) continue;
      const { square, mark } = candidate;
      const share = mark === 'ship' || limit === 1 ? limit : limit / SHIP_WORTH;
      if (share < 1) continue;
      const trial = grid.copy();
      spread(trial, [{ targets: [square], mark: opposite(mark) }]);
      const { solutions, isSure, work, fault } = search(trial, 1, Math.min(share, budget));
      budget -= work;
      const [other] = solutions;
      if (other) candidates = candidates.filter((each) => other[each.square] === each.mark);
      else if (isSure && fault) {
        const { squares, lines } = groundsOf(grid, fault);
        const reason = { code: work === 1 ? 'chain' : 'search', fault } as const;
        return { square, mark, reason, squares: lines.length ? [] : squares, lines };
      }
    }
  return null;
}
