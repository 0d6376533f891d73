import { inject, Injectable, InjectionToken, OnDestroy } from '@angular/core';
import { IDBPDatabase, IDBPTransaction, openDB } from 'idb';
import {
  filter,
  merge,
  NEVER,
  Observable,
  startWith,
  Subject,
  Subscription,
  switchMap,
} from 'rxjs';
import { Clock } from '../../platform/clock.service';
import { Records, Schema } from './records';

export const DATABASE_NAME = new InjectionToken('database name', { factory: () => 'gridplay' });

/** How long the database may go without an answer. Long work is fine while it gets on. */
export const DATABASE_PATIENCE_MS = 8000;
/** A commit gives no sign of getting on, so it is allowed this much more for each record. */
const COMMIT_MS_PER_RECORD = 1;

const STORES = ['plays', 'damaged'] as const;
type Mode = 'readonly' | 'readwrite';

/** IndexedDB, which can refuse, hang or die. */
@Injectable({ providedIn: 'root' })
export class PlayDatabase implements OnDestroy {
  private readonly name = inject(DATABASE_NAME);
  private readonly clock = inject(Clock);
  /** Emits how much longer than usual the next answer may take. Work that is in line waits as long. */
  private readonly answered = new Subject<number>();
  private connection?: Promise<IDBPDatabase<Schema>>;

  /** Does all of the work or, by rejecting, none. Work that is given up on never starts later. */
  transact<T>(
    mode: Mode,
    work: (records: Records) => Promise<T>,
    canceled$: Observable<unknown> = NEVER,
  ): Promise<T> {
    const silence$ = this.answered.pipe(
      startWith(0),
      switchMap((extra) => this.clock.after(DATABASE_PATIENCE_MS + extra)),
    );
    let isCommitting = false;
    const inTime$ = canceled$.pipe(filter(() => !isCommitting));
    const watch = new Subscription();
    const givenUp = new Promise<never>((_, reject) =>
      watch.add(
        merge(silence$, inTime$).subscribe(() => reject(new Error('It has not answered.'))),
      ),
    );
    const attempt = async () => {
      let transaction: IDBPTransaction<Schema, typeof STORES, Mode> | undefined;
      try {
        transaction = (await Promise.race([givenUp, this.open()])).transaction(STORES, mode);
        const records = new Records(transaction, () => this.answered.next(0));
        const working = work(records).then((result) => {
          isCommitting = true;
          this.answered.next(records.written * COMMIT_MS_PER_RECORD);
          return result;
        });
        return (await Promise.race([Promise.all([working, transaction.done]), givenUp]))[0];
      } catch (error) {
        this.close();
        // It throws if the transaction has ended, and the work has failed either way.
        transaction?.abort();
        throw error;
      }
    };
    // On iOS a connection dies in the background, and only its next use shows it.
    return attempt()
      .catch(attempt)
      .finally(() => watch.unsubscribe());
  }

  ngOnDestroy(): void {
    this.close();
  }

  /** With no version, so that a database that a later release has upgraded still opens. */
  private open(): Promise<IDBPDatabase<Schema>> {
    return (this.connection ??= openDB<Schema>(this.name, undefined, {
      upgrade(database) {
        database.createObjectStore('plays');
        database.createObjectStore('damaged', { autoIncrement: true });
      },
      blocking: () => this.close(),
    }));
  }

  private close(): void {
    this.connection?.then((database) => database.close()).catch(() => undefined);
    this.connection = undefined;
  }
}
