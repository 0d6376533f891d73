import { inject, Injectable, Injector, WritableSignal } from '@angular/core';
import { Router } from '@angular/router';
import { Announcer } from '../../platform/announcer.service';
import { DialogService } from '../../platform/dialogs/dialog.service';
import { Loader } from '../../platform/loader.service';
import { Settings } from '../../preferences/preferences';
import { SettingsService } from '../../preferences/settings.service';
import * as words from './words';
import { OptionsData, OptionsDialog } from './options-dialog';

/** Opens the options beside the board, and carries out what the player chose. */
@Injectable({ providedIn: 'root' })
export class Options {
  private readonly injector = inject(Injector);
  private readonly router = inject(Router);
  private readonly announcer = inject(Announcer);
  private readonly dialogs = inject(DialogService);
  private readonly loader = inject(Loader);
  private readonly settings = inject(SettingsService);

  /** `isOpen` tells the page when to make room. */
  async open(isOpen: WritableSignal<boolean>): Promise<void> {
    const games = await this.loader.games();
    if (!games || isOpen()) return;
    const data: OptionsData = {
      games,
      onScreen: games.find(({ path }) => this.router.url.startsWith(`/${path}`)),
    };

    isOpen.set(true);
    // It may name a color or a board that the preview is about to change.
    this.announcer.clearShown();
    const changes = await this.dialogs.open<Partial<Settings>>(async () => OptionsDialog, {
      data,
      disableClose: true,

      backdropClass: 'cdk-overlay-transparent-backdrop',
      panelClass: 'options-pane',
      position: { top: '0', right: '0' },
      height: '100dvh',
      maxHeight: '100dvh',
      maxWidth: '100vw',
    });
    isOpen.set(false);
    if (changes) this.settings.save(changes);
    this.settings.endPreview();
    if (changes) await this.dealAgain(data, changes);
  }

  private async dealAgain(
    { games, onScreen }: OptionsData,
    changes: Partial<Settings>,
  ): Promise<void> {
    const affected = games.filter(({ dealSettings }) =>
      dealSettings.some((name) => name in changes),
    );
    if (affected.length === 0) this.announcer.say(words.SAVED);
    for (const game of affected) {
      const isDealt = await this.injector.get(game.service).newGame();
      if (!isDealt) this.announcer.say(words.SAVED_FOR_NEXT);
      else if (game !== onScreen) this.announcer.say(words.savedAndDealt(game.title));
    }
  }
}
