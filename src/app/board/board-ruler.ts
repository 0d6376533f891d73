import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** The letters or the numbers. As header cells, they would put Orca's own count off by one. */
@Component({
  selector: 'app-board-ruler',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { 'aria-hidden': 'true', translate: 'no' },
  styleUrl: './board-ruler.scss',
  template: `
    @for (label of labels(); track $index) {
      <span [textContent]="label"></span>
    }
  `,
})
export class BoardRuler {
  readonly labels = input.required<readonly (string | number)[]>();
}
