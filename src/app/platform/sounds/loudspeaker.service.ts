import { inject, Injectable, InjectionToken } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Announcer } from '../announcer.service';
import { onWindow } from '../on-window';
import { lengthOf } from './note';
import { Cue, isAnswer, scoreOf } from './score';
import { synthesize } from './synthesize';

/** Gives where sound goes, or null in a browser that has no Web Audio. */
export const AUDIO_OUTPUT = new InjectionToken<() => AudioNode | null>('audio output', {
  factory() {
    let audio: AudioContext | undefined;
    return () => {
      if (typeof AudioContext === 'undefined') return null;
      audio ??= new AudioContext();
      // Safari suspends audio when the tab has been in the background.
      void audio.resume();
      return audio.destination;
    };
  },
});

/** Plays one sound at a time. A message waits for it, and any key or tap cuts it off. */
@Injectable({ providedIn: 'root' })
export class Loudspeaker {
  private readonly announcer = inject(Announcer);
  private readonly output = inject(AUDIO_OUTPUT);
  private playing: AudioNode[] = [];
  /** By the page's clock: that of the audio stands still where there is no device. */
  private silentAt = 0;

  constructor() {
    onWindow('keydown', 'pointerdown')
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.hush());
  }

  /** The volume is in percent. */
  play(cue: Cue, volume: number): void {
    const output = this.output();
    if (!output) return;
    if (!isAnswer(cue)) this.hush();
    const notes = scoreOf(cue);
    const waitMs = Math.max(0, this.silentAt - performance.now());
    // Squared, so that each step of the slider sounds about as large as the next.
    const master = new GainNode(output.context, { gain: (volume / 100) ** 2 });
    master.connect(output);
    synthesize(notes, master, output.context.currentTime + waitMs / 1000);
    this.playing.push(master);
    this.holdSpeechUntil(performance.now() + waitMs + 1000 * lengthOf(notes));
  }

  private hush(): void {
    for (const node of this.playing.splice(0)) node.disconnect();
    this.holdSpeechUntil(0);
  }

  private holdSpeechUntil(time: number): void {
    this.silentAt = time;
    this.announcer.region.heldUntil = time;
  }
}
