import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { injectWords } from '../../platform/language.service';
import { SHARE_WORDS } from './words';

@Component({
  selector: 'app-share-dialog',
  imports: [MatButton, MatDialogModule, MatInputModule],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <h2 mat-dialog-title [textContent]="words().title"></h2>
    <mat-dialog-content>
      <p id="share-reason" [textContent]="words().reason"></p>
      <label
        class="field-label"
        for="share-text"
        [textContent]="isMessage ? words().message : words().link"
      ></label>
      <mat-form-field appearance="outline" subscriptSizing="dynamic">
        <textarea
          #field
          matInput
          id="share-text"
          readonly
          cdkTextareaAutosize
          [value]="text"
          (focus)="field.select()"
        ></textarea>
      </mat-form-field>
    </mat-dialog-content>
    <mat-dialog-actions>
      <button matButton="filled" mat-dialog-close>
        <span [textContent]="words().close"></span>
      </button>
    </mat-dialog-actions>
  `,
  styleUrl: './share-dialog.scss',
})
export class ShareDialog {
  protected readonly words = injectWords(SHARE_WORDS);
  protected readonly text = inject<string>(MAT_DIALOG_DATA);
  protected readonly isMessage = this.text.includes('\n');
}
