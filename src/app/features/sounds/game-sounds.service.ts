import { inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { filter, map, merge, skip } from 'rxjs';
import { Loudspeaker } from '../../platform/sounds/loudspeaker.service';
import { Cue } from '../../platform/sounds/score';
import { Sounds } from '../../platform/sounds/sounds.service';
import { Voices } from '../../platform/voices.service';
import { SettingsService } from '../../preferences/settings.service';

/** Half the volume is 12 dB less. */
const UNDER_SPEECH = 0.5;

/** Plays what happens in a game, while sounds are on. */
@Injectable({ providedIn: 'root' })
export class GameSounds {
  private readonly loudspeaker = inject(Loudspeaker);
  private readonly settings = inject(SettingsService);
  private readonly voices = inject(Voices);

  constructor() {
    const { settings } = this;
    // Options previews the volume, so each step of its slider is heard.
    const sample$ = settings
      .watch(() => settings.current.volume)
      .pipe(
        skip(1),
        filter(() => settings.isPreviewing(['volume'])),
        map((): Cue => ({ sound: 'toward' })),
      );
    merge(inject(Sounds).cues$, sample$)
      .pipe(takeUntilDestroyed())
      .subscribe((cue) => this.play(cue));
  }

  private play(cue: Cue): void {
    const { sounds, volume } = this.settings.current;
    const { isSpeaking } = this.voices;
    if (sounds) this.loudspeaker.play(cue, isSpeaking ? volume * UNDER_SPEECH : volume);
  }
}
