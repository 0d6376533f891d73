/*
 * Each habit is judged by how well it would have foretold each past fleet from the fleets before
 * it, so one that merely fits noise earns no trust. After every battle some trust goes back to where
 * it began. That allows for a player who changes, and keeps "anywhere" in play however long a habit
 * has held. This is Bayes' rule for a player who has a fixed chance to take up a new habit.
 */
import type { Layout } from '../../rules';
import { HABITS } from './habits';
import { Place, placesOf } from './places';
import { ANYWHERE, Style } from './styles';

const CHANCE_OF_CHANGE = 0.15;

const likelihood = (fleet: readonly Place[], styles: readonly Style[]): number =>
  styles.reduce(
    (sum, { weight, chanceOf }) =>
      sum + fleet.reduce((product, place) => product * chanceOf(place), weight),
    0,
  );

/** The styles to expect of a player who placed these fleets, oldest first. */
export function stylesAfter(layouts: readonly Layout[]): Style[] {
  if (layouts.length === 0) return [ANYWHERE];

  const past = layouts.map(placesOf);
  let trusts = HABITS.map(({ trust }) => trust);
  past.forEach((fleet, battle) => {
    const before = past.slice(0, battle);
    const earned = HABITS.map(
      ({ expect }, habit) => trusts[habit] * likelihood(fleet, expect(before)),
    );
    const total = earned.reduce((sum, trust) => sum + trust);
    trusts = HABITS.map(
      ({ trust }, habit) =>
        CHANCE_OF_CHANGE * trust + ((1 - CHANCE_OF_CHANGE) * earned[habit]) / total,
    );
  });
  return HABITS.flatMap(({ expect }, habit) =>
    expect(past).map(({ weight, chanceOf }) => ({ weight: weight * trusts[habit], chanceOf })),
  );
}
