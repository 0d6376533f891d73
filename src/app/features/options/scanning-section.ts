import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  Injector,
} from '@angular/core';
import { injectWords } from '../../platform/language.service';
import { MAX_SCAN_STEP, MIN_SCAN_STEP, Preferences } from '../../preferences/preferences';
import { ChoiceField } from './choice-field';
import { OptionsDraft } from './options-draft';
import { SliderField } from './slider-field';
import { OPTIONS_WORDS } from './words';

/** Scanning is not previewed: it would take the keys and the mouse from whoever is setting it up. */
@Component({
  selector: 'app-scanning-section',
  imports: [ChoiceField, SliderField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let values = draft.values();
    <app-choice-field
      [label]="words().labels.scanning"
      [isLabelShown]="false"
      [choices]="words().choices.scanning"
      [value]="values.scanning"
      (changed)="choose($event)"
    />
    <p aria-live="polite" [textContent]="words().scanningNotes[values.scanning]"></p>
    @if (values.scanning === 'one') {
      <app-slider-field
        [label]="words().labels.scanStep"
        [min]="limits.MIN_SCAN_STEP"
        [max]="limits.MAX_SCAN_STEP"
        [step]="100"
        [inWords]="words().seconds"
        [value]="values.scanStep"
        (changed)="draft.change({ scanStep: $event })"
      />
    }
  `,
  styleUrl: './section.scss',
})
export class ScanningSection {
  protected readonly words = injectWords(OPTIONS_WORDS);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);

  protected readonly draft = inject(OptionsDraft);
  protected readonly limits = { MIN_SCAN_STEP, MAX_SCAN_STEP };

  /** The section is the last, so the note on what is about to happen may be below the fold. */
  protected choose(scanning: Preferences['scanning']): void {
    this.draft.change({ scanning });
    afterNextRender(() => this.host.lastElementChild?.scrollIntoView({ block: 'nearest' }), {
      injector: this.injector,
    });
  }
}
