import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Drawing } from './board';

/** Fills an `svg`, which sets its own size and `viewBox`. */
@Component({
  selector: 'svg[appDrawing]',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { 'aria-hidden': 'true', 'stroke-linejoin': 'round', 'stroke-linecap': 'round' },
  template: `
    @for (layer of appDrawing(); track $index) {
      <svg:path
        [attr.d]="layer.path"
        [attr.fill]="layer.fill ?? 'none'"
        [attr.stroke]="layer.stroke"
        [attr.stroke-width]="layer.width"
        [attr.transform]="layer.transform"
      />
    }
  `,
})
export class DrawingView {
  readonly appDrawing = input.required<Drawing>();
}
