import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { MatSliderModule } from '@angular/material/slider';

/** A finger has to go this far along the slider, and twice as far as across it, to be dragging. */
const DRAG_PX = 12;

/** A slider with its label and value in view. A finger that scrolls over it changes nothing. */
@Component({
  selector: 'app-slider-field',
  imports: [MatSliderModule],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './slider-field.html',
  styleUrl: './slider-field.scss',
})
export class SliderField {
  readonly label = input.required<string>();
  /** Goes before the label in the spoken name, where two sliders share a label. */
  readonly context = input('');
  readonly min = input(0);
  readonly max = input.required<number>();
  readonly step = input(1);
  readonly value = input.required<number>();
  /** For a value that is shown and spoken as more than its number. */
  readonly inWords = input<(value: number) => string>(String);
  /** Emits during a drag too. */
  readonly changed = output<number>();

  private press?: { readonly x: number; readonly y: number; isDragging: boolean };

  protected onPointerdown({ x, y, pointerId }: PointerEvent, cover: Element): void {
    this.press = { x, y, isDragging: false };
    cover.setPointerCapture(pointerId);
  }

  protected onPointermove(event: PointerEvent, cover: Element): void {
    const { press } = this;
    if (!press || !cover.hasPointerCapture(event.pointerId)) return;
    const [along, across] = [Math.abs(event.x - press.x), Math.abs(event.y - press.y)];
    press.isDragging ||= along >= DRAG_PX && along > 2 * across;
    if (press.isDragging) this.moveTo(event, cover);
  }

  protected moveTo({ x }: MouseEvent, cover: Element): void {
    const { left, width } = cover.getBoundingClientRect();
    const share = Math.max(0, Math.min(1, (x - left) / width));
    const steps = Math.round((share * (this.max() - this.min())) / this.step());
    this.changed.emit(this.min() + steps * this.step());
  }
}
