import { Injectable, OnDestroy, signal } from '@angular/core';
import { LiveRegion } from './live-region';

const LOG_LENGTH = 50;

/** Says one short message for each action, shows it, and keeps it for reading back. */
@Injectable({ providedIn: 'root' })
export class Announcer implements OnDestroy {
  private readonly shownText = signal('');
  private readonly entries = signal<readonly { readonly text: string }[]>([]);
  private rest = '';

  readonly region = new LiveRegion();
  readonly shown = this.shownText.asReadonly();
  /** Newest first. */
  readonly log = this.entries.asReadonly();

  /**
   * In fast play a message replaces one that is not yet spoken, unless that one is `important`.
   * The eye, which sees the board, may be shown a `brief` of it.
   * If its first sentence only names a square, it `leadsWithSquare`.
   */
  say(
    text: string,
    { important = false, show = true, brief = text, leadsWithSquare = false } = {},
  ): void {
    this.rest = leadsWithSquare ? text.replace(/^.*?\. /, '') : '';
    if (show) this.shownText.set(brief);
    this.entries.update((entries) => [{ text }, ...entries.slice(0, LOG_LENGTH - 1)]);
    this.region.announce(text, important);
  }

  /** Focus has gone to that square, and has named it already. */
  skipSquare(): void {
    if (this.rest) this.region.announce(this.rest);
    this.rest = '';
  }

  /** Says the last message again, without logging it twice. */
  repeat(otherwise: string): void {
    const text = this.entries().at(0)?.text ?? otherwise;
    this.shownText.set(text);
    this.region.announce(text);
  }

  /** Null once the dialog has closed. */
  speakInside(dialog: Element | null): void {
    this.region.moveInto(dialog);
  }

  /** For the eye alone, ahead of the whole message. */
  show(text: string): void {
    this.shownText.set(text);
  }

  /** Leaves no message to be read back, for when the device changes hands. */
  forget(): void {
    this.clearShown();
    this.entries.set([]);
    this.region.clear();
  }

  clearShown(): void {
    this.shownText.set('');
  }

  ngOnDestroy(): void {
    this.region.remove();
  }
}
