import { inject, Injectable } from '@angular/core';
import { Observable, of, switchMap } from 'rxjs';
import { Clock } from '../../platform/clock.service';
import { Voices } from '../../platform/voices.service';

/** The time to act on the last word. */
const AFTER_SPEECH_MS = 500;
const LISTEN_MS = 100;

/** Times the steps for one switch. */
@Injectable({ providedIn: 'root' })
export class Pacer {
  private readonly clock = inject(Clock);
  private readonly voices = inject(Voices);

  /** Emits once, when a step is due. It lets Speak aloud finish first. */
  nextStep(milliseconds: number): Observable<unknown> {
    return this.clock
      .after(milliseconds)
      .pipe(switchMap(() => (this.voices.isSpeaking ? this.afterSpeech() : of(null))));
  }

  private afterSpeech(): Observable<unknown> {
    return this.voices.isSpeaking
      ? this.clock.after(LISTEN_MS).pipe(switchMap(() => this.afterSpeech()))
      : this.clock.after(AFTER_SPEECH_MS);
  }
}
