import { Dialog } from '@angular/cdk/dialog';
import {
  createNoopScrollStrategy,
  OverlayContainer,
  OverlayOutsideClickDispatcher,
} from '@angular/cdk/overlay';
import { createComponent, EnvironmentInjector, inject, Injectable, Type } from '@angular/core';
import { MatDialog, MatDialogConfig, MatDialogRef } from '@angular/material/dialog';
import { firstValueFrom, from, map, merge, Observable, Subject, switchMap, takeUntil } from 'rxjs';
import { Announcer } from '../announcer.service';
import { Clock } from '../clock.service';
import { DialogStyles } from './dialog-styles';

/**
 * MatDialog removes a dialog and returns focus in the same instant, and Orca in Firefox then loses
 * its place. So focus goes back first, and the dialog stays this much longer, unseen.
 */
const LINGER_MS = 300;
/** Orca does not announce a dialog if the page goes inert in the instant that focus leaves it. */
const HIDE_PAGE_MS = 500;

/** Shows a MatDialog so that a screen reader follows focus into it and back out. */
@Injectable({ providedIn: 'root' })
export class DialogPresenter {
  private readonly dialog = inject(MatDialog);
  private readonly cdkDialogs = inject(Dialog);
  private readonly outsideClicks = inject(OverlayOutsideClickDispatcher);
  private readonly announcer = inject(Announcer);
  private readonly clock = inject(Clock);
  private lastIsGone: Promise<unknown> = Promise.resolve();

  constructor() {
    createComponent(DialogStyles, { environmentInjector: inject(EnvironmentInjector) });
    // MatDialog hides the overlay's siblings from screen readers. In Chromium, Orca then takes the
    // board for a layout table and stays silent on it. So it gets none, and `aria-modal` instead.
    const wrapper = document.body.appendChild(document.createElement('div'));
    wrapper.append(inject(OverlayContainer).getContainerElement());
  }

  /** Gives the answer as soon as there is one. With `disableClose`, a stray click does nothing. */
  async show<Answer>(
    component: Type<unknown>,
    config: MatDialogConfig,
    canceled$: Observable<unknown>,
  ): Promise<Answer | undefined> {
    const turn$ = from(this.lastIsGone.then(() => true)).pipe(takeUntil(canceled$));
    if (!(await firstValueFrom(turn$, { defaultValue: false }))) return undefined;

    const answers = new Subject<Answer | undefined>();
    const opened = this.dialog.open<unknown, unknown, Answer>(component, {
      autoFocus: 'first-heading',
      maxWidth: `min(${config.width ?? '36rem'}, 96vw)`,
      maxHeight: '96dvh',
      ...config,
      ariaModal: true,
      // Material would pin the page, which makes axe count its buttons. A class holds it still.
      scrollStrategy: createNoopScrollStrategy(),
      delayFocusTrap: false,
      restoreFocus: false,
      closeOnNavigation: false,
      exitAnimationDuration: 0,
      closePredicate: (answer) => {
        answers.next(answer as Answer);
        return answer === GONE;
      },
    });
    document.documentElement.classList.add('behind-dialog');
    this.stopListeningOnBody(opened);
    // If a click outside took focus, MatDialog would fetch it back, even into a dialog that has closed.
    backdrop()?.addEventListener('mousedown', (event) => event.preventDefault());
    const content: HTMLElement | undefined = opened.componentRef?.location.nativeElement;
    const element = content?.closest('mat-dialog-container') ?? null;
    this.announcer.speakInside(element);
    const hiding = this.afterShown(HIDE_PAGE_MS).subscribe(() => setPageInert(true));

    const answer = await firstValueFrom(merge(answers, canceled$.pipe(map(() => undefined))));
    hiding.unsubscribe();
    setPageInert(false);
    document.documentElement.classList.remove('behind-dialog');
    element?.removeAttribute('aria-modal');
    this.announcer.speakInside(null);
    this.linger(opened, element);
    return answer;
  }

  /**
   * An overlay listens for clicks on the body, which a dialog has no use for. Chromium then wraps
   * the whole page in a clickable node, and Orca loses its place when that node goes again.
   */
  private stopListeningOnBody({ id }: MatDialogRef<unknown>): void {
    const overlay = this.cdkDialogs.getDialogById(id)?.overlayRef;
    if (overlay) this.outsideClicks.remove(overlay);
  }

  private linger(opened: MatDialogRef<unknown>, element: Element | null): void {
    const layer = element?.closest('.cdk-overlay-container > *');
    // The backdrop is in the layer, or beside it in a browser without popovers.
    for (const part of [layer, backdrop()]) part?.classList.add('lingering');
    this.lastIsGone = firstValueFrom(opened.afterClosed(), { defaultValue: null });
    this.afterShown(LINGER_MS).subscribe(() => opened.close(GONE));
  }

  /** A screen reader hears of a change only with the frame that draws it, however late that is. */
  private afterShown(milliseconds: number): Observable<unknown> {
    return from(this.clock.afterPaint()).pipe(switchMap(() => this.clock.after(milliseconds)));
  }
}

const backdrop = () => document.querySelector('.cdk-overlay-backdrop');

/** Our own last word to a dialog, and the only one that removes it. */
const GONE = Symbol();

/** TalkBack and Narrator ignore `aria-modal`. */
const setPageInert = (isInert: boolean) =>
  document.querySelector('app-root')?.toggleAttribute('inert', isInert);
