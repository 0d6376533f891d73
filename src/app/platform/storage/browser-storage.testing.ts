import { Subject } from 'rxjs';
import { BrowserStorage } from './browser-storage.service';

/** One `localStorage` for every tab. A tab hears of another's writes only at `tellTabs`. */
export class FakeStorage implements BrowserStorage {
  readonly changed$ = new Subject<void>();
  entries: Readonly<Record<string, string>> = {};
  /** When it is full, a text can still be replaced by one that is no longer. */
  trouble: 'blocked' | 'full' | 'read-only' | null = null;

  read(key: string): string | null {
    return this.trouble === 'blocked' ? null : (this.entries[key] ?? null);
  }

  keys(): string[] {
    return this.trouble === 'blocked' ? [] : Object.keys(this.entries);
  }

  write(key: string, text: string | null): boolean {
    const { [key]: before = '', ...others } = this.entries;
    if (this.trouble && (this.trouble !== 'full' || (text ?? '').length > before.length))
      return false;
    this.entries = text === null ? others : { ...others, [key]: text };
    return true;
  }

  /** Takes keys as the browser has them. */
  fill(sample: Record<string, string>): void {
    for (const [key, text] of Object.entries(sample))
      this.write(key.replace('gridplay.', ''), text);
  }

  tellTabs(): void {
    this.changed$.next();
  }
}
