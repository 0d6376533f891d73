import { inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';
import { Notices } from '../../platform/notices.service';
import { DialogService } from '../../platform/dialogs/dialog.service';
import { Loader } from '../../platform/loader.service';
import { FoundPuzzle, readPastedText } from './pasted-text';
import { OpenPuzzleDialog } from './open-puzzle-dialog';

/** Whatever is pasted becomes a link, so there is one way into a game. */
@Injectable({ providedIn: 'root' })
export class PuzzleOpener {
  private readonly dialogs = inject(DialogService);
  private readonly loader = inject(Loader);
  private readonly notices = inject(Notices);
  private readonly router = inject(Router);

  async open(): Promise<void> {
    const games = await this.loader.games();
    if (!games) return;

    const puzzle = await this.dialogs.open<FoundPuzzle>(async () => OpenPuzzleDialog, {
      data: (text: string) => readPastedText(text, games),
      autoFocus: 'textarea',
      disableClose: true,
      ariaDescribedBy: 'puzzle-forms',
    });
    if (!puzzle) return;
    if (puzzle.note) this.notices.post({ topic: 'pasted', text: puzzle.note });
    else this.notices.dismiss('pasted');
    await this.router.navigate([puzzle.path], { queryParams: puzzle.link });
  }
}
