import { Injectable } from '@angular/core';
import { Subject } from 'rxjs';
import type { Cue } from './score';

/** What there is to be heard. The code that listens is loaded only once sounds are turned on. */
@Injectable({ providedIn: 'root' })
export class Sounds {
  readonly cues$ = new Subject<Cue>();

  play(cue: Cue): void {
    this.cues$.next(cue);
  }
}
