import { Translation } from '../../core/language';

/** It takes its language when it is shown. */
export type Name = (words: Translation['scanning']) => string;

/** A place where the highlight stops: a control, a group of stops, or an action of the scan's own. */
export interface Stop {
  /** With `kind`, it finds the same stop in a later reading of the page. */
  readonly anchor: Element;
  readonly kind: string;
  /** What the highlight goes around. With nothing, it shows the name alone. */
  readonly outlined: readonly Element[];
  /** The control that takes focus. With none, the highlight does, under `name`. */
  readonly control?: HTMLElement;
  readonly name?: Name;
  readonly inside?: readonly Stop[];
  /** After it is chosen, the scan goes on from here and not from the top. */
  readonly keepsPlace?: boolean;
  readonly act?: () => void;
  /** What to say after `act`, where no message will. */
  readonly outcome?: () => string;
}

/** A stop, the stops that it takes turns with, and the group that they are in. */
export interface Place {
  readonly stop: Stop;
  readonly loop: readonly Stop[];
  readonly group?: Stop;
}

export const isSame = (a: Stop, b: Stop) => a.anchor === b.anchor && a.kind === b.kind;

export function find(
  loop: readonly Stop[],
  isWanted: (stop: Stop) => boolean,
  group?: Stop,
): Place | undefined {
  for (const stop of loop) {
    const place = isWanted(stop) ? { stop, loop, group } : find(stop.inside ?? [], isWanted, stop);
    if (place) return place;
  }
  return undefined;
}
