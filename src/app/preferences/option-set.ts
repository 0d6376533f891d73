import { Format, isRecord } from '../core/format';
import { PLATFORM_WORDS } from '../platform/words';

/** Option values by name. */
export type Values = Readonly<Record<string, unknown>>;

type Check = (data: unknown) => boolean;

/** Some options, as their owner describes them. A name is unique among all sets. */
export interface OptionSet<Options extends object = object> {
  readonly defaults: Options;
  readonly checks: { readonly [Name in keyof Options]: Check };
  /** Mends values that are each valid but do not go together. */
  mend?(options: Options): Options;
}

export const namesIn = ({ defaults }: OptionSet): string[] => Object.keys(defaults);

/** Fills in the defaults of what the player has not chosen. */
export const resolve = (sets: readonly OptionSet[], chosen: Values): Values =>
  sets.reduce((values, set) => {
    const filled = { ...set.defaults, ...values };
    return { ...filled, ...set.mend?.(filled) };
  }, chosen);

export const changedNames = (before: Values, after: Values): string[] =>
  Object.keys(after).filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]));

const without = (values: Values, names: readonly string[]): Values =>
  Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));

/** What the player has chosen. Values that no set claims are kept: their game has not loaded yet. */
export const settingsFormat = (sets: readonly OptionSet[]): Format<Values> => ({
  key: 'settings',
  version: 1,
  label: PLATFORM_WORDS.phrase((words) => words.settings),
  empty: {},
  write: (chosen) => chosen,
  read(data, faults) {
    if (!isRecord(data)) {
      faults.push('data');
      return {};
    }
    const bad = sets
      .flatMap(({ checks }) => Object.entries(checks as Record<string, Check>))
      .flatMap(([name, check]) => (name in data && !check(data[name]) ? name : []));
    const good = without(data, bad);
    const clashing = changedNames(resolve(sets, good), good);
    faults.push(...bad, ...clashing);
    return without(good, clashing);
  },
});
