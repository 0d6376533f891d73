import { BehaviorSubject, distinctUntilChanged, EMPTY, filter, map, Observable } from 'rxjs';
import { StoredValue } from '../platform/storage/stored-value';
import { Types } from './game';
import { WayKind } from './play-log/play';
import { isSameMoment, Progress } from './progress';

/** One saved game. Every change is saved, and every tab shows the same game. */
export interface Slot<T extends Types> {
  readonly way: WayKind;
  readonly progress: Progress<T>;
  readonly progress$: Observable<Progress<T>>;
  readonly changedElsewhere$: Observable<unknown>;
  set(progress: Progress<T>): void;
  refresh(): void;
  /** What its way to play adds to the news of a move. */
  remark?(progress: Progress<T>): string | false;
  /** A new try for Restart to begin, in place of going back in this one. */
  retry?(): Progress<T> | null;
}

/** A game that is never saved. */
export function memorySlot<T extends Types>(way: WayKind, start: Progress<T>): Slot<T> {
  const progress$ = new BehaviorSubject(start);
  return {
    way,
    get progress() {
      return progress$.value;
    },
    progress$,
    changedElsewhere$: EMPTY,
    set: (progress) => progress$.next(progress),
    refresh: () => undefined,
  };
}

export function slotIn<T extends Types, Value>(
  way: WayKind,
  stored: StoredValue<Value>,
  fresh: () => Progress<T>,
  find: (value: Value) => Progress<T> | null | undefined,
  put: (value: Value, progress: Progress<T>) => Value,
): Slot<T> {
  let { origin } = stored;
  let latest: Progress<T> | undefined;
  const current = () => {
    // If the saved game turns out damaged or gone, the one on screen plays on, unless Import took it.
    if (origin !== stored.origin) [origin, latest] = [stored.origin, undefined];
    return (latest = find(stored.value) ?? latest ?? fresh());
  };
  return {
    way,
    get progress() {
      return current();
    },
    progress$: stored.value$.pipe(map(current), distinctUntilChanged()),
    changedElsewhere$: stored.changedElsewhere$.pipe(
      filter((before) => !isSameMoment(find(before) ?? current(), current())),
    ),
    set: (progress) => stored.update((value) => put(value, progress)),
    refresh: () => stored.refresh(),
  };
}
