import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Editing, Sketch } from '../../../contracts/puzzle-editor';
import { injectWords } from '../../../platform/language.service';
import { Position, RULE_NAMES, RuleName } from '../rules';
import { TURN_RED_WORDS } from '../words';
import { EDITOR, reshaped } from './editor';
import { PASTE_WORDS } from './words';

@Component({
  selector: 'app-rules-field',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <label class="field-label" for="puzzle-rules" [textContent]="words().rules"></label>
    <select #list id="puzzle-rules" (change)="setRules(names[list.selectedIndex])">
      @for (name of names; track name) {
        <option
          [selected]="name === sketch().current().rules"
          [textContent]="gameWords().ruleTitles[name]"
        ></option>
      }
    </select>
  `,
  host: { '[style.max-width.%]': '100' },
})
export class RulesField {
  readonly sketch = input.required<Sketch<Position, RuleName>>();

  protected readonly words = injectWords(PASTE_WORDS);
  protected readonly gameWords = injectWords(TURN_RED_WORDS);
  protected readonly names = RULE_NAMES;

  protected setRules(rules: RuleName): void {
    this.sketch().choose(rules);
    // Text is simply read again, unless it names its own rules.
    const now = this.sketch().current();
    if (now.rules !== rules) this.sketch().reshape((from) => reshaped(rules, now.size, from));
  }
}

export const EDITING: Editing = { editor: EDITOR, fields: RulesField };
