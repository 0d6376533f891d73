import { inject, Injectable } from '@angular/core';
import { Size, Square } from '../board/geometry';
import { Loader } from './loader.service';
import type { Synthesizer } from './synthesizer';
import type { Ground, Sound } from './tunes';

export type { Sound };

const loadSynthesizer = () => import('./synthesizer');

/** Its code loads when sounds are turned on. A sound that comes sooner is dropped, not played late. */
@Injectable({ providedIn: 'root' })
export class Sounds {
  private readonly loader = inject(Loader);
  private loading?: Promise<unknown>;
  private synthesizer?: Synthesizer;
  private isWanted = false;

  set isOn(isOn: boolean) {
    this.isWanted = isOn;
    if (!isOn) return;
    this.loading ??= this.loader.load(loadSynthesizer).then((code) => {
      if (code) this.synthesizer = new code.Synthesizer();
    });
  }

  play(sound: Sound): void {
    if (this.isWanted) this.synthesizer?.play(sound);
  }

  playCursor(size: Size, square: Square, ground: Ground): void {
    if (this.isWanted) this.synthesizer?.playCursor(size, square, ground);
  }
}
