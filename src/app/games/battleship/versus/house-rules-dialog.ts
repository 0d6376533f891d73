import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  WritableSignal,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { MatRadioModule } from '@angular/material/radio';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { HouseRules, SEA_NAMES, TURN_RULES } from './house-rules';
import { ruleLabels } from './rule-words';
import { VERSUS_WORDS } from './words';

export interface HouseRulesData {
  /** The choices so far. They hold however the dialog is closed. */
  readonly rules: WritableSignal<HouseRules>;
  /** Why Salvo is not offered, if it is not. */
  readonly withoutSalvo?: string;
}

@Component({
  selector: 'app-house-rules-dialog',
  imports: [MatButton, MatCheckbox, MatDialogModule, MatRadioModule],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './house-rules-dialog.html',
  styleUrl: './house-rules-dialog.scss',
})
export class HouseRulesDialog {
  private readonly language = inject(LanguageService).current;
  private readonly versusWords = injectWords(VERSUS_WORDS);
  protected readonly data = inject<HouseRulesData>(MAT_DIALOG_DATA);
  protected readonly words = computed(() => this.versusWords().houseRules);
  protected readonly labels = computed(() => ruleLabels(this.language()));
  protected readonly groups = [
    { rule: 'sea', choices: SEA_NAMES },
    { rule: 'turns', choices: TURN_RULES },
  ] as const;

  protected choose(changes: Partial<HouseRules>): void {
    this.data.rules.update((rules) => ({ ...rules, ...changes }));
  }

  protected pick(rule: 'sea' | 'turns', choice: string): void {
    this.choose({ [rule]: choice });
  }
}
