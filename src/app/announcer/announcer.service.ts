import { LiveAnnouncer } from '@angular/cdk/a11y';
import { inject, Injectable, signal } from '@angular/core';

const LOG_LENGTH = 50;
/** Time for a screen reader to pick up a message before the live region is rewritten. */
const PICKUP_MS = 150;

/** Says one short message for each action, shows it, and keeps it for reading back. */
@Injectable({ providedIn: 'root' })
export class Announcer {
  private readonly live = inject(LiveAnnouncer);
  private readonly shownText = signal('');
  private readonly entries = signal<readonly { readonly text: string }[]>([]);
  private undelivered: string[] = [];
  private padded = false;

  readonly shown = this.shownText.asReadonly();
  /** Newest first. */
  readonly log = this.entries.asReadonly();

  /** In fast play a message replaces one that is not yet spoken, unless that one is `important`. */
  say(text: string, { important = false, show = true } = {}): void {
    if (show) this.shownText.set(text);
    this.entries.update((entries) => [{ text }, ...entries.slice(0, LOG_LENGTH - 1)]);
    const spoken = this.speak(text);
    if (!important) return;
    this.undelivered.push(text);
    void spoken.then(() => setTimeout(() => this.undelivered.shift(), PICKUP_MS));
  }

  /** Says the last message again, without logging it twice. */
  repeat(otherwise: string): void {
    const text = this.entries().at(0)?.text ?? otherwise;
    this.shownText.set(text);
    void this.speak(text);
  }

  clearShown(): void {
    this.shownText.set('');
  }

  private speak(text: string): Promise<void> {
    const sentences = [...new Set([...this.undelivered, text])].join(' ');
    // Orca stays silent when a live region gets the same text twice, even if cleared in between.
    this.padded = !this.padded;
    return this.live.announce(this.padded ? sentences : `${sentences}\u00a0`);
  }
}
