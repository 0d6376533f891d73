import { ChangeDetectionStrategy, Component, ElementRef, inject, viewChild } from '@angular/core';
import { FormControl, ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { Result } from '../../core/result';
import { PASTE_FAULTS } from './words';
import { isTooLong } from './pasted-text';

export interface OpenPuzzleData {
  readonly text: string;
  read(text: string): Result<unknown>;
}

@Component({
  selector: 'app-open-puzzle-dialog',
  imports: [MatButton, MatDialogModule, MatInputModule, ReactiveFormsModule],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <h2 mat-dialog-title>Open puzzle</h2>
    <mat-dialog-content>
      <p id="puzzle-forms">
        Paste a Gridplay link or a game ID from Simon Tatham’s Flip. Or type the board, a row a
        line: 1, #, x or * for a square to fix, and 0, a period, o or a hyphen for a finished one.
      </p>
      <mat-form-field appearance="outline" subscriptSizing="dynamic">
        <mat-label>Puzzle</mat-label>
        <textarea
          #field
          matInput
          rows="6"
          spellcheck="false"
          autocapitalize="off"
          [formControl]="text"
          (paste)="onPaste($event)"
        ></textarea>
        <mat-error [textContent]="text.getError('fault')"></mat-error>
      </mat-form-field>
    </mat-dialog-content>
    <mat-dialog-actions>
      <button matButton mat-dialog-close>Cancel</button>
      <button matButton="filled" (click)="open()">Open</button>
    </mat-dialog-actions>
  `,
  styleUrl: './open-puzzle-dialog.scss',
})
export class OpenPuzzleDialog {
  private readonly dialog = inject(MatDialogRef);
  private readonly data = inject<OpenPuzzleData>(MAT_DIALOG_DATA);
  private readonly field = viewChild.required<ElementRef<HTMLElement>>('field');

  protected readonly text = new FormControl(this.data.text, { nonNullable: true });

  protected open(): void {
    const puzzle = this.data.read(this.text.value);
    if ('error' in puzzle) this.refuse(puzzle.error);
    else this.dialog.close(puzzle.value);
  }

  /** Laying out that much text would freeze the page. */
  protected onPaste(event: ClipboardEvent): void {
    if (!isTooLong(event.clipboardData?.getData('text') ?? '')) return;
    event.preventDefault();
    this.refuse(PASTE_FAULTS.tooLong);
  }

  private refuse(fault: string): void {
    this.text.setErrors({ fault });
    this.text.markAsTouched();
    this.field().nativeElement.focus();
  }
}
