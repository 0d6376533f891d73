import { inject, Injectable, Injector } from '@angular/core';
import { first } from 'rxjs';
import { sizeCode } from '../../core/sizes';
import { Announcer } from '../../platform/announcer.service';
import { DialogService } from '../../platform/dialogs/dialog.service';
import { injectWords, LanguageService } from '../../platform/language.service';
import { focusMain } from '../../platform/main-focus';
import { Notices } from '../../platform/notices.service';
import { changedNames, Values } from '../../preferences/option-set';
import { SettingsService } from '../../preferences/settings.service';
import { GameDefinition } from '../../contracts/game-definition';
import { OptionsData, OptionsDialog } from './options-dialog';
import { OPTIONS_WORDS } from './words';

/** Opens the options beside the board, and carries out what the player chose. */
@Injectable({ providedIn: 'root' })
export class OptionsService {
  private readonly language = inject(LanguageService).current;
  private readonly words = injectWords(OPTIONS_WORDS);
  private readonly injector = inject(Injector);
  private readonly notices = inject(Notices);
  private readonly announcer = inject(Announcer);
  private readonly dialogs = inject(DialogService);
  private readonly settings = inject(SettingsService);

  /** `key` names the game that is on the page. */
  async open(games: readonly GameDefinition[], key?: string): Promise<void> {
    for (const { game } of games) this.settings.register(game.options);
    const onScreen = games.find(({ game }) => game.key === key);
    const loadSections = () =>
      Promise.all(
        games.map(async ({ game, loadOptionsSection }) => ({
          game,
          component: await loadOptionsSection?.(),
        })),
      );
    const changes = await this.dialogs.hold(loadSections, (sections) => {
      // It may name a color or a board that the preview is about to change.
      this.announcer.clearShown();
      return this.edit({ sections, onScreen: onScreen?.game });
    });

    if (!changes) return this.settings.endPreview();
    this.notices.dismiss('offer');
    const before = this.settings.saved;
    const isStored = this.settings.save(changes);
    this.settings.endPreview();
    const changed = changedNames(before, this.settings.saved);
    const affected = games.filter(({ game }) =>
      game.dealOptions.some((name) => changed.includes(name)),
    );
    // A player who came to change something else is left in peace.
    if (onScreen && changed.length === 0) this.offerOwnKind(onScreen);
    await this.dealAgain(affected, isStored);
  }

  /** A link's puzzle need not be what the options say, and then OK alone changes nothing. */
  private offerOwnKind({ game, service }: GameDefinition): void {
    const { report, board$, puzzles } = this.injector.get(service);
    const { id, way, variant } = report();
    if (way !== 'free') return;
    const { rules, size } = game.variantOf(game.deal(this.settings.saved, 1));
    const [playing, wanted] = [
      variant(),
      game.words(this.language()).variant(rules, sizeCode(size)),
    ];
    if (playing === wanted) return;
    const run = () => {
      focusMain();
      void puzzles.newGame();
    };
    this.notices.post({
      topic: 'offer',
      text: () => this.words().otherKind(playing, wanted),
      action: { label: () => this.words().newGameOf(wanted), run },
    });
    board$
      .pipe(first(() => report().id !== id || report().way !== way, null))
      .subscribe(() => this.notices.dismiss('offer'));
  }

  private edit(data: OptionsData): Promise<Values | undefined> {
    return this.dialogs.open<Values>(OptionsDialog, {
      data,
      disableClose: true,
      backdropClass: 'cdk-overlay-transparent-backdrop',
      panelClass: 'options-pane',
      position: { top: '0', right: '0' },
      height: '100dvh',
      maxHeight: '100dvh',
      maxWidth: '100%',
    });
  }

  private async dealAgain(games: readonly GameDefinition[], isStored: boolean): Promise<void> {
    const saved = isStored ? this.words().saved : this.words().notSaved;
    if (games.length === 0) this.announcer.say(saved);
    for (const { game, service } of games) {
      const { report, puzzles } = this.injector.get(service);
      if (!(await puzzles.newGame()))
        this.announcer.say(isStored ? this.words().savedForNext : saved);
      else if (report().way !== 'free')
        this.announcer.say(
          `${saved} ${this.words().gameIsReady(game.words(this.language()).title)}`,
        );
      else if (!isStored) this.announcer.say(`${saved} ${report().status()}`);
    }
  }
}
