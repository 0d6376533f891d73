import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ChoiceField } from '../../features/options/choice-field';
import { OptionsDraft } from '../../features/options/options-draft';
import { OPTIONS } from './options';
import { FLEET_NAMES } from './words';

@Component({
  selector: 'app-battleship-options',
  imports: [ChoiceField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <app-choice-field
      label="Fleet"
      [choices]="fleets"
      [value]="options().fleet"
      (changed)="draft.change({ fleet: $event })"
    />
  `,
})
export class BattleshipOptions {
  protected readonly draft = inject(OptionsDraft);
  protected readonly options = this.draft.valuesOf(OPTIONS);
  protected readonly fleets = [...FLEET_NAMES];
}
