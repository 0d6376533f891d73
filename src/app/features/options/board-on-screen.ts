import { afterEveryRender, DestroyRef, inject, signal, Signal } from '@angular/core';

/** What the window makes of the options: the page behind the dialog is the true preview. */
export interface BoardOnScreen {
  readonly squareSize: number;
  /** Whether the dialog leaves the board in view. */
  readonly isInView: boolean;
  /** Room for the board to move in, or null where it is docked. */
  readonly spareHeight: number | null;
}

function measure(dialog: Element): BoardOnScreen | null {
  const [row, board, area, panel, handle] = [
    '[role=grid] > [role=row]',
    'app-board-grid',
    'app-movable-panel',
    'app-movable-panel .panel',
    'app-movable-panel .handle',
  ].map((selector) => document.querySelector(selector)?.getBoundingClientRect());
  if (!row?.height || !board || !area || !panel) return null;
  return {
    squareSize: Math.round(row.height),
    isInView:
      !document.querySelector('app-board-text') &&
      board.right <= dialog.getBoundingClientRect().left + 24,
    spareHeight: handle?.width ? Math.max(0, Math.round(area.height - panel.height)) : null,
  };
}

/** Null on a page that shows no board. */
export function watchBoardOnScreen(dialog: Element): Signal<BoardOnScreen | null> {
  const board = signal<BoardOnScreen | null>(null, {
    equal: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  const update = () => board.set(measure(dialog.closest('.cdk-overlay-pane') ?? dialog));
  afterEveryRender({ read: update });
  addEventListener('resize', update);
  inject(DestroyRef).onDestroy(() => removeEventListener('resize', update));
  return board;
}
