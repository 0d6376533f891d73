import { BehaviorSubject, Observable, Subject } from 'rxjs';
import { Format, isRecord, parseJson, unwrap, wrap } from '../../core/format';
import { BrowserStorage } from './browser-storage.service';

/** Why what is stored must not be overwritten: it is newer than we are, or the only damaged copy. */
type Lock = 'newer' | 'damaged';
export type Trouble = Lock | 'setAside';

export interface Watcher {
  /** Null when a lock has lifted. */
  onTrouble(trouble: Trouble | null): void;
  onWrite(): void;
}

/** A value that is kept in the browser's storage, and in memory alone where that fails. */
export class StoredValue<T> {
  private readonly subject: BehaviorSubject<T>;
  private readonly refreshed = new Subject<T>();
  private lastText: string | null = null;
  /** What was stored beside the data, by Import or by a later release. It is written back as it was. */
  private envelope: Record<string, unknown> = {};
  private lock: Lock | null = null;

  readonly value$: Observable<T>;
  /** Emits the value from before, once another tab's change has been taken up. */
  readonly changedElsewhere$ = this.refreshed.asObservable();
  /** The last write found storage blocked or full. */
  isUnsaved = false;

  constructor(
    private readonly format: Format<T>,
    private readonly storage: BrowserStorage,
    private readonly watcher: Watcher,
  ) {
    this.subject = new BehaviorSubject(format.empty);
    this.value$ = this.subject.asObservable();
  }

  get value(): T {
    return this.subject.value;
  }

  get key(): string {
    return this.format.key;
  }

  /** It changes when Import, in any tab, replaces the value. */
  get origin(): unknown {
    return this.envelope['imported'];
  }

  get isLocked(): boolean {
    return this.lock !== null;
  }

  /**
   * Changes the freshest stored value, so that another tab's work is built on, not erased. Tells
   * whether the change was stored.
   */
  update(change: (value: T) => T): boolean {
    this.refresh();
    const value = change(this.value);
    const isStored = this.save(value);
    this.subject.next(value);
    return isStored;
  }

  /** Takes up what another tab has written. */
  refresh(): void {
    if (this.storage.read(this.format.key) === this.lastText) return;
    const before = this.value;
    this.load();
    this.refreshed.next(before);
  }

  /** For a format that has learned new checks. A change that is not yet stored is kept. */
  recheck(): void {
    if (!this.isUnsaved) this.load();
  }

  /** Reads and checks what is stored. Where nothing can be read, the value in memory plays on. */
  load(): void {
    this.lastText = this.storage.read(this.format.key);
    const wrapped = parseJson(this.lastText ?? '');
    const reading = this.lastText === null ? null : unwrap(this.format, wrapped);
    if (reading === null || reading === 'newer') return this.setLock(reading);
    this.envelope = isRecord(wrapped) ? wrapped : {};
    const wasUnsaved = this.isUnsaved;
    this.isUnsaved = false;
    if (reading.faults.length > 0) {
      this.setAside();
      this.save(reading.value);
    } else {
      this.setLock(null);
    }
    this.subject.next(reading.value);
    // Import, or another tab, has written in place of what we could not.
    if (wasUnsaved) this.watcher.onWrite();
  }

  private save(value: T): boolean {
    // There may be room by now.
    if (this.lock === 'damaged') this.setAside();
    if (this.lock) return false;
    const text = JSON.stringify({ ...this.envelope, ...wrap(this.format, value) });
    const isStored = this.storage.write(this.format.key, text);
    if (isStored) this.lastText = text;
    this.isUnsaved = !isStored;
    this.watcher.onWrite();
    return isStored;
  }

  private setAside(): void {
    const isCopied = this.storage.write(`damaged.${this.format.key}.${Date.now()}`, this.lastText);
    this.setLock(isCopied ? null : 'damaged');
    if (isCopied) this.watcher.onTrouble('setAside');
  }

  private setLock(lock: Lock | null): void {
    if (lock !== this.lock) this.watcher.onTrouble(lock);
    this.lock = lock;
  }
}
