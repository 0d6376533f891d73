import { createNoopScrollStrategy, OverlayContainer } from '@angular/cdk/overlay';
import { inject, Injectable, Type } from '@angular/core';
import { MatDialog, MatDialogConfig } from '@angular/material/dialog';
import { filter, firstValueFrom } from 'rxjs';
import { focusMain } from '../main-focus';

/**
 * MatDialog removes a dialog and returns focus in the same instant, and Orca in Firefox then loses
 * its place. So focus goes back first, and the dialog stays this much longer, unseen.
 */
const LINGER_MS = 300;

/** Shows a MatDialog so that a screen reader follows focus into it and back out. */
@Injectable({ providedIn: 'root' })
export class DialogPresenter {
  private readonly dialog = inject(MatDialog);
  private readonly unanswered = new Set<Type<unknown>>();
  private lingering?: Promise<unknown>;

  constructor() {
    // MatDialog hides the overlay's siblings from screen readers. In Chromium, Orca then takes the
    // board for a layout table and stays silent on it. So it gets none, and `aria-modal` instead.
    const wrapper = document.body.appendChild(document.createElement('div'));
    wrapper.append(inject(OverlayContainer).getContainerElement());
  }

  /** With `disableClose`, a stray click outside does nothing, but Escape still closes. */
  async show<Answer>(
    component: Type<unknown>,
    config: MatDialogConfig,
  ): Promise<Answer | undefined> {
    // A double click, or a second key press while the code loads, asks twice.
    if (this.unanswered.has(component)) return undefined;
    this.unanswered.add(component);
    await this.lingering;

    const opener = document.activeElement;
    const answer = await this.ask(component, config);
    this.unanswered.delete(component);
    returnFocus(opener);
    // A double click's second half lands on the lingering dialog, and takes focus with it.
    void this.lingering?.then(
      () => document.activeElement === document.body && returnFocus(opener),
    );
    return answer as Answer | undefined;
  }

  /** Gives the answer as soon as there is one, while the dialog lingers. */
  private ask(component: Type<unknown>, config: MatDialogConfig): Promise<unknown> {
    return new Promise((resolve) => {
      let stage: 'open' | 'lingering' | 'gone' = 'open';
      const opened = this.dialog.open(component, {
        autoFocus: 'first-heading',
        maxWidth: 'min(36rem, 100vw - 16px)',
        maxHeight: 'calc(100dvh - 16px)',
        ...config,
        ariaModal: true,
        // A tall preview needs the page to scroll. Pinning the page also makes axe count its buttons.
        scrollStrategy: createNoopScrollStrategy(),
        delayFocusTrap: false,
        restoreFocus: false,
        exitAnimationDuration: 0,
        closePredicate: (answer) => {
          if (stage === 'open') linger();
          resolve(answer);
          return stage === 'gone';
        },
      });
      const closed = firstValueFrom(opened.afterClosed());

      const linger = () => {
        stage = 'lingering';
        this.lingering = closed;
        opened.addPanelClass('lingering');
        document.getElementById(opened.id)?.removeAttribute('aria-modal');
        setTimeout(() => {
          stage = 'gone';
          opened.close();
        }, LINGER_MS);
      };

      opened
        .keydownEvents()
        .pipe(filter(({ key }) => key === 'Escape'))
        .subscribe(() => opened.close());
      // The browser's Back button closes a dialog without asking.
      void closed.then(resolve);
    });
  }
}

function returnFocus(opener: Element | null): void {
  const isThere = opener instanceof HTMLElement && opener.isConnected && opener !== document.body;
  if (isThere) opener.focus();
  else focusMain();
}
