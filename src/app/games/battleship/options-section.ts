import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ChoiceField } from '../../features/options/choice-field';
import { OptionsDraft } from '../../features/options/options-draft';
import { injectWords } from '../../platform/language.service';
import { OPTIONS } from './options';
import { BATTLESHIP_WORDS } from './words';

@Component({
  selector: 'app-battleship-options',
  imports: [ChoiceField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <app-choice-field
      [label]="words().fleet"
      [choices]="words().fleets"
      [value]="options().fleet"
      (changed)="draft.change({ fleet: $event })"
    />
  `,
})
export class BattleshipOptions {
  protected readonly words = injectWords(BATTLESHIP_WORDS);
  protected readonly draft = inject(OptionsDraft);
  protected readonly options = this.draft.valuesOf(OPTIONS);
}
