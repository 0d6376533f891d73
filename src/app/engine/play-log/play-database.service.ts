import { inject, Injectable, InjectionToken, OnDestroy } from '@angular/core';
import { IDBPDatabase, openDB } from 'idb';
import { isPlay, Play } from './play';

export const DATABASE_NAME = new InjectionToken('database name', { factory: () => 'gridplay' });

/** Anything may be found in either store. `damaged` holds what could not be read as a play. */
interface Schema {
  plays: { key: string; value: unknown };
  damaged: { key: number; value: unknown };
}

/** Works out a play's new record from the one that is there, if any. */
export interface Change {
  readonly key: string;
  apply(known: Play | undefined): Play | undefined;
}

export type KeyRange = readonly [first: string, last: string];

export const keyOf = ({ game, id }: Pick<Play, 'game' | 'id'>): string => `${game}/${id}`;

/** Plays in IndexedDB, a record each. Every method is one transaction, and rejects if that fails. */
@Injectable({ providedIn: 'root' })
export class PlayDatabase implements OnDestroy {
  private readonly name = inject(DATABASE_NAME);
  private connection?: Promise<IDBPDatabase<Schema>>;

  async change(changes: readonly Change[], damaged: readonly unknown[] = []): Promise<void> {
    const transaction = (await this.open()).transaction(['plays', 'damaged'], 'readwrite');
    const [plays, aside] = [transaction.objectStore('plays'), transaction.objectStore('damaged')];
    await Promise.all([
      ...damaged.map((entry) => aside.add(entry)),
      ...changes.map(async ({ key, apply }) => {
        const known = await plays.get(key);
        const play = apply(isPlay(known) ? known : undefined);
        if (play && play !== known) await plays.put(play, key);
      }),
      transaction.done,
    ]);
  }

  /** A record that cannot be read is passed over, and left where it is. */
  async all(range?: KeyRange): Promise<Play[]> {
    return (await (await this.open()).getAll('plays', range && IDBKeyRange.bound(...range))).filter(
      isPlay,
    );
  }

  async replace(plays: readonly Play[]): Promise<void> {
    const { store, done } = (await this.open()).transaction('plays', 'readwrite');
    await Promise.all([store.clear(), ...plays.map((play) => store.put(play, keyOf(play))), done]);
  }

  ngOnDestroy(): void {
    this.close();
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    return (this.connection ??= openDB<Schema>(this.name, 1, {
      upgrade(database) {
        database.createObjectStore('plays');
        database.createObjectStore('damaged', { autoIncrement: true });
      },
      // Lets a later release upgrade it, and opens it afresh if the browser has closed it.
      blocking: () => this.close(),
      terminated: () => this.close(),
    }).catch((error: unknown) => {
      this.connection = undefined;
      throw error;
    }));
  }

  private close(): void {
    this.connection?.then((database) => database.close()).catch(() => undefined);
    this.connection = undefined;
  }
}
