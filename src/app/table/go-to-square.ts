import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  ElementRef,
  inject,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { Announcer } from '../platform/announcer.service';
import { Size, Square } from '../core/grid';
import { parseSquare } from '../core/square-names';
import { GO_TO_FAULTS } from './words';

/** A field on the page and not a dialog, so that it is ready for the very next key. */
@Component({
  selector: 'app-go-to-square',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <form
      #form
      class="card"
      [hidden]="!isOpen()"
      (focusout)="onFocusout($event, form)"
      (submit)="$event.preventDefault(); submit()"
    >
      <label for="go-to">Go to square</label>
      <input
        #field
        id="go-to"
        size="3"
        placeholder="B2"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        [attr.aria-invalid]="isInvalid() || null"
        [attr.aria-describedby]="isInvalid() ? 'message' : null"
        (keydown.escape)="close()"
      />
      <button class="button filled" (keydown.escape)="close()">Go</button>
      <button type="button" class="button" (click)="close()" (keydown.escape)="close()">
        Cancel
      </button>
    </form>
  `,
  styleUrl: './go-to-square.scss',
})
export class GoToSquare {
  readonly size = input.required<Size>();
  /** With no square if the player backed out. */
  readonly closed = output<Square | undefined>();

  private readonly announcer = inject(Announcer);
  private readonly view = inject(ChangeDetectorRef);
  private readonly field = viewChild.required<ElementRef<HTMLInputElement>>('field');

  readonly isOpen = signal(false);
  protected readonly isInvalid = signal(false);

  open(): void {
    this.isOpen.set(true);
    this.isInvalid.set(false);
    // Without waiting for a frame: a fast typist's next letter would reach the board as a command.
    this.view.detectChanges();
    this.field().nativeElement.value = '';
    this.field().nativeElement.focus();
  }

  /** It covers the commands, so it does not outstay its use. */
  protected onFocusout({ relatedTarget }: FocusEvent, form: Element): void {
    if (relatedTarget instanceof Node && !form.contains(relatedTarget)) this.isOpen.set(false);
  }

  protected submit(): void {
    const field = this.field().nativeElement;
    const square = parseSquare(this.size(), field.value);
    if (typeof square === 'number') return this.close(square);
    this.isInvalid.set(true);
    this.announcer.say(GO_TO_FAULTS[square](this.size()));
    field.select();
  }

  protected close(square?: Square): void {
    if (this.isInvalid()) this.announcer.clearShown();
    this.closed.emit(square);
    this.isOpen.set(false);
  }
}
