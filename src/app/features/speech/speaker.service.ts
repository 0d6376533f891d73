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
  /** The first and the last message that had no voice yet, or came before any key or tap. */
  private owed: string[] = [];

  /** A message waits its turn, and only the player cuts it off. */
  sayMessage(text: string): void {
    const utterance = (this.message = this.speak(text));
    if (!utterance) this.owe(text);
    const end = (event: Event) => {
      if (this.message === utterance) this.message = undefined;
      if ('error' in event && event.error === 'not-allowed') this.owe(text);
    };
    for (const type of ['end', 'error']) utterance?.addEventListener(type, end);
  }

  sayOwed(): void {
    for (const text of this.owed.splice(0)) this.sayMessage(text);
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

  private owe(text: string): void {
    this.owed = [...new Set([this.owed.at(0) ?? text, text])];
  }

  private speak(text: string): SpeechSynthesisUtterance | undefined {
    const { voice, speechRate } = this.settings.current;
    return this.voices.speak(text, voice, speechRate);
  }
}
