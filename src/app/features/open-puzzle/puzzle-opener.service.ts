import { inject, Injectable, Injector } from '@angular/core';
import { Router } from '@angular/router';
import { Clock } from '../../platform/clock.service';
import { DialogService } from '../../platform/dialogs/dialog.service';
import { Notices } from '../../platform/notices.service';
import { GameDefinition } from '../../table/game-definition';
import { OpenPuzzleData, OpenPuzzleDialog } from './open-puzzle-dialog';
import { FoundPuzzle, Reader, readPastedText } from './pasted-text';

/** Whatever is pasted becomes a link, so there is one way into a game. */
@Injectable({ providedIn: 'root' })
export class PuzzleOpener {
  private readonly injector = inject(Injector);
  private readonly clock = inject(Clock);
  private readonly dialogs = inject(DialogService);
  private readonly notices = inject(Notices);
  private readonly router = inject(Router);

  /** Gives the step that opens the puzzle, to be taken once the page is the player's again. */
  ask(games: readonly GameDefinition[]): Promise<(() => Promise<void>) | undefined> {
    const loadReaders = () =>
      Promise.all(
        games.map(async ({ game, loadTextReader }) => ({
          game,
          readText: await loadTextReader?.(),
        })),
      );
    return this.dialogs.hold(loadReaders, async (readers) => {
      const puzzle = await this.choose(games, readers);
      return puzzle && (() => this.open(puzzle));
    });
  }

  /** "Keep playing" comes back here, with the text as it was. */
  private async choose(
    games: readonly GameDefinition[],
    readers: readonly Reader[],
  ): Promise<FoundPuzzle | undefined> {
    let text = '';
    const read = (typed: string) => readPastedText((text = typed), readers, this.clock.today());
    for (;;) {
      const found = await this.dialogs.open<FoundPuzzle>(OpenPuzzleDialog, {
        data: { text, read } satisfies OpenPuzzleData,
        autoFocus: 'textarea',
        disableClose: true,
        ariaDescribedBy: 'puzzle-forms',
      });
      if (!found) return undefined;
      if (await this.mayOpen(games, found)) return found;
    }
  }

  private async mayOpen(
    games: readonly GameDefinition[],
    { key, destination }: FoundPuzzle,
  ): Promise<boolean> {
    const service = games.find(({ game }) => game.key === key)?.service;
    if (!service || 'date' in destination || !destination.puzzle) return true;
    const { dealer } = this.injector.get(service).engine;
    return dealer.isPlaying(destination.puzzle) || dealer.mayReplace();
  }

  private async open({ path, link, note }: FoundPuzzle): Promise<void> {
    // It takes the place of the dialog's entry in the history.
    await this.router.navigate([`/${path}`], { queryParams: link, replaceUrl: true });
    if (note) this.notices.post({ topic: 'link', text: note });
  }
}
