import { DestroyRef, inject, Injectable, signal } from '@angular/core';
import { LanguageService } from './language.service';

const languageOf = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];

/** The voices that can speak the page without sending its text anywhere. */
@Injectable({ providedIn: 'root' })
export class Voices {
  private readonly language = inject(LanguageService).current;
  /** Some browsers have none. */
  readonly synthesis = window.speechSynthesis as SpeechSynthesis | undefined;

  private readonly changes = signal(0);
  private local?: readonly SpeechSynthesisVoice[];

  constructor() {
    // The list is empty until this event.
    const onChange = () => {
      this.local = undefined;
      this.changes.update((count) => count + 1);
    };
    this.synthesis?.addEventListener('voiceschanged', onChange);
    inject(DestroyRef).onDestroy(() =>
      this.synthesis?.removeEventListener('voiceschanged', onChange),
    );
  }

  /** Those on the device, in the page's language. A template that reads it is kept up to date. */
  usable(): SpeechSynthesisVoice[] {
    this.changes();
    if (!this.local?.length)
      this.local = this.synthesis?.getVoices().filter(({ localService }) => localService) ?? [];
    const language = this.language().code;
    return this.local.filter(({ lang }) => languageOf(lang) === language);
  }

  /** The voice of that name if it is usable, or else the likeliest that is. */
  pick(name: string | null): SpeechSynthesisVoice | undefined {
    const voices = this.usable();
    return (
      voices.find((voice) => voice.name === name) ??
      voices.find((voice) => voice.default) ??
      voices.find(({ lang }) => lang === navigator.language) ??
      voices.at(0)
    );
  }
}
