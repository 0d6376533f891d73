import { Mark } from '../puzzle';
import { spread } from './counting';
import { longestLeft, placesOver } from './fitting';
import { Grid } from './grid';
import { Place } from './layout';
import { EVERY_FIT, settle } from './reasoning';
import { Fault } from './step';
import { placesFor } from './stock';

/** The positions that one search may look at. Work is counted, not timed, so answers never vary. */
export const BUDGET = 60_000;

export interface Findings {
  readonly solutions: readonly (readonly Mark[])[];
  /** False if the budget ran out before it had all the solutions, or as many as were wanted. */
  readonly isSure: boolean;
  /** How many positions it looked at, and the first dead end. */
  readonly work: number;
  readonly fault: Fault | null;
}

/** Some ship lies in one of these. */
function fewestPlaces(grid: Grid): readonly Place[] {
  let fewest = placesFor(grid, longestLeft(grid));
  for (const ship of grid.loose) {
    const places = placesOver(grid, ship);
    if (places.length < fewest.length) fewest = places;
  }
  return fewest;
}

/** The place whose lines most need ships. Trying it first finds a solution sooner. */
function likeliest({ layout, missing, open }: Grid, places: readonly Place[]): Place {
  const need = ({ squares }: Place) =>
    squares
      .flatMap((square) => layout.lanesAt[square])
      .reduce((product, { id }) => product * (open[id] ? missing[id] / open[id] : 1), 1);
  const needs = places.map(need);
  return places[needs.indexOf(Math.max(...needs))];
}

/** Lays a ship or strikes that place off, and lets the rules do the rest. It looks at `budget` positions at most. */
export function search(start: Grid, wanted: number, budget: number): Findings {
  const solutions = new Map<string, Mark[]>();
  const waiting = [start.copy()];
  let fault: Fault | null = null;
  let work = 0;
  for (; work < budget && solutions.size < wanted; work++) {
    const grid = waiting.pop();
    if (!grid) break;
    const deadEnd = settle(grid, EVERY_FIT);
    if (deadEnd) fault ??= deadEnd;
    else if (grid.isFilled) solutions.set(grid.marks.join(), grid.marks);
    else {
      const place = likeliest(grid, fewestPlaces(grid));
      const laid = grid.copy();
      spread(laid, [
        { targets: place.squares, mark: 'ship' },
        { targets: place.around, mark: 'water' },
      ]);
      grid.places = grid.places.filter((other) => other !== place);
      waiting.push(grid, laid);
    }
  }
  const isSure = solutions.size === wanted || waiting.length === 0;
  return { solutions: [...solutions.values()], isSure, work, fault };
}
