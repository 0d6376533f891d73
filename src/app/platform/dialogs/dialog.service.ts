import { inject, Injectable, Injector, Type } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { MatDialogConfig } from '@angular/material/dialog';
import { firstValueFrom, from, fromEvent, merge, Subject, takeUntil } from 'rxjs';
import { Loader } from '../loader.service';
import { focusMain } from '../main-focus';
import { Waits } from '../waits.service';
import { BackButton } from './back-button.service';
import type { Question } from './confirm-dialog';

const loadPresenter = () => import('./dialog-presenter.service');
const loadConfirm = () => import('./confirm-dialog');

/**
 * Shows one dialog at a time. From the instant one is asked for, through the wait for its code and
 * any question that follows it, the page behind gets no key or click, and Escape or Back cancels.
 */
@Injectable({ providedIn: 'root' })
export class DialogService {
  private readonly injector = inject(Injector);
  private readonly loader = inject(Loader);
  private readonly waits = inject(Waits);
  private readonly backButton = inject(BackButton);
  private readonly escaped = new Subject<void>();
  private readonly canceled$ = merge(this.escaped, this.backButton.pressed$);
  private holds = 0;
  private opener: Element | null = null;
  private isShowing = false;

  /** While this is set, it puts a question that no dialog led to, and focus stays where it is. */
  askInPlace?: (question: Question) => Promise<boolean>;

  constructor() {
    merge(...['keydown', 'click'].map((type) => fromEvent(document, type, { capture: true })))
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.shield(event));
  }

  get isOpen(): boolean {
    return this.holds > 0;
  }

  /** A closed dialog is in the history a moment longer. Wait for this, or navigate in its place. */
  get settled(): Promise<unknown> {
    return this.backButton.settled;
  }

  /** Loads code, then runs `use`, which may show dialogs in turn. Undefined if it never ran. */
  async hold<Code, Answer>(
    load: () => Promise<Code>,
    use: (code: Code) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    if (this.holds++ === 0) this.opener = document.activeElement;
    this.backButton.intercept();
    try {
      const code = await firstValueFrom(
        this.waits.show$(from(this.loader.fetch(load))).pipe(takeUntil(this.canceled$)),
        { defaultValue: null },
      );
      return code ? await use(code) : undefined;
    } finally {
      if (--this.holds === 0) this.release();
    }
  }

  /** Gives what the dialog closed with, or undefined if it was canceled or another is showing. */
  async open<Answer>(
    component: Type<unknown>,
    config: MatDialogConfig = {},
  ): Promise<Answer | undefined> {
    if (this.isShowing) return undefined;
    this.isShowing = true;
    try {
      return await this.hold(loadPresenter, ({ DialogPresenter }) =>
        this.injector.get(DialogPresenter).show<Answer>(component, config, this.canceled$),
      );
    } finally {
      this.isShowing = false;
      // Orca misses a dialog that takes focus straight from one that is being removed.
      if (this.isOpen) this.returnFocus();
    }
  }

  async confirm(question: Question): Promise<boolean> {
    if (this.askInPlace && !this.isOpen) return this.askInPlace(question);
    const answer = await this.hold(loadConfirm, ({ ConfirmDialog }) =>
      this.open<boolean>(ConfirmDialog, {
        data: question,
        disableClose: true,
        ariaDescribedBy: 'question',
        autoFocus: 'first-tabbable',
      }),
    );
    return answer === true;
  }

  /** Closes the open dialog, as Escape does. */
  cancel(): void {
    this.escaped.next();
  }

  private release(): void {
    this.backButton.release();
    this.returnFocus();
  }

  private returnFocus(): void {
    const { opener } = this;
    if (opener instanceof HTMLElement && opener !== document.body) opener.focus();
    if (document.activeElement !== opener || opener === document.body) focusMain();
  }

  private shield(event: Event): void {
    if (!this.isOpen) return;
    const key = event instanceof KeyboardEvent ? event : null;
    const isEscape = key?.key === 'Escape';
    const isOverlay =
      event.target instanceof Element &&
      event.target.closest('[aria-modal=true], .cdk-overlay-backdrop, [data-topic=waiting]');
    if (isOverlay && !isEscape) return;
    event.stopPropagation();
    // Other keys may be the browser's own, but Space would scroll the page.
    if (!key || key.key === ' ') event.preventDefault();
    if (isEscape) this.cancel();
  }
}
