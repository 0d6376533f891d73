import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';

export interface Question {
  readonly title: string;
  readonly text: string;
  readonly no: string;
  readonly yes: string;
}

@Component({
  selector: 'app-confirm-dialog',
  imports: [MatButton, MatDialogModule],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <h2 mat-dialog-title [textContent]="question.title"></h2>
    <mat-dialog-content id="question" [textContent]="question.text"></mat-dialog-content>
    <mat-dialog-actions>
      <button matButton [mat-dialog-close]="false">
        <span [textContent]="question.no"></span>
      </button>
      <button matButton="filled" [mat-dialog-close]="true">
        <span [textContent]="question.yes"></span>
      </button>
    </mat-dialog-actions>
  `,
})
export class ConfirmDialog {
  protected readonly question = inject<Question>(MAT_DIALOG_DATA);
}
