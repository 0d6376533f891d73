import { Injector, Type } from '@angular/core';
import { MatDialog, MatDialogConfig, MatDialogState } from '@angular/material/dialog';
import { firstValueFrom } from 'rxjs';
import { focusMain } from '../shell/main-focus';

export async function showDialog<Answer>(
  injector: Injector,
  component: Type<unknown>,
  config: MatDialogConfig,
): Promise<Answer | undefined> {
  const dialog = injector.get(MatDialog);
  // A double click, or a second key press while the code loads, asks twice.
  const isOpen = dialog.openDialogs.some(
    (open) =>
      open.componentInstance instanceof component && open.getState() === MatDialogState.OPEN,
  );
  if (isOpen) return undefined;
  const opened = dialog.open<unknown, unknown, Answer>(component, {
    autoFocus: 'dialog',
    maxWidth: 'min(36rem, 100vw - 16px)',
    maxHeight: 'calc(100dvh - 16px)',
    ...config,
  });
  const answer = await firstValueFrom(opened.afterClosed());
  if (document.activeElement === document.body) focusMain();
  return answer;
}
