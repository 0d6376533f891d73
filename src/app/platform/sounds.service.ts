import { Injectable } from '@angular/core';

/** Each sound is a run of notes, in hertz. */
const TUNES = {
  flip: [520],
  miss: [260, 195],
  hit: [520, 780],
  sunk: [780, 585, 390],
  edge: [130],
  win: [523, 659, 784, 1047],
} as const;
const NOTE_SECONDS = 0.11;

export type Sound = keyof typeof TUNES;

@Injectable({ providedIn: 'root' })
export class Sounds {
  private audio?: AudioContext;

  isOn = false;

  play(sound: Sound): void {
    if (!this.isOn || typeof AudioContext === 'undefined') return;
    const audio = (this.audio ??= new AudioContext());
    // Safari suspends audio when the tab has been in the background.
    void audio.resume();
    TUNES[sound].forEach((frequency, index) => {
      const start = audio.currentTime + index * NOTE_SECONDS;
      const note = new OscillatorNode(audio, { type: 'triangle', frequency });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(0.2, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + NOTE_SECONDS);
    });
  }
}
