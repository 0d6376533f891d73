import { inject, Injectable } from '@angular/core';
import { Voices } from '../../platform/voices.service';
import { SettingsService } from '../../preferences/settings.service';

/** Speaks in the chosen voice. With no voice on the device it is silent: the default may be remote. */
@Injectable({ providedIn: 'root' })
export class Speaker {
  private readonly voices = inject(Voices);
  private readonly settings = inject(SettingsService);
  /** The last message, until it ends. */
  private message?: SpeechSynthesisUtterance;

  /** A message waits its turn, and only the player cuts it off. */
  sayMessage(text: string): void {
    const utterance = (this.message = this.speak(text));
    for (const type of ['end', 'error']) {
      utterance?.addEventListener(type, () => {
        if (this.message === utterance) this.message = undefined;
      });
    }
  }

  /** Where focus is replaces where it was. */
  sayFocus(text: string): void {
    if (!this.message) this.hush();
    this.speak(text);
  }

  hush(): void {
    this.message = undefined;
    this.voices.synthesis?.cancel();
  }

  private speak(text: string): SpeechSynthesisUtterance | undefined {
    const { voice: name, speechRate } = this.settings.current;
    const voice = this.voices.pick(name);
    if (!voice) return undefined;
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = voice;
    // Android goes by the language alone.
    utterance.lang = voice.lang;
    utterance.rate = speechRate / 100;
    this.voices.synthesis?.speak(utterance);
    return utterance;
  }
}
