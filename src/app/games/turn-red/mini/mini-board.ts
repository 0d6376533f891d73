import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Picture } from './picture';

/** For the eye alone: whatever shows one gives its facts in words too. */
@Component({
  selector: 'app-mini-board',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let size = picture().size;
    <svg [attr.viewBox]="'0 0 ' + 10 * size.columns + ' ' + 10 * size.rows">
      @for (layer of picture().layers; track $index) {
        <path [attr.d]="layer.path" [style.fill]="layer.fill" />
      }
    </svg>
  `,
  styleUrl: './mini-board.scss',
  host: { 'aria-hidden': 'true', '[style.--across]': 'picture().size.columns' },
})
export class MiniBoard {
  readonly picture = input.required<Picture>();
}
