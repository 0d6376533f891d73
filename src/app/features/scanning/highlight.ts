import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { injectWords } from '../../platform/language.service';
import { Box } from './outline';
import { Stop } from './stop';
import { SCANNING_WORDS } from './words';

/** The room that a caption needs above the frame. */
const CAPTION_PX = 40;

/** The frame around a stop. For a stop that is no control, it is also what takes focus. */
@Component({
  // Orca calls a custom element an image when it has a name and no text.
  selector: 'div[appHighlight]',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<span aria-hidden="true" [hidden]="!caption()" [textContent]="caption()"></span>`,
  styleUrl: './highlight.scss',
  host: {
    tabindex: '-1',
    '[attr.role]': 'role()',
    '[attr.aria-label]': 'name()',
    '[attr.aria-hidden]': 'role() ? null : true',
    '[class]': 'look()',
    '[style.--left.px]': 'box()?.left',
    '[style.--top.px]': 'box()?.top',
    '[style.--right.px]': 'box()?.right',
    '[style.--bottom.px]': 'box()?.bottom',
  },
})
export class Highlight {
  private readonly words = injectWords(SCANNING_WORDS);
  readonly stop = input.required<Stop>();
  readonly box = input<Box>();
  readonly isPassed = input(false);

  protected readonly name = computed(() => this.stop().name?.(this.words()));
  protected readonly role = computed(() => {
    const { control, inside } = this.stop();
    if (control) return null;
    return inside ? 'group' : 'button';
  });

  /** A group speaks for itself to the eye. An action of the scan's own has nothing else to show. */
  protected readonly caption = computed(() => (this.role() === 'button' ? this.name() : ''));

  protected readonly look = computed(() => {
    if (this.isPassed()) return 'passed';
    const box = this.box();
    if (!box) return this.stop().outlined.length > 0 ? 'unseen' : 'alone';
    return { framed: true, action: !!this.caption(), high: box.top < CAPTION_PX };
  });
}
