import { inject, Injectable, Injector, signal, Type } from '@angular/core';
import type { Help } from '../features/help/help-dialog';
import { Announcer } from '../platform/announcer.service';
import { DialogService } from '../platform/dialogs/dialog.service';
import { Loader } from '../platform/loader.service';
import { GAME_LIST } from '../table/game-definition';
import { LINK_COPIED } from './words';

const loadHelp = () => import('../features/help/help-dialog');
const loadShare = () => import('../features/share/share-dialog');

/** Opens each feature, whose code is loaded only then. */
@Injectable({ providedIn: 'root' })
export class Features {
  private readonly injector = inject(Injector);
  private readonly announcer = inject(Announcer);
  private readonly dialogs = inject(DialogService);
  private readonly loader = inject(Loader);
  private readonly games = inject(GAME_LIST);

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

  /** The page makes room for Options beside the board. */
  readonly isOptionsOpen = signal(false);

  showHelp(data: Help): Promise<unknown> {
    return this.dialogs.hold(loadHelp, ({ HelpDialog }) => this.dialogs.open(HelpDialog, { data }));
  }

  showOptions(): Promise<unknown> {
    return this.dialogs.hold(this.loadOptions, ([options, games]) =>
      options.open(games, this.isOptionsOpen),
    );
  }

  showStatistics(): Promise<unknown> {
    return this.dialogs.hold(this.loadStatistics, ([statistics, games]) => statistics.open(games));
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

  async share(hash: string): Promise<void> {
    const link = new URL(hash, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      this.announcer.say(LINK_COPIED);
    } catch {
      const config = { data: link, autoFocus: 'input', ariaDescribedBy: 'share-reason' };
      await this.dialogs.hold(loadShare, ({ ShareDialog }) =>
        this.dialogs.open(ShareDialog, config),
      );
    }
  }

  private withGames<Service>(loadService: () => Promise<Type<Service>>) {
    return () =>
      Promise.all([
        loadService().then((service) => this.injector.get(service)),
        Promise.all(this.games.map(async (game) => (await game.load()).default)),
      ]);
  }
}
