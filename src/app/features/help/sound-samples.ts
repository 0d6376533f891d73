import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { injectWords } from '../../platform/language.service';
import { Loudspeaker } from '../../platform/sounds/loudspeaker.service';
import { Cue, Ground } from '../../platform/sounds/score';
import { SettingsService } from '../../preferences/settings.service';
import { HELP_WORDS } from './words';

/** The tone of the middle square of a board that is all alike. */
const toneOf = (ground: Ground): Cue => ({
  board: { size: { rows: 3, columns: 3 }, squares: Array.from({ length: 9 }, () => ground) },
  square: 4,
});

type Sample = keyof ReturnType<typeof HELP_WORDS.in>['sounds']['samples'];

const SAMPLES: readonly { readonly name: Sample; readonly cue: Cue }[] = [
  ...(
    [
      ...['toward', 'away', 'splash', 'hit', 'sunk'],
      ...['incomingSplash', 'incomingHit', 'incomingSunk', 'win', 'loss', 'edge'],
    ] as const
  ).map((sound) => ({ name: sound, cue: { sound } })),
  { name: 'work', cue: toneOf({ needsWork: true }) },
  { name: 'urgent', cue: toneOf({ needsWork: true, urgent: true }) },
  { name: 'done', cue: toneOf({ needsWork: false }) },
  { name: 'ship', cue: toneOf({ needsWork: false, spent: true }) },
];

/** A button for each sound. They play even while sounds are off. */
@Component({
  selector: 'app-sound-samples',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <details>
      <summary [textContent]="words().sounds.title"></summary>
      <p [textContent]="words().sounds.about"></p>
      <div>
        @for (sample of samples; track sample.name) {
          <button
            class="button outlined"
            [textContent]="words().sounds.samples[sample.name]"
            (click)="play(sample.cue)"
          ></button>
        }
      </div>
    </details>
  `,
  styleUrl: './sound-samples.scss',
})
export class SoundSamples {
  private readonly loudspeaker = inject(Loudspeaker);
  private readonly settings = inject(SettingsService);
  protected readonly words = injectWords(HELP_WORDS);
  protected readonly samples = SAMPLES;

  protected play(cue: Cue): void {
    this.loudspeaker.play(cue, this.settings.current.volume);
  }
}
