import { inject, Injectable } from '@angular/core';
import { randomId } from '../../platform/random-seed';
import { BrowserStorage } from '../../platform/storage/browser-storage.service';
import { Texts } from '../../platform/storage/store.service';
import { Waits } from '../../platform/waits.service';
import { Entry } from './journal.service';
import { keyOf, Play } from './play';
import { PlayLog, withEntries } from './play-log.service';
import { isReceipt, Receipt, RECEIPT_KEY } from './receipt';
import { Records } from './records';

/** Changes the play log wholesale, for Clear, Reset stars and Import. */
@Injectable({ providedIn: 'root' })
export class PlayReplacer {
  private readonly log = inject(PlayLog);
  private readonly storage = inject(BrowserStorage);
  private readonly waits = inject(Waits);

  /** Drops some plays, adds others and stores the texts. It does all of that or none, and tells which. */
  async replace(
    isDropped: (play: Play) => boolean,
    added: readonly Play[] = [],
    texts: Texts = {},
  ): Promise<boolean> {
    const id = randomId();
    let isSent = false;
    const change = async (records: Records, entries: readonly Entry[]): Promise<Receipt> => {
      if (!this.log.settle(await records.get(RECEIPT_KEY)))
        throw new Error('An import is unfinished.');
      const stored = await records.plays();
      const kept = [...withEntries(stored, entries).values()].filter((play) => !isDropped(play));
      // A go at a level can be in both, if it was begun here and won elsewhere.
      const plays = withEntries(added, [{ plays: kept }]);
      const keys = new Set([...stored.map(keyOf), ...plays.keys()]);
      await records.inBatches([...keys], (key) => records.put(key, plays.get(key)));
      await records.inBatches(
        entries.flatMap(({ damaged = [] }) => damaged),
        (each) => records.setAside(each),
      );
      const before = Object.fromEntries(
        Object.keys(texts).map((key) => [key, this.storage.read(key)]),
      );
      const receipt = { id, taken: entries.map(({ key }) => key), texts, before };
      await records.put(RECEIPT_KEY, receipt);
      isSent = true;
      return receipt;
    };
    const changing = this.log.attempt('readwrite', change, this.waits.left$);
    // To stop waiting calls the change off, unless it is too late: only the database can tell.
    void this.waits.show(changing);
    // A commit that gave no answer may have gone through.
    const receipt =
      (await changing) ??
      (isSent && (await this.log.attempt('readonly', (records) => records.get(RECEIPT_KEY))));
    if (!isReceipt(receipt) || receipt.id !== id) return false;
    this.log.settle(receipt);
    this.log.tellOfChange();
    return true;
  }
}
