import { inject, Injectable, Injector } from '@angular/core';
import { Router } from '@angular/router';
import { Phrase } from '../../core/language';
import { Clock } from '../../platform/clock.service';
import { DialogService } from '../../platform/dialogs/dialog.service';
import { LanguageService } from '../../platform/language.service';
import { Notices } from '../../platform/notices.service';
import { SettingsService } from '../../preferences/settings.service';
import { GameDefinition } from '../../contracts/game-definition';
import { OpenPuzzleDialog } from './open-puzzle-dialog';
import { FoundPuzzle } from './pasted-text';
import { PuzzleDraft } from './puzzle-draft';

/** Whatever is pasted becomes a link, so there is one way into a game. */
@Injectable({ providedIn: 'root' })
export class PuzzleOpener {
  private readonly language = inject(LanguageService).current;
  private readonly injector = inject(Injector);
  private readonly clock = inject(Clock);
  private readonly dialogs = inject(DialogService);
  private readonly notices = inject(Notices);
  private readonly router = inject(Router);
  private readonly settings = inject(SettingsService);

  /** Gives the step that opens the puzzle, to be taken once the page is the player's again. */
  ask(games: readonly GameDefinition[]): Promise<(() => Promise<void>) | undefined> {
    const loadDraft = async () => {
      const drawable = games.find(({ loadEditor }) => loadEditor);
      if (!drawable?.loadEditor) throw new Error('No game has an editor.');
      this.settings.register(drawable.game.options);
      return new PuzzleDraft(games, drawable, await drawable.loadEditor(), this.clock.today());
    };
    return this.dialogs.hold(loadDraft, async (draft) => {
      const puzzle = await this.choose(draft);
      return puzzle && (() => this.open(puzzle, draft.note()));
    });
  }

  /** "Keep playing" comes back here, with the draft as it was. */
  private async choose(draft: PuzzleDraft): Promise<FoundPuzzle | undefined> {
    for (;;) {
      const found = await this.dialogs.open<FoundPuzzle>(OpenPuzzleDialog, {
        data: draft,
        autoFocus: 'textarea',
        disableClose: true,
        ariaDescribedBy: 'puzzle-forms',
        width: '54rem',
      });
      if (!found) return undefined;
      if (await this.mayOpen(found)) return found;
    }
  }

  private async mayOpen({ definition, destination }: FoundPuzzle): Promise<boolean> {
    if ('date' in destination || !destination.puzzle) return true;
    const { game, service } = definition;
    return this.injector.get(service).puzzles.mayOpen(game.link.write(destination.puzzle));
  }

  private async open({ path, link }: FoundPuzzle, note?: Phrase): Promise<void> {
    // It takes the place of the dialog's entry in the history.
    await this.router.navigate([`/${path}`], { queryParams: link, replaceUrl: true });
    if (note?.(this.language())) this.notices.post({ topic: 'link', text: note });
  }
}
