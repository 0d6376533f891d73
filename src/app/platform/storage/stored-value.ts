import { BehaviorSubject, Observable } from 'rxjs';
import { Format, parseJson, unwrap, wrap } from '../../core/format';

export type Trouble = 'cannot-save' | 'damaged' | 'newer';

/** A value that is kept in `localStorage`, and in memory alone where that fails. */
export class StoredValue<T> {
  private readonly subject: BehaviorSubject<T>;
  private lastText: string | null = null;
  /** What is stored must not be overwritten: it is newer than we are, or the only damaged copy. */
  private locked = false;

  readonly key: string;
  readonly value$: Observable<T>;

  constructor(
    readonly format: Format<T>,
    private readonly report: (trouble: Trouble) => void,
  ) {
    this.key = `gridplay.${format.key}`;
    this.subject = new BehaviorSubject(format.empty);
    this.value$ = this.subject.asObservable();
    this.refresh();
  }

  get value(): T {
    return this.subject.value;
  }

  get isLocked(): boolean {
    return this.locked;
  }

  /** Changes the freshest stored value, so that another tab's work is built on, not erased. */
  update(change: (value: T) => T): void {
    this.refresh();
    const value = change(this.value);
    this.save(value);
    this.subject.next(value);
  }

  /** Takes up what another tab or an import has written. */
  refresh(): void {
    const text = this.load();
    if (text === this.lastText) return;
    this.lastText = text;
    this.locked = false;
    if (text === null) return;
    const reading = unwrap(this.format, parseJson(text));
    if (reading === 'newer') {
      this.locked = true;
      this.report('newer');
      return;
    }
    if (reading.faults.length > 0) {
      this.locked = !this.put(`gridplay.damaged.${this.format.key}.${Date.now()}`, text);
      this.save(reading.value);
      this.report('damaged');
    }
    this.subject.next(reading.value);
  }

  private load(): string | null {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  private save(value: T): void {
    if (this.locked) return;
    const text = JSON.stringify(wrap(this.format, value));
    if (this.put(this.key, text)) this.lastText = text;
  }

  private put(key: string, text: string): boolean {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch {
      this.report('cannot-save');
      return false;
    }
  }
}
