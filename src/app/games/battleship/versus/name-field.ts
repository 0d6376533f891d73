import { ChangeDetectionStrategy, Component, inject, input, output, signal } from '@angular/core';
import { Announcer } from '../../../platform/announcer.service';
import { injectWords } from '../../../platform/language.service';
import { isName, LONGEST_NAME, tidyName } from './names';
import { VERSUS_WORDS } from './words';

/** A name, taken as it is typed. `maxlength` would count an emoji twice, and cut text in silence. */
@Component({
  selector: 'app-name-field',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <label>
      <span [textContent]="label()"></span>
      <input
        #field
        autocomplete="off"
        autocapitalize="words"
        spellcheck="false"
        enterkeyhint="done"
        dir="auto"
        [value]="typed() ?? name()"
        [attr.aria-invalid]="isTooLong() || null"
        (input)="take(field.value)"
        (blur)="leave()"
      />
    </label>
  `,
  styleUrl: './name-field.scss',
})
export class NameField {
  readonly label = input.required<string>();
  readonly name = input.required<string>();
  readonly named = output<string>();

  private readonly words = injectWords(VERSUS_WORDS);
  private readonly announcer = inject(Announcer);
  /** The name comes back tidied, and must not take away a space that has just been typed. */
  protected readonly typed = signal<string | null>(null);
  protected readonly isTooLong = signal(false);

  protected take(text: string): void {
    const name = tidyName(text);
    this.typed.set(text);
    if (isName(name)) {
      // What is shown may be the refusal, or may hold the old name.
      this.announcer.clearShown();
      this.named.emit(name);
    } else if (!this.isTooLong()) {
      this.announcer.say(this.words().nameTooLong(LONGEST_NAME));
    }
    this.isTooLong.set(!isName(name));
  }

  /** Text that was refused stays, to be mended. */
  protected leave(): void {
    if (!this.isTooLong()) this.typed.set(null);
  }
}
