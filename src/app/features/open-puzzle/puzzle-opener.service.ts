import { inject, Injectable, Injector } from '@angular/core';
import { Router } from '@angular/router';
import { Phrase } from '../../core/language';
import { Clock } from '../../platform/clock.service';
import { DialogService } from '../../platform/dialogs/dialog.service';
import { LanguageService } from '../../platform/language.service';
import { Notices } from '../../platform/notices.service';
import { SettingsService } from '../../preferences/settings.service';
import { GameDefinition } from '../../contracts/game-definition';
import { Opening, OpenPuzzleDialog } from './open-puzzle-dialog';
import { FoundPuzzle, freeLinkOf } from './pasted-text';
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
    const loadDraft = async (): Promise<Opening> => {
      const drawable = games.filter(({ loadEditor }) => loadEditor);
      const [, onScreen] = this.router.url.split(/[/?]/);
      const definition = drawable.find(({ game }) => game.key === onScreen) ?? drawable.at(0);
      if (!definition?.loadEditor) throw new Error('No game has an editor.');
      this.settings.register(definition.game.options);
      const { editor, fields } = await definition.loadEditor();
      return { draft: new PuzzleDraft(games, definition, editor, this.clock.today()), fields };
    };
    return this.dialogs.hold(loadDraft, async (opening) => {
      const puzzle = await this.choose(opening);
      return puzzle && (() => this.open(puzzle, opening.draft.note()));
    });
  }

  /** "Keep playing" comes back here, with the draft as it was. */
  private async choose(opening: Opening): Promise<FoundPuzzle | undefined> {
    for (;;) {
      const found = await this.dialogs.open<FoundPuzzle>(OpenPuzzleDialog, {
        data: opening,
        autoFocus: 'textarea',
        disableClose: true,
        ariaDescribedBy: 'puzzle-forms',
        width: '54rem',
      });
      if (!found) return undefined;
      if (await this.mayOpen(found)) return found;
    }
  }

  private async mayOpen(found: FoundPuzzle): Promise<boolean> {
    const link = freeLinkOf(found);
    return !link || this.injector.get(found.definition.service).puzzles.mayOpen(link);
  }

  private async open({ path, link }: FoundPuzzle, note?: Phrase): Promise<void> {
    // It takes the place of the dialog's entry in the history.
    await this.router.navigate([`/${path}`], { queryParams: link, replaceUrl: true });
    if (note?.(this.language())) this.notices.post({ topic: 'link', text: note });
  }
}
