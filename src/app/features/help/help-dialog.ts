import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { ACTIVATE_KEYS, MOVE_KEYS } from '../../board/board-keys';
import { keyInWords } from '../../board/words';
import { Command } from '../../table/command';

export interface Help {
  readonly title: string;
  readonly rules: readonly string[];
  readonly commands: readonly Command[];
  readonly letterKeys: boolean;
}

@Component({
  selector: 'app-help-dialog',
  imports: [MatButton, MatDialogModule],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <h2 mat-dialog-title>{{ help.title }} help</h2>
    <mat-dialog-content tabindex="0" role="group" aria-label="Rules and keys">
      <h3>Rules</h3>
      @for (paragraph of help.rules; track $index) {
        <p>{{ paragraph }}</p>
      }
      <h3 id="keys">Keys</h3>
      @if (help.letterKeys) {
        <p>Letter keys work while the board has focus. With a screen reader, Tab into the board.</p>
      } @else {
        <p>Letter keys are turned off in Options.</p>
      }
      <table aria-labelledby="keys">
        <thead>
          <tr>
            <th scope="col">Action</th>
            <th scope="col">Key</th>
          </tr>
        </thead>
        <tbody>
          @for (row of rows; track $index) {
            <tr>
              <th scope="row">{{ row.label }}</th>
              <td>{{ row.keys }}</td>
            </tr>
          }
        </tbody>
      </table>
    </mat-dialog-content>
    <mat-dialog-actions>
      <button matButton="filled" mat-dialog-close>Close</button>
    </mat-dialog-actions>
  `,
  styles: `
    h3,
    p {
      margin: 0 0 8px;
    }

    table {
      width: 100%;
      border-collapse: collapse;
    }

    th,
    td {
      padding: 4px 8px 4px 0;
      border-top: 1px solid var(--mat-sys-outline-variant);
      text-align: left;
      overflow-wrap: anywhere;
    }

    tbody th {
      font-weight: normal;
    }
  `,
})
export class HelpDialog {
  protected readonly help = inject<Help>(MAT_DIALOG_DATA);
  protected readonly rows = [ACTIVATE_KEYS, ...this.help.commands, ...MOVE_KEYS].flatMap(
    ({ label, keys }) => (keys?.length ? { label, keys: keys.map(keyInWords).join(', ') } : []),
  );
}
