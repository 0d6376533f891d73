import { computed, Directive, input } from '@angular/core';
import { inkOn } from '../color/color';
import { Look } from './board';

/**
 * Paints an element as a square. The mark is a background image: screen readers would speak a text
 * glyph in place of the square's name.
 */
@Directive({
  selector: '[appLook]',
  host: {
    class: 'square',
    '[style.background-color]': 'appLook().color',
    '[style.background-image]': 'markImage()',
    '[style.color]': 'ink()',
  },
})
export class LookDirective {
  readonly appLook = input.required<Pick<Look, 'color' | 'mark'>>();

  protected readonly ink = computed(() => inkOn(this.appLook().color));
  protected readonly markImage = computed(() => {
    const svg =
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="${this.appLook().mark}" ` +
      `fill="none" stroke="${this.ink()}" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/></svg>`;
    return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
  });
}
