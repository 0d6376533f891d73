import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { Voices } from '../../platform/voices.service';
import { MAX_SPEECH_RATE, MIN_SPEECH_RATE } from '../../preferences/preferences';
import { ChoiceField } from './choice-field';
import { OptionsDraft } from './options-draft';
import { SliderField } from './slider-field';
import * as words from './words';

/** What is said and sounded. Speak aloud is previewed, so a voice is heard as it is chosen. */
@Component({
  selector: 'app-speech-section',
  imports: [ChoiceField, MatCheckbox, SliderField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './speech-section.html',
  styleUrls: ['./section.scss', './speech-section.scss'],
})
export class SpeechSection {
  protected readonly draft = inject(OptionsDraft);
  protected readonly voices = inject(Voices);
  protected readonly limits = { MIN_SPEECH_RATE, MAX_SPEECH_RATE };
  protected readonly words = words;
  protected readonly labels = words.LABELS;
}
