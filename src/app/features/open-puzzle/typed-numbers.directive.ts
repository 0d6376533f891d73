import { Directive } from '@angular/core';
import { shortcutOf } from '../../board/shortcut';
import { reportChange } from '../../platform/stand-in-input';

/** As long as a browser's own list waits for the next key. */
const PAUSE_MS = 1000;

/** Lets the lists inside it take a typed number. A browser searches on from 2, and so takes 1 for 10. */
@Directive({
  selector: '[appTypedNumbers]',
  host: { '(keydown)': 'take($event)', '(focusin)': 'digits = ""' },
})
export class TypedNumbers {
  protected digits = '';
  private typedAt = 0;

  protected take(event: KeyboardEvent): void {
    const [list, digit] = [event.target, shortcutOf(event)];
    if (!(list instanceof HTMLSelectElement) || !/^\d$/.test(digit)) return;
    event.preventDefault();
    const numbers = [...list.options].map(({ text }) => text);
    const longer = (event.timeStamp - this.typedAt < PAUSE_MS ? this.digits : '') + digit;
    this.digits = numbers.some((number) => number.startsWith(longer)) ? longer : digit;
    this.typedAt = event.timeStamp;
    if (!numbers.includes(this.digits)) return;
    list.selectedIndex = numbers.indexOf(this.digits);
    reportChange(list);
  }
}
