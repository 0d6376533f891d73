import {
  ApplicationRef,
  ComponentRef,
  createComponent,
  inject,
  Injectable,
  OnDestroy,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Router } from '@angular/router';
import { valueOf } from '../platform/accessible-name';
import { Announcer } from '../platform/announcer.service';
import { Clock } from '../platform/clock.service';
import { DialogService } from '../platform/dialogs/dialog.service';
import { injectWords } from '../platform/language.service';
import { onWindow } from '../platform/on-window';
import { DialogLine } from './dialog-line';
import { LatestField } from './field';
import { Control, controlsInView, openDialog, reveal, setValue } from './page-controls';
import { isOneOf, wordsOf } from './phrases';
import { Choice, fullNameOf, readControl, shortened } from './read-control';
import { isTooLong } from './read-line';
import { TYPED_WORDS } from './words';

/** A list of levels has 150 labels. */
const MOST_LISTED = 20;
/** A dialog may read lines itself, as the calendar does dates. */
const LINES = 'app-dialog-line, [data-takes-lines]';

/** Works any control in view by its label. It reads the page, and so needs no code in any screen. */
@Injectable({ providedIn: 'root' })
export class TypedControls implements OnDestroy {
  private readonly words = injectWords(TYPED_WORDS);
  private readonly app = inject(ApplicationRef);
  private readonly announcer = inject(Announcer);
  private readonly clock = inject(Clock);
  private readonly dialogs = inject(DialogService);
  private readonly router = inject(Router);
  private readonly latest = inject(LatestField);
  private line?: ComponentRef<DialogLine>;
  private backlog: Promise<unknown> = Promise.resolve();

  constructor() {
    onWindow('focusin')
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.followIntoDialog());
  }

  ngOnDestroy(): void {
    this.line?.destroy();
  }

  read(line: string): Choice<Control> | undefined {
    const { vocabulary } = this.words();
    return isTooLong(line) ? undefined : readControl(line, controlsInView(), vocabulary);
  }

  /** Why a choice cannot be carried out, if it cannot. */
  faultOf(choice: Choice<Control>): string | false {
    const { which, badValue } = this.words();
    if ('rivals' in choice) return which(choice.rivals.slice(0, MOST_LISTED).map(fullNameOf));
    return 'badValue' in choice && badValue(choice.control.label, choice.badValue);
  }

  /** With `first`, the labels that can be typed now. */
  labels(first: readonly string[] = []): string {
    const shown = new Set(controlsInView().map(({ label }) => shortened(label)));
    const more = [...shown].filter((label) => !first.includes(label));
    return this.words().labels([...first, ...more.slice(0, MOST_LISTED)]);
  }

  /** Resolves once any new screen is there. Focus stays in the field, where the next line is due. */
  async use(choice: Choice<Control>): Promise<void> {
    if (!('control' in choice)) return;
    const { element, takes } = choice.control;
    const before = this.announcer.log();
    const holding = onWindow('focusin').subscribe(() => this.resume());
    try {
      reveal(element);
      if ('value' in choice && choice.value) setValue(element, choice.value);
      else if (!takes) await this.press(element);
      await this.clock.afterPaint();
      await this.app.whenStable();
    } finally {
      holding.unsubscribe();
    }
    this.resume();
    const state = this.stateOf(choice.control);
    if (state && before === this.announcer.log()) this.tell(state);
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
    if (takes) return state(label, valueOf(element));
    return element.type === 'radio' && group
      ? state(group, label)
      : state(label, element.checked ? on : off);
  }

  private resume(): void {
    if (!this.dialogs.isOpen) this.latest.field?.resume();
    else if (openDialog()?.contains(this.line?.location.nativeElement)) this.line?.instance.focus();
  }

  private tell(text: string): void {
    this.announcer.say(text, { show: !this.dialogs.isOpen });
    this.line?.instance.answer.set(text);
  }

  private followIntoDialog(): void {
    const [dialog, { field }] = [openDialog(), this.latest];
    if (!dialog?.contains(document.activeElement) || dialog.querySelector(LINES)) return;
    if (!field?.isOpen() || !field.staysOpen()) return;
    this.line?.destroy();
    this.line = createComponent(DialogLine, { environmentInjector: this.app.injector });
    const { instance, location, hostView, changeDetectorRef } = this.line;
    dialog.querySelector('.mat-mdc-dialog-surface')?.append(location.nativeElement);
    this.app.attachView(hostView);
    changeDetectorRef.detectChanges();
    instance.entered.subscribe((line) => {
      this.backlog = this.backlog.then(() => this.takeInDialog(line)).catch(reportError);
    });
    instance.focus();
  }

  private async takeInDialog(line: string): Promise<void> {
    if (!openDialog()) return;
    const { vocabulary, noSuchLabel } = this.words();
    const choice = this.read(line);
    if (choice) {
      const fault = this.faultOf(choice);
      return fault ? this.tell(fault) : this.use(choice);
    }
    const words = isTooLong(line) ? [] : wordsOf(line);
    if (isOneOf([...vocabulary.close, ...vocabulary.no], words)) this.dialogs.cancel();
    else this.tell(isOneOf(vocabulary.choices, words) ? this.labels() : noSuchLabel);
  }
}
