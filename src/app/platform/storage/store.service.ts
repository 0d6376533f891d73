import { inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Format, isRecord, parseJson } from '../../core/format';
import { Phrase } from '../../core/language';
import { Notices } from '../notices.service';
import { PLATFORM_WORDS } from '../words';
import { BrowserStorage } from './browser-storage.service';
import { StoredValue, Trouble } from './stored-value';

export const troubleWith = (label: Phrase, trouble: Trouble): Phrase =>
  PLATFORM_WORDS.phrase(({ troubles }, language) => troubles[trouble](label(language)));

/** What is to be stored, by key. */
export type Texts = Readonly<Record<string, string>>;

function originOf(text: string | null): unknown {
  const wrapped = parseJson(text ?? '');
  return isRecord(wrapped) ? wrapped['imported'] : undefined;
}

/** Hands out the one `StoredValue` for each key, keeps them in step with other tabs, and reports. */
@Injectable({ providedIn: 'root' })
export class Store {
  private readonly storage = inject(BrowserStorage);
  private readonly notices = inject(Notices);
  private readonly opened = new Map<string, unknown>();
  private cannotSave = false;

  constructor() {
    this.storage.changed$.pipe(takeUntilDestroyed()).subscribe(() => {
      for (const stored of this.all) stored.refresh();
    });
  }

  open<T>(format: Format<T>): StoredValue<T> {
    if (this.opened.has(format.key)) return this.opened.get(format.key) as StoredValue<T>;
    const stored: StoredValue<T> = new StoredValue<T>(format, this.storage, {
      onTrouble: (trouble) => this.report(format, trouble),
      onWrite: () => this.afterWrite(!stored.isUnsaved),
    });
    this.opened.set(format.key, stored);
    stored.load();
    return stored;
  }

  /** Stores an import's texts, each only once, and tells whether all are stored. */
  replace(texts: Texts): boolean {
    const due = Object.keys(texts).filter(
      (key) => originOf(texts[key]) !== originOf(this.storage.read(key)),
    );
    const isStored = due.every((key) => this.storage.write(key, texts[key]));
    for (const stored of this.all) if (due.includes(stored.key)) stored.load();
    return isStored;
  }

  private get all(): StoredValue<unknown>[] {
    return [...this.opened.values()] as StoredValue<unknown>[];
  }

  private report({ key, label }: Format<unknown>, trouble: Trouble | null): void {
    if (trouble) this.notices.post({ topic: key, text: troubleWith(label, trouble) });
    else this.notices.dismiss(key);
  }

  /** Says once that saving fails. Once a write works again, what was left unsaved follows it. */
  private afterWrite(hasWorked: boolean): void {
    if (hasWorked && this.cannotSave) this.all.find(isWaiting)?.update((value) => value);
    const cannotSave = this.all.some(isWaiting);
    if (!cannotSave) this.notices.dismiss('cannot-save');
    else if (!this.cannotSave)
      this.notices.post({
        topic: 'cannot-save',
        text: PLATFORM_WORDS.phrase((words) => words.cannotSave),
      });
    this.cannotSave = cannotSave;
  }
}

const isWaiting = (stored: StoredValue<unknown>) => stored.isUnsaved && !stored.isLocked;
