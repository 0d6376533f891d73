import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';

@Component({
  selector: 'app-share-dialog',
  imports: [MatButton, MatDialogModule, MatInputModule],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <h2 mat-dialog-title>Share</h2>
    <mat-dialog-content>
      <p id="share-reason">The browser did not let Gridplay copy this. Copy it from here.</p>
      <mat-form-field appearance="outline" subscriptSizing="dynamic">
        <mat-label [textContent]="isResult ? 'Result' : 'Link'" />
        <textarea
          #field
          matInput
          readonly
          [rows]="isResult ? 6 : 3"
          [value]="text"
          (focus)="field.select()"
        ></textarea>
      </mat-form-field>
    </mat-dialog-content>
    <mat-dialog-actions>
      <button matButton="filled" mat-dialog-close>Close</button>
    </mat-dialog-actions>
  `,
  styleUrl: './share-dialog.scss',
})
export class ShareDialog {
  protected readonly text = inject<string>(MAT_DIALOG_DATA);
  protected readonly isResult = this.text.includes('\n');
}
