import { Name, Stop } from './stop';

/** More stops than this in one loop are split into runs. */
const LONGEST_LOOP = 12;
/** A group this small is quicker to step through than its inner groups are to enter. */
const SHORT_LOOP = 8;

/** It is the one stop that has neither `act` nor `inside`. */
export const wayBack = ({ anchor, kind, outlined }: Stop): Stop => ({
  anchor,
  kind: `back from ${kind}`,
  outlined,
  name: (words) => words.back,
});

/** A group, with a way back out at its end. One stop alone needs no group. */
export function groupOf(
  anchor: Element,
  kind: string,
  name: Name,
  stops: Stop[],
  outlined = stops.flatMap((stop) => stop.outlined),
): Stop[] {
  if (stops.length < 2) return stops;
  const group = { anchor, kind, name, outlined };
  return [{ ...group, inside: [...stops, wayBack(group)] }];
}

export const ungrouped = (stops: readonly Stop[]): Stop[] =>
  stops.flatMap((stop) =>
    stop.kind === 'group' && stop.inside ? ungrouped(stop.inside.slice(0, -1)) : stop,
  );

export function flatIfShort(stops: Stop[]): Stop[] {
  const flat = ungrouped(stops);
  return flat.length <= SHORT_LOOP ? flat : stops;
}

/** Runs as long as the square root of the whole give the fewest steps. */
export function runsOf<T>(items: readonly T[]): T[][] {
  const length = items.length > LONGEST_LOOP ? Math.ceil(Math.sqrt(items.length)) : 1;
  return items.flatMap((_, index) => (index % length ? [] : [items.slice(index, index + length)]));
}

/** Stops that wrap, split where they do, so that a frame goes around just its own. */
export function linesOf(stops: readonly Stop[]): Stop[][] {
  const lines = new Map<number, Stop[]>();
  for (const stop of stops) {
    const top = Math.round(stop.anchor.getBoundingClientRect().top);
    lines.set(top, [...(lines.get(top) ?? []), stop]);
  }
  return [...lines.values()];
}
