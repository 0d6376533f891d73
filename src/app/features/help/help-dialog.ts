import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { ACTIVATE_KEYS, MOVE_KEYS } from '../../board/board-keys';
import { Command } from '../../table/command';
import { KEY_LABELS, keyInWords, OTHER_CONTROLS, PURPOSES } from './words';

export interface Help {
  readonly title: string;
  readonly rules: readonly string[];
  /** What the game's Show command does. */
  readonly reveal: string;
  readonly commands: readonly Command[];
  readonly letterKeys: boolean;
}

const spelled = (keys: readonly string[] = []) => keys.map(keyInWords).join(', ');

@Component({
  selector: 'app-help-dialog',
  imports: [MatButton, MatDialogModule],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './help-dialog.html',
  styleUrl: './help-dialog.scss',
})
export class HelpDialog {
  protected readonly help = inject<Help>(MAT_DIALOG_DATA);

  protected readonly tables = [
    {
      title: 'Commands',
      rows: [
        ...this.help.commands.map(({ id, label, purpose, keys }) => ({
          label,
          purpose: id === 'reveal' ? this.help.reveal : id ? PURPOSES[id] : purpose,
          keys: spelled(keys),
        })),
        ...OTHER_CONTROLS.map((control) => ({ ...control, keys: '' })),
      ],
    },
    {
      title: 'On the board',
      rows: [ACTIVATE_KEYS, ...MOVE_KEYS].map(({ action, keys }) => ({
        label: KEY_LABELS[action],
        purpose: '',
        keys: spelled(keys),
      })),
    },
  ];
}
