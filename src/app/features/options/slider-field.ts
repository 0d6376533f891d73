import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { MatSliderModule } from '@angular/material/slider';

/** A slider with its label and value in view. */
@Component({
  selector: 'app-slider-field',
  imports: [MatSliderModule],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <span class="label" aria-hidden="true">{{ label() }}</span>
    <mat-slider [min]="min()" [max]="max()">
      <input
        #thumb="matSliderThumb"
        matSliderThumb
        [attr.aria-label]="context() + label()"
        [value]="value()"
        (input)="changed.emit(thumb.value)"
        (valueChange)="changed.emit($event)"
      />
    </mat-slider>
    <span class="value" aria-hidden="true">{{ value() }}{{ unit() }}</span>
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0 6px;
    }

    .label {
      min-width: 7em;
    }

    mat-slider {
      flex: 1;
      min-width: 80px;
      margin-block: -4px;
      --mat-slider-inactive-track-color: var(--mat-sys-outline);
    }

    .value {
      min-width: 2.75em;
      font-variant-numeric: tabular-nums;
      text-align: right;
    }
  `,
})
export class SliderField {
  readonly label = input.required<string>();
  /** Goes before the label in the spoken name, where two sliders share a label. */
  readonly context = input('');
  readonly min = input(0);
  readonly max = input.required<number>();
  readonly value = input.required<number>();
  readonly unit = input('');
  /** Emits during a drag too. */
  readonly changed = output<number>();
}
