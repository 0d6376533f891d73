import { afterNextRender, inject, Injectable, Injector, signal, Type } from '@angular/core';
import type { Help } from '../features/help/help-dialog';
import { Sharing } from '../features/share/sharing.service';
import { Announcer } from '../platform/announcer.service';
import { DialogService } from '../platform/dialogs/dialog.service';
import { injectWords } from '../platform/language.service';
import { Loader } from '../platform/loader.service';
import { command } from '../commands/command';
import { GAME_LIST } from '../contracts/game-definition';
import { SHELL_WORDS } from './words';

/** Opens each feature, whose code is loaded only then. */
@Injectable({ providedIn: 'root' })
export class Features {
  private readonly words = injectWords(SHELL_WORDS);
  private readonly injector = inject(Injector);
  private readonly announcer = inject(Announcer);
  private readonly dialogs = inject(DialogService);
  private readonly loader = inject(Loader);
  private readonly sharing = inject(Sharing);
  private readonly games = inject(GAME_LIST);

  private readonly loadHelp = () =>
    Promise.all([import('../features/help/help-dialog'), this.page()?.help()]);
  private readonly loadOptions = this.withGames(
    async () => (await import('../features/options/options.service')).OptionsService,
  );
  private readonly loadStatistics = this.withGames(
    async () => (await import('../features/statistics/statistics.service')).StatisticsService,
  );
  private readonly loadOpener = this.withGames(
    async () => (await import('../features/open-puzzle/puzzle-opener.service')).PuzzleOpener,
  );
  private readonly loadBackups = this.withGames(
    async () => (await import('../features/backup/backups.service')).Backups,
  );

  /** The messages as they stood when a game's page was last left. */
  private logOnLeaving?: unknown;

  /** The game whose page is showing, if any. */
  readonly page = signal<{ readonly key: string; help(): Promise<Help> } | null>(null);

  /** The header's buttons, which are keys on the board too. */
  readonly commands = [
    command('help', () => this.showHelp(), '?'),
    command('statistics', () => this.showStatistics(), 'Shift+S'),
    command('options', () => this.showOptions(), 'Shift+O'),
  ];

  leavePage(): void {
    this.page.set(null);
    this.logOnLeaving = this.announcer.log();
  }

  /** Tells of a change of games, unless a link has said more. Call it in an injection context. */
  greet(title: string, status: () => string): void {
    afterNextRender(() => {
      if (this.logOnLeaving === this.announcer.log() && !this.dialogs.isOpen)
        this.announcer.say(`${title}. ${status()} ${this.words().tabToBoard}`, { show: false });
    });
  }

  showHelp(): Promise<unknown> {
    return this.dialogs.hold(this.loadHelp, ([{ HelpDialog }, data]) =>
      this.dialogs.open(HelpDialog, { data }),
    );
  }

  showOptions(): Promise<unknown> {
    return this.dialogs.hold(this.loadOptions, ([options, games]) =>
      options.open(games, this.page()?.key),
    );
  }

  showStatistics(): Promise<unknown> {
    return this.dialogs.hold(this.loadStatistics, ([statistics, games]) =>
      statistics.open(games, this.page()?.key),
    );
  }

  async openPuzzle(): Promise<void> {
    const go = await this.dialogs.hold(this.loadOpener, ([opener, games]) => opener.ask(games));
    await go?.();
  }

  import(file: File): Promise<unknown> {
    return this.dialogs.hold(this.loadBackups, ([backups, games]) => backups.import(games, file));
  }

  async export(): Promise<void> {
    const [backups, games = []] = (await this.loader.load(this.loadBackups)) ?? [];
    await backups?.export(games);
  }

  /** Shares a link, with a result if given. Tells whether it went to the clipboard. */
  async share(hash: string, result?: string): Promise<boolean> {
    // A phone has its own way to share, and there the clipboard is the long way around.
    const triesSheet = !!result && matchMedia('(pointer: coarse)').matches;
    const isCopied = (await this.sharing.send(hash, result, triesSheet)) === 'copied';
    if (isCopied) this.announcer.say(this.words()[result ? 'resultCopied' : 'linkCopied']);
    return isCopied;
  }

  private withGames<Service>(loadService: () => Promise<Type<Service>>) {
    return () =>
      Promise.all([
        loadService().then((service) => this.injector.get(service)),
        Promise.all(this.games.map(async (game) => (await game.load()).default)),
      ]);
  }
}
