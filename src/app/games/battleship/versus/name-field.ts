import {
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  OnDestroy,
  signal,
} from '@angular/core';
import { injectWords } from '../../../platform/language.service';
import { VersusService } from './versus.service';
import { VERSUS_WORDS } from './words';

/** A name, taken as it is typed. `maxlength` would count an emoji twice, and cut text in silence. */
@Component({
  selector: 'app-name-field',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <label>
      <span [textContent]="words().yourName"></span>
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
export class NameField implements OnDestroy {
  readonly name = input.required<string>();

  protected readonly words = injectWords(VERSUS_WORDS);
  private readonly shipyard = inject(VersusService).shipyard;
  protected readonly isTooLong = this.shipyard.isNameTooLong;
  /** The name comes back tidied, and must not take away a space that has just been typed. */
  protected readonly typed = signal<string | null>(null);

  ngOnDestroy(): void {
    this.isTooLong.set(false);
  }

  protected take(text: string): void {
    this.typed.set(text);
    this.shipyard.name(text);
  }

  /** Text that was refused stays, to be mended. */
  protected leave(): void {
    if (!this.isTooLong()) this.typed.set(null);
  }
}
