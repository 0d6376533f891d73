import { inject, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { EMPTY, fromEvent, tap } from 'rxjs';
import { LanguageService } from './language.service';

const languageOf = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];

/** The voices that can speak the page without sending its text anywhere. */
@Injectable({ providedIn: 'root' })
export class Voices {
  private readonly language = inject(LanguageService).current;
  /** Some browsers have none. */
  readonly synthesis = window.speechSynthesis as SpeechSynthesis | undefined;
  /** The list is empty until this event. */
  readonly changed$ = this.synthesis ? fromEvent(this.synthesis, 'voiceschanged') : EMPTY;

  private local: readonly SpeechSynthesisVoice[] = [];
  private readonly lastChange = toSignal(this.changed$.pipe(tap(() => (this.local = []))));

  /** Those on the device, in the page's language. A template that reads it is kept up to date. */
  usable(): SpeechSynthesisVoice[] {
    this.lastChange();
    if (this.local.length === 0)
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
