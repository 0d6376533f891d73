import { ChangeDetectionStrategy, Component, input, linkedSignal, signal } from '@angular/core';
import { FormControl, ReactiveFormsModule } from '@angular/forms';
import { MatInputModule } from '@angular/material/input';
import { ColorPickerDirective } from 'ngx-color-picker';
import { fromHsl, Hsl, toHsl } from '../../core/color';
import { Color } from '../../board/ink';
import { injectWords } from '../../platform/language.service';
import { SliderField } from './slider-field';
import { OPTIONS_WORDS } from './words';

/** One color, three ways: typed, picked with a pointer, or mixed with sliders. */
@Component({
  selector: 'app-color-field',
  imports: [ColorPickerDirective, MatInputModule, ReactiveFormsModule, SliderField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './color-field.html',
  styleUrl: './color-field.scss',
})
export class ColorField {
  protected readonly words = injectWords(OPTIONS_WORDS);
  readonly label = input.required<string>();
  readonly control = input.required<FormControl<string>>();
  /** The last valid value of the control. */
  readonly color = input.required<Color>();
  /** An input, so that an error caused by the other color is drawn too. */
  readonly error = input.required<string | null>();

  protected readonly isOpen = signal(false);
  protected readonly sliders = [
    { part: 'hue', max: 360, unit: 'degrees' },
    { part: 'saturation', max: 100, unit: 'percent' },
    { part: 'lightness', max: 100, unit: 'percent' },
  ] as const;
  /** Keeps the sliders' own values while they give this color: gray has no hue to read back. */
  protected readonly hsl = linkedSignal<Color, Hsl>({
    source: this.color,
    computation: (color, previous) => {
      if (previous && fromHsl(previous.value) === color) return previous.value;
      const { hue, saturation, lightness } = toHsl(color);
      return {
        hue: Math.round(hue),
        saturation: Math.round(saturation),
        lightness: Math.round(lightness),
      };
    },
  });

  protected mix(part: keyof Hsl, value: number): void {
    this.hsl.update((hsl) => ({ ...hsl, [part]: value }));
    this.control().setValue(fromHsl(this.hsl()));
  }
}
