import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ChoiceField } from '../../../features/options/choice-field';
import { OptionsDraft } from '../../../features/options/options-draft';
import { injectWords } from '../../../platform/language.service';
import { SONAR } from '../game';
import { SIDES } from '../puzzle';
import { SONAR_WORDS } from '../words';
import { SONAR_OPTIONS_WORDS } from './words';

@Component({
  selector: 'app-sonar-options',
  imports: [ChoiceField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <app-choice-field
      [label]="words().size"
      [choices]="sizes"
      [value]="'' + options().side"
      (changed)="draft.change({ side: +$event })"
    />
    <app-choice-field
      [label]="words().grade"
      [choices]="gameWords().grades"
      [value]="options().grade"
      (changed)="draft.change({ grade: $event })"
    />
    <p [textContent]="words().needs[options().grade]"></p>
  `,
})
export class SonarOptions {
  protected readonly words = injectWords(SONAR_OPTIONS_WORDS);
  protected readonly gameWords = injectWords(SONAR_WORDS);
  protected readonly draft = inject(OptionsDraft);
  protected readonly options = this.draft.valuesOf(SONAR.options);
  protected readonly sizes = Object.fromEntries(SIDES.map((side) => [side, `${side}x${side}`]));
}
