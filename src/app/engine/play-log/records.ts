import type { IDBPTransaction } from 'idb';
import { isPlay, Play } from './play';

/** Anything may be found in either store. `damaged` holds what could not be read as a play. */
export interface Schema {
  plays: { key: string; value: unknown };
  damaged: { key: number; value: unknown };
}

export type KeyRange = readonly [first: string, last: string];

/** Records go in batches of this many, so that moves are not kept waiting. */
const BATCH = 500;

/** The database's records, within one transaction. */
export class Records {
  written = 0;

  constructor(
    private readonly transaction: IDBPTransaction<
      Schema,
      readonly ['plays', 'damaged'],
      IDBTransactionMode
    >,
    private readonly onAnswer: () => void,
  ) {}

  get(key: string): Promise<unknown> {
    return this.store.get(key);
  }

  /** A record that cannot be read is passed over, and left where it is. */
  async plays([first, last]: KeyRange = ['', '~']): Promise<Play[]> {
    const plays: Play[] = [];
    for (let from: IDBValidKey | undefined = first; from !== undefined;) {
      const range = IDBKeyRange.bound(from, last, true);
      const [found, keys]: [unknown[], IDBValidKey[]] = await Promise.all([
        this.store.getAll(range, 10 * BATCH),
        this.store.getAllKeys(range, 10 * BATCH),
      ]);
      this.onAnswer();
      plays.push(...found.filter(isPlay));
      from = keys.at(10 * BATCH - 1);
    }
    return plays;
  }

  /** With no value, it deletes the record. */
  async put(key: string, value?: object): Promise<void> {
    this.written++;
    await (value ? this.store.put?.(value, key) : this.store.delete?.(key));
  }

  async setAside(value: unknown): Promise<void> {
    await this.transaction.objectStore('damaged').add?.(value);
  }

  async inBatches<T>(items: readonly T[], work: (item: T) => Promise<unknown>): Promise<void> {
    for (let start = 0; start < items.length; start += BATCH) {
      await Promise.all(items.slice(start, start + BATCH).map(work));
      this.onAnswer();
    }
  }

  private get store() {
    return this.transaction.objectStore('plays');
  }
}
