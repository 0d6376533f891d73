import { inject, Injectable } from '@angular/core';
import { Voices } from '../../platform/voices.service';
import { SettingsService } from '../../preferences/settings.service';

/** Speaks in the chosen voice, and decides what may cut off what. */
@Injectable({ providedIn: 'root' })
export class Speaker {
  private readonly voices = inject(Voices);
  private readonly settings = inject(SettingsService);
  /** The last message, until it ends. */
  private message?: SpeechSynthesisUtterance;
  /** The last message, if there was no voice for it yet, or the page had had no key or tap. */
  private owed = '';

  /** A message waits its turn, and only the player cuts it off. */
  sayMessage(text: string): void {
    const utterance = (this.message = this.speak(text));
    this.owed = utterance ? '' : text;
    const end = (event: Event) => {
      if (this.message !== utterance) return;
      this.message = undefined;
      if ('error' in event && event.error === 'not-allowed') this.owed = text;
    };
    for (const type of ['end', 'error']) utterance?.addEventListener(type, end);
  }

  sayOwed(): void {
    if (this.owed) this.sayMessage(this.owed);
  }

  /** Where focus is replaces where it was. */
  sayFocus(text: string): void {
    if (!this.message || !this.voices.isSpeaking) this.hush();
    this.speak(text);
  }

  hush(): void {
    this.message = undefined;
    this.voices.hush();
  }

  private speak(text: string): SpeechSynthesisUtterance | undefined {
    const { voice, speechRate } = this.settings.current;
    return this.voices.speak(text, voice, speechRate);
  }
}
