import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { injectWords } from '../platform/language.service';
import { PASSAGE, sectionAt, turnPage } from '../platform/passage';
import { openDialog } from '../platform/stand-in-input';
import { FIELD_WORDS } from './field-words';

/** The typed field's stand-in at the foot of a dialog, since the page behind takes no key. */
@Component({
  selector: 'app-dialog-line',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <form (submit)="$event.preventDefault(); submit()">
      <label>
        <span [textContent]="words().field.label"></span>
        <input #field autocomplete="off" spellcheck="false" />
      </label>
      <button class="button outlined" [textContent]="words().field.go"></button>
    </form>
    <!-- The announcer says it. -->
    <p aria-hidden="true" [textContent]="answer()"></p>
  `,
  styleUrl: './dialog-line.scss',
})
export class DialogLine {
  readonly entered = output<string>();
  readonly answer = signal('');

  protected readonly words = injectWords(FIELD_WORDS);
  private readonly field = viewChild.required<ElementRef<HTMLInputElement>>('field');
  private section = -1;

  /** It stays for a moment in a dialog that has closed. */
  focus(): void {
    const field = this.field().nativeElement;
    if (openDialog()?.contains(field)) field.focus({ preventScroll: true });
  }

  /** Goes on with a line that was begun before the dialog was there. */
  carryOn(text: string): void {
    this.field().nativeElement.value = text;
  }

  /** Gives a line back to be mended, unless the next one has been begun. */
  giveBack(line: string): void {
    const field = this.field().nativeElement;
    if (field.value) return;
    field.value = line;
    field.select();
  }

  /** Turns a page of the dialog, and gives the next section of any passage that is there. */
  readOn(step: number): string | undefined {
    const content = openDialog()?.querySelector('mat-dialog-content');
    if (content) turnPage(content, step);
    if (!content?.matches(PASSAGE)) return undefined;
    const { index, text } = sectionAt(content, this.section + step);
    this.section = index;
    return text;
  }

  /** Leaves the field empty. */
  takeText(): string {
    const field = this.field().nativeElement;
    const { value } = field;
    field.value = '';
    return value;
  }

  protected submit(): void {
    this.answer.set('');
    this.entered.emit(this.takeText());
  }
}
