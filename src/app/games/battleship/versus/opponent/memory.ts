/*
 * Each habit is judged by how well it would have foretold each past fleet from the fleets before
 * it, so one that merely fits noise earns no trust. After every battle some trust goes back to where
 * it began. That allows for a player who changes, and keeps "anywhere" in play however long a habit
 * has held. This is Bayes' rule for a player who has a fixed chance to take up a new habit.
 */
import type { Layout } from '../../rules';
import { Sea } from '../sea';
import { habitsIn } from './habits';
import { Place, placesOf } from './places';
import { anywhere, Style } from './styles';

const CHANCE_OF_CHANGE = 0.15;

const likelihood = (fleet: readonly Place[], styles: readonly Style[]): number =>
  styles.reduce(
    (sum, { weight, chanceOf }) =>
      sum + fleet.reduce((product, place) => product * chanceOf(place), weight),
    0,
  );

/** The styles to expect of a player who placed these fleets, oldest first. */
export function stylesAfter(sea: Sea, layouts: readonly Layout[]): Style[] {
  if (layouts.length === 0) return [anywhere(sea)];

  const habits = habitsIn(sea);
  const past = placesOf(sea, layouts);
  let trusts = habits.map(({ trust }) => trust);
  past.forEach((fleet, battle) => {
    const before = past.slice(0, battle);
    const earned = habits.map(
      ({ expect }, habit) => trusts[habit] * likelihood(fleet, expect(before)),
    );
    const total = earned.reduce((sum, trust) => sum + trust);
    trusts = habits.map(
      ({ trust }, habit) =>
        CHANCE_OF_CHANGE * trust + ((1 - CHANCE_OF_CHANGE) * earned[habit]) / total,
    );
  });
  return habits.flatMap(({ expect }, habit) =>
    expect(past).map(({ weight, chanceOf }) => ({ weight: weight * trusts[habit], chanceOf })),
  );
}
