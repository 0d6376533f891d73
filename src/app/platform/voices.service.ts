import { inject, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { EMPTY, fromEvent, tap } from 'rxjs';
import { Clock } from './clock.service';
import { LanguageService } from './language.service';
import { likeliest, voicesFor } from './voice-choice';

/** No voice is slower than this at its own rate, or takes longer to start. */
const MS_PER_CHARACTER = 110;
const START_MS = 1500;

/** The voices that can speak the page without sending its text anywhere. */
@Injectable({ providedIn: 'root' })
export class Voices {
  private readonly language = inject(LanguageService).current;
  private readonly clock = inject(Clock);
  /** Some browsers have none. */
  private readonly synthesis = window.speechSynthesis as SpeechSynthesis | undefined;
  /** The list is empty until this event. */
  readonly changed$ = this.synthesis ? fromEvent(this.synthesis, 'voiceschanged') : EMPTY;

  private local: readonly SpeechSynthesisVoice[] = [];
  private readonly lastChange = toSignal(this.changed$.pipe(tap(() => (this.local = []))));
  /** WebKit may never report an end, so speech also counts as over once it has had its time. */
  private dueAt = 0;

  get isSpeaking(): boolean {
    return this.clock.now() < this.dueAt && !!this.synthesis?.speaking;
  }

  /** Those on the device, in the page's language, by name. A template that reads it is kept up to date. */
  usable(): Map<string, SpeechSynthesisVoice> {
    this.lastChange();
    if (this.local.length === 0)
      this.local = this.synthesis?.getVoices().filter(({ localService }) => localService) ?? [];
    return voicesFor(this.language().code, this.local);
  }

  /** That name if its voice is usable, or else the likeliest that is. */
  pick(name: string | null): string | undefined {
    const voices = this.usable();
    return name !== null && voices.has(name)
      ? name
      : likeliest(this.language().code, voices, navigator.languages);
  }

  /** With no voice on the device it is silent, since the default may be remote. The rate is in percent. */
  speak(text: string, name: string | null, rate: number): SpeechSynthesisUtterance | undefined {
    const voice = this.usable().get(this.pick(name) ?? '');
    if (!voice) return undefined;
    // Speech that never ended would keep this waiting.
    if (!this.isSpeaking && this.synthesis?.speaking) this.hush();
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = voice;
    // Android goes by the language alone.
    utterance.lang = voice.lang;
    utterance.rate = rate / 100;
    const from = this.isSpeaking ? this.dueAt : this.clock.now() + START_MS;
    this.dueAt = from + (text.length * MS_PER_CHARACTER) / utterance.rate;
    this.synthesis?.speak(utterance);
    return utterance;
  }

  hush(): void {
    this.dueAt = 0;
    this.synthesis?.cancel();
  }
}
