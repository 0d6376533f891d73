import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { injectWords } from '../../platform/language.service';
import { Voices } from '../../platform/voices.service';
import { MAX_SPEECH_RATE, MIN_SPEECH_RATE, MIN_VOLUME } from '../../preferences/preferences';
import { ChoiceField } from './choice-field';
import { OptionsDraft } from './options-draft';
import { SelectField } from './select-field';
import { SliderField } from './slider-field';
import { OPTIONS_WORDS } from './words';

/** What is said and sounded. Speak aloud is previewed, so a voice is heard as it is chosen. */
@Component({
  selector: 'app-speech-section',
  imports: [ChoiceField, MatCheckbox, SelectField, SliderField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './speech-section.html',
  styleUrls: ['./section.scss', './speech-section.scss'],
})
export class SpeechSection {
  protected readonly words = injectWords(OPTIONS_WORDS);
  protected readonly draft = inject(OptionsDraft);
  protected readonly voices = inject(Voices);
  protected readonly voiceChoices = computed(() =>
    [...this.voices.usable().keys()].map((name) => ({ value: name, name })),
  );
  protected readonly limits = { MIN_SPEECH_RATE, MAX_SPEECH_RATE, MIN_VOLUME };
}
