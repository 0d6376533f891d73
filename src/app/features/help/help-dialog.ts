import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { ACTIVATE_KEYS, MOVE_KEYS } from '../../board/board-keys';
import { injectWords } from '../../platform/language.service';
import { Command } from '../../commands/command';
import { SoundSamples } from './sound-samples';
import { HELP_WORDS } from './words';

export interface Help {
  readonly title: string;
  readonly rules: readonly string[];
  /** What the game's Show command does. */
  readonly reveal: string;
  readonly commands: readonly Command[];
  readonly letterKeys: boolean;
}

@Component({
  selector: 'app-help-dialog',
  imports: [MatButton, MatDialogModule, SoundSamples],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './help-dialog.html',
  styleUrl: './help-dialog.scss',
})
export class HelpDialog {
  protected readonly words = injectWords(HELP_WORDS);
  protected readonly help = inject<Help>(MAT_DIALOG_DATA);

  protected readonly tables = computed(() => {
    const { commands, onTheBoard, purposes, otherControls, keyLabels } = this.words();
    const listed = this.help.commands.map(({ id, label, purpose, keys }) => ({
      label,
      purpose: id === 'reveal' ? this.help.reveal : id ? purposes[id] : purpose,
      keys: this.spelled(keys),
    }));
    const others = Object.values(otherControls).map((control) => ({ ...control, keys: [] }));
    const moves = [ACTIVATE_KEYS, ...MOVE_KEYS].map(({ action, keys }) => ({
      label: keyLabels[action],
      purpose: '',
      keys: this.spelled(keys),
    }));
    return [
      { title: commands, rows: [...listed, ...others] },
      { title: onTheBoard, rows: moves },
    ];
  });

  private spelled(shortcuts: readonly string[] = []): string[] {
    const names: Partial<Record<string, string>> = this.words().keyNames;
    return shortcuts.map((shortcut) => shortcut.replace(/[^+]+/g, (key) => names[key] ?? key));
  }
}
