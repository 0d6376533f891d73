import { computed, Directive, input } from '@angular/core';
import { inkOn } from './ink';
import { Paint } from './board';

/**
 * Paints an element as a square. The mark is a background image: screen readers would speak a text
 * glyph in place of the square's name.
 */
@Directive({
  selector: '[appPaint]',
  host: {
    class: 'square',
    '[style.background-color]': 'appPaint().color',
    '[style.background-image]': 'markImage()',
    '[style.color]': 'ink()',
  },
})
export class PaintDirective {
  readonly appPaint = input.required<Paint>();

  protected readonly ink = computed(() => inkOn(this.appPaint().color));
  protected readonly markImage = computed(() => {
    const { mark, markColor = this.ink() } = this.appPaint();
    const svg =
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="${mark}" ` +
      `fill="none" stroke="${markColor}" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/></svg>`;
    return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
  });
}
