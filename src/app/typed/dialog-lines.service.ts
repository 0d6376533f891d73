import {
  ApplicationRef,
  ComponentRef,
  createComponent,
  inject,
  Injectable,
  OnDestroy,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Announcer } from '../platform/announcer.service';
import { Clock } from '../platform/clock.service';
import { DialogService } from '../platform/dialogs/dialog.service';
import { injectWords } from '../platform/language.service';
import { onWindow } from '../platform/on-window';
import { PASSAGE } from '../platform/passage';
import { openDialog } from '../platform/stand-in-input';
import { DialogLine } from './dialog-line';
import { LatestField } from './field';
import { isOneOf, wordsOf } from './phrases';
import { isTooLong, withoutPlease } from './read-line';
import { TypedControls } from './typed-controls.service';
import { TYPED_WORDS } from './words';

const PAGE_FIELD = 'app-go-to-square input';

const pageField = () => document.querySelector<HTMLInputElement>(PAGE_FIELD);

/** Gives what the page's field held, and leaves it with `next`. */
function takeFromPage(next = ''): string {
  const field = pageField();
  const text = field?.value ?? '';
  if (field) field.value = next;
  return text;
}

function enterOnPage(line: string): void {
  const begun = takeFromPage(line);
  pageField()?.form?.requestSubmit();
  takeFromPage(begun);
}

/** Carries typing into each dialog and out again, and takes the lines that are typed there. */
@Injectable({ providedIn: 'root' })
export class DialogLines implements OnDestroy {
  private readonly words = injectWords(TYPED_WORDS);
  private readonly app = inject(ApplicationRef);
  private readonly announcer = inject(Announcer);
  private readonly clock = inject(Clock);
  private readonly controls = inject(TypedControls);
  private readonly dialogs = inject(DialogService);
  private readonly latest = inject(LatestField);
  private line?: ComponentRef<DialogLine>;
  private backlog: Promise<unknown> = Promise.resolve();
  /** Lines that were ended before their dialog was there. */
  private early: string[] = [];
  /** How many of a dialog's lines are yet to be carried out in full. */
  private pending = 0;

  constructor() {
    onWindow('focusin')
      .pipe(takeUntilDestroyed())
      .subscribe(({ target }) =>
        target === pageField() ? this.followOutOfDialog() : this.followIntoDialog(),
      );
    onWindow('keydown')
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.typeAhead(event));
  }

  ngOnDestroy(): void {
    this.line?.destroy();
  }

  private refuse(line: string, reason: string): void {
    this.controls.tell(reason);
    this.line?.instance.giveBack(line);
  }

  /** While a dialog is on its way, focus is still in the page's field, where Space and Enter are barred. */
  private typeAhead(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key === 'Escape') this.early = [];
    this.passEarlyToPage();
    if (!this.dialogs.isOpen || !(target instanceof Element && target.matches(PAGE_FIELD))) return;
    if (key === ' ') event.stopPropagation();
    if (key === 'Enter') this.keepForDialog(takeFromPage());
  }

  private keepForDialog(line: string): void {
    this.early.push(line);
    void this.dialogs.settled.then(() => this.passEarlyToPage());
  }

  /** The page can be held with no dialog to follow, as it is while Options deals a puzzle. */
  private passEarlyToPage(): void {
    if (!this.dialogs.isOpen) this.early.splice(0).filter(Boolean).forEach(enterOnPage);
  }

  private enqueue(line: string): void {
    this.pending++;
    this.backlog = this.backlog
      .then(() => this.takeInDialog(line))
      .catch(reportError)
      .then(() => this.pending--);
  }

  /** If a line closed the dialog, the next may be half typed. */
  private followOutOfDialog(): void {
    const begun = this.pending > 0 && this.line?.instance.takeText();
    if (begun) takeFromPage(begun);
  }

  /** A line that has outlived its dialog is for the question that follows, or else for the page. */
  private passOn(line: string): void {
    if (this.dialogs.isOpen) this.keepForDialog(line);
    else enterOnPage(line);
  }

  private async cancelDialog(): Promise<void> {
    this.dialogs.cancel();
    await this.clock.afterPaint();
  }

  private followIntoDialog(): void {
    const [dialog, { field }] = [openDialog(), this.latest];
    if (!dialog?.contains(document.activeElement)) return;
    // A dialog may read lines itself, as the calendar does dates. Those are not for the page.
    if (dialog.querySelector('[data-takes-lines]')) return void (this.early = []);
    if (dialog.querySelector('app-dialog-line')) return;
    if (!field?.isOpen() || !field.staysOpen()) return;
    this.line?.destroy();
    this.line = createComponent(DialogLine, { environmentInjector: this.app.injector });
    const { instance, location, hostView, changeDetectorRef } = this.line;
    this.controls.dialogLine = instance;
    const surface = dialog.querySelector('.mat-mdc-dialog-surface');
    surface?.append(location.nativeElement);
    surface?.classList.add('with-line');
    this.app.attachView(hostView);
    changeDetectorRef.detectChanges();
    instance.entered.subscribe((line) => this.enqueue(line));
    instance.carryOn(takeFromPage());
    instance.focus();
    if (this.early.length === 0) return;
    // The dialog has yet to draw its controls.
    this.backlog = this.backlog.then(() => this.app.whenStable());
    for (const line of this.early.splice(0)) if (line) this.enqueue(line);
  }

  private async takeInDialog(line: string): Promise<void> {
    if (!openDialog()) return this.passOn(line);
    const { vocabulary, noSuchLabel, tooLong } = this.words();
    if (isTooLong(line)) return this.refuse(line, tooLong);
    const choice = this.controls.read(line);
    if (choice) {
      const fault = this.controls.faultOf(choice);
      return fault ? this.refuse(line, fault) : this.controls.use(choice);
    }
    const words = withoutPlease(wordsOf(line), vocabulary);
    const { up, down } = vocabulary.directions;
    const yes = openDialog()?.querySelector<HTMLElement>('app-confirm-dialog button:last-child');
    if (yes && isOneOf(vocabulary.yes, words))
      return this.controls.use({ control: { element: yes, label: '', group: '' } });
    if (isOneOf([...vocabulary.close, ...vocabulary.no], words)) await this.cancelDialog();
    else if (isOneOf([...vocabulary.readOn, ...down], words)) this.readOn(1);
    else if (isOneOf(up, words)) this.readOn(-1);
    else if (isOneOf(vocabulary.choices, words))
      this.controls.tell(
        this.controls.labels(openDialog()?.querySelector(PASSAGE) ? [vocabulary.readOn[0]] : []),
      );
    else this.refuse(line, noSuchLabel);
  }

  private readOn(step: number): void {
    // It is no news, and so is not logged.
    const section = this.line?.instance.readOn(step);
    if (section) this.announcer.region.announce(section);
  }
}
