import { ApplicationRef, inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';
import { valueOf } from '../platform/accessible-name';
import { Announcer } from '../platform/announcer.service';
import { Clock } from '../platform/clock.service';
import { DialogService } from '../platform/dialogs/dialog.service';
import { injectWords } from '../platform/language.service';
import { onWindow } from '../platform/on-window';
import { DialogLine } from './dialog-line';
import { LatestField } from './field';
import { Control, controlsInView, needsPress, reveal, setValue } from './page-controls';
import { Choice, fullNameOf, readControl, shortened } from './read-control';
import { isTooLong } from './read-line';
import { TYPED_WORDS } from './words';

/** A list of levels has 150 labels. */
const MOST_LISTED = 20;
const TILES = '[role=option], [role=gridcell]';

/** Works any control in view by its label. It reads the page, and so needs no code in any screen. */
@Injectable({ providedIn: 'root' })
export class TypedControls {
  private readonly words = injectWords(TYPED_WORDS);
  private readonly app = inject(ApplicationRef);
  private readonly announcer = inject(Announcer);
  private readonly clock = inject(Clock);
  private readonly dialogs = inject(DialogService);
  private readonly router = inject(Router);
  private readonly latest = inject(LatestField);

  /** Where lines are typed while a dialog is open. */
  dialogLine?: DialogLine;

  read(line: string): Choice<Control> | undefined {
    const words = this.words();
    return isTooLong(line) ? undefined : readControl(line, controlsInView(words), words.vocabulary);
  }

  /** Why a choice cannot be carried out, if it cannot. */
  faultOf(choice: Choice<Control>): string | false {
    const { which, badValue } = this.words();
    if ('rivals' in choice) return which(choice.rivals.slice(0, MOST_LISTED).map(fullNameOf));
    return 'badValue' in choice && badValue(choice.control.label, choice.badValue);
  }

  /** With `first`, the labels that can be typed now. */
  labels(first: readonly string[] = []): string {
    const controls = controlsInView(this.words());
    const unlisted = controls.filter(({ element }) => element.matches(TILES)).slice(MOST_LISTED);
    const shown = controls.flatMap((each) =>
      unlisted.includes(each) ? [] : shortened(each.label),
    );
    return this.words().labels([...new Set([...first, ...shown])]);
  }

  /** Resolves once any new screen is there. Focus stays in the field, where the next line is due. */
  async use(choice: Choice<Control>): Promise<void> {
    if (!('control' in choice)) return;
    const { element } = choice.control;
    const value = 'value' in choice ? choice.value : undefined;
    const isOn = value === undefined ? undefined : value === this.words().on;
    const before = this.announcer.log();
    const holding = onWindow('focusin').subscribe(() => this.resume());
    try {
      reveal(element);
      if (needsPress(choice.control, isOn)) await this.press(element);
      else if (value && !element.matches('[type=checkbox]')) setValue(element, value);
      await this.clock.afterPaint();
      await this.app.whenStable();
    } finally {
      holding.unsubscribe();
    }
    this.resume();
    const state = this.stateOf(choice.control);
    if (state && before === this.announcer.log()) this.tell(state);
  }

  tell(text: string): void {
    this.announcer.say(text, { show: !this.dialogs.isOpen });
    this.dialogLine?.answer.set(text);
  }

  private async press(element: HTMLElement): Promise<void> {
    const route = element.getAttribute('href')?.match(/^#(\/.*)/)?.[1];
    // The browser would not say when it had arrived.
    if (route) element.addEventListener('click', (event) => event.preventDefault(), { once: true });
    element.click();
    if (!route) return;
    await this.dialogs.settled;
    await this.router.navigateByUrl(route);
  }

  /** A screen reader tells of a change only in the control that has focus. */
  private stateOf({ element, label, group, takes }: Control): string | false {
    const { state, on, off } = this.words();
    if (element instanceof HTMLSelectElement || element instanceof HTMLTextAreaElement)
      return state(label, valueOf(element));
    if (!(element instanceof HTMLInputElement)) return false;
    if (takes && element.type !== 'checkbox') return state(label, valueOf(element));
    return element.type === 'radio' && group
      ? state(group, label)
      : state(label, element.checked ? on : off);
  }

  private resume(): void {
    if (!this.dialogs.isOpen) this.latest.field?.resume();
    else this.dialogLine?.focus();
  }
}
