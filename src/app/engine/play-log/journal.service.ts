import { inject, Injectable } from '@angular/core';
import { isRecord, parseJson } from '../../core/format';
import { Clock } from '../../platform/clock.service';
import { randomId } from '../../platform/random-seed';
import { BrowserStorage } from '../../platform/storage/browser-storage.service';
import { isPlay, Play } from './play';
import { PLAYS_KEY, readOldPlays } from './plays-format';

const PREFIX = 'pending.';
const VERSION = 1;
/** Release 2 left plays here, one a line, from a visit on which the log's code did not load. */
const UNRECORDED_KEY = 'unrecorded';

/** News of some plays. If it only `amends`, it is of no effect on a play that has been cleared. */
export interface Entry {
  readonly key: string;
  readonly plays: readonly Play[];
  readonly amends?: boolean;
  readonly damaged?: readonly unknown[];
}

/**
 * What the database has yet to confirm, in `localStorage`, which is written at once. An entry has a
 * key of its own and never changes, so no tab can write over another's.
 */
@Injectable({ providedIn: 'root' })
export class Journal {
  private readonly storage = inject(BrowserStorage);
  private readonly clock = inject(Clock);
  /** What storage has refused to take, or with null to let go of. */
  private readonly refused = new Map<string, string | null>();

  add(play: Play, amends: boolean): void {
    const text = JSON.stringify({ version: VERSION, data: play, amends });
    this.write(`${PREFIX}${play.order}-${randomId()}`, text);
  }

  /** Oldest first. What cannot be read, such as a later release's, is left out and left alone. */
  entries(): Entry[] {
    const keys = new Set([...this.storage.keys(), ...this.refused.keys()]);
    const pending = [...keys].filter((key) => key.startsWith(PREFIX)).sort();
    return [PLAYS_KEY, UNRECORDED_KEY, ...pending].flatMap((key) => {
      const text = this.refused.has(key) ? this.refused.get(key) : this.storage.read(key);
      const found = text && this.read(key, text);
      return found ? { key, ...found } : [];
    });
  }

  drop(keys: readonly string[]): void {
    for (const key of keys) this.write(key, null);
  }

  private read(key: string, text: string): Omit<Entry, 'key'> | null {
    const now = this.clock.now();
    if (key === PLAYS_KEY) return readOldPlays(text, now);
    if (key === UNRECORDED_KEY) {
      const lines = text.split('\n').map(parseJson).filter(isRecord);
      const plays = lines.map((play, index): unknown => ({
        ...play,
        order: now - lines.length + index,
      }));
      return { plays: plays.filter(isPlay) };
    }
    const entry = parseJson(text);
    return isRecord(entry) && entry['version'] === VERSION && isPlay(entry['data'])
      ? { plays: [entry['data']], amends: entry['amends'] === true }
      : null;
  }

  private write(key: string, text: string | null): void {
    if (this.storage.write(key, text)) this.refused.delete(key);
    else this.refused.set(key, text);
  }
}
