import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import { FormControl, ReactiveFormsModule } from '@angular/forms';
import { MatInputModule } from '@angular/material/input';
import { ColorPickerDirective } from 'ngx-color-picker';
import { fromHsl, Hsl, toHsl } from '../../core/color';
import { channels, Color } from '../../board/ink';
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
  /** A warning, which does not keep OK from working. */
  readonly note = input.required<string>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly isOpen = signal(false);
  /** The note follows the text while that is typed. Otherwise it goes last, and so moves no picker. */
  protected readonly isTyped = signal(false);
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

  /** Where the color lies in the picker's square, from 0 to 1. The picker knows only a fixed width. */
  protected readonly spot = computed(() => {
    const parts = channels(this.color());
    const [least, most] = [Math.min(...parts), Math.max(...parts)];
    return { across: most && 1 - least / most, down: 1 - most };
  });

  constructor() {
    // The picker would take a finger that was scrolling past. A tap still reaches it, as a mouse press.
    this.host.addEventListener(
      'touchstart',
      (event) => {
        if (event.target instanceof Element && event.target.closest('.picker'))
          event.stopPropagation();
      },
      { capture: true, passive: true },
    );
    afterRenderEffect(() => {
      this.color();
      const typing = this.note() && this.host.querySelector('.field input:focus');
      if (!typing) return;
      for (const part of [this.host.lastElementChild, typing])
        part?.scrollIntoView({ block: 'nearest' });
    });
  }

  protected pick(color: string): void {
    this.isTyped.set(false);
    this.control().markAsDirty();
    this.control().setValue(color);
  }

  protected mix(part: keyof Hsl, value: number): void {
    this.hsl.update((hsl) => ({ ...hsl, [part]: value }));
    this.pick(fromHsl(this.hsl()));
  }
}
