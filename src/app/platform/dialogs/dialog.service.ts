import { inject, Injectable, Injector, Type } from '@angular/core';
import type { MatDialogConfig } from '@angular/material/dialog';
import { Loader } from '../loader.service';
import type { Question } from './confirm-dialog';

/** Opens dialogs without putting them, or Material's overlay, in the first download. */
@Injectable({ providedIn: 'root' })
export class DialogService {
  private readonly injector = inject(Injector);
  private readonly loader = inject(Loader);

  /** Gives what the dialog closed with: undefined if it was dismissed or could not load. */
  async open<Answer>(
    load: () => Promise<Type<unknown>>,
    config: MatDialogConfig = {},
  ): Promise<Answer | undefined> {
    const code = await this.loader.load(() =>
      Promise.all([import('./dialog-presenter.service'), load()]),
    );
    if (!code) return undefined;
    const [{ DialogPresenter }, component] = code;
    return this.injector.get(DialogPresenter).show<Answer>(component, config);
  }

  async confirm(question: Question): Promise<boolean> {
    const answer = await this.open<boolean>(
      async () => (await import('./confirm-dialog')).ConfirmDialog,
      {
        data: question,
        disableClose: true,
        ariaDescribedBy: 'question',
        autoFocus: 'first-tabbable',
      },
    );
    return answer === true;
  }
}
