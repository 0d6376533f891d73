import { Injectable } from '@angular/core';
import { Size, Square } from '../board/geometry';
import { cursorTune, Ground, Sound, Tune, tuneOf } from './tunes';

export type { Sound };

/** Plays tunes through Web Audio. */
@Injectable({ providedIn: 'root' })
export class Sounds {
  isOn = false;
  private audio?: AudioContext;

  play(sound: Sound): void {
    this.perform(tuneOf(sound));
  }

  playCursor(size: Size, square: Square, ground: Ground): void {
    this.perform(cursorTune(size, square, ground));
  }

  private perform({ notes, noteSeconds, wave, volume, pan }: Tune): void {
    if (!this.isOn || typeof AudioContext === 'undefined') return;
    const audio = (this.audio ??= new AudioContext());
    // Safari suspends audio when the tab has been in the background.
    void audio.resume();
    const panner = new StereoPannerNode(audio, { pan });
    panner.connect(audio.destination);
    notes.forEach((frequency, index) => {
      const start = audio.currentTime + index * noteSeconds;
      const note = new OscillatorNode(audio, { type: wave, frequency });
      const fade = new GainNode(audio);
      fade.gain.setValueAtTime(volume, start);
      fade.gain.exponentialRampToValueAtTime(0.001, start + noteSeconds);
      note.connect(fade).connect(panner);
      note.start(start);
      note.stop(start + noteSeconds);
    });
  }
}
