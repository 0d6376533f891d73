import { inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';
import { Announcer } from '../platform/announcer.service';
import { DialogService } from '../platform/dialogs/dialog.service';
import { Loader } from '../platform/loader.service';
import { calendarDate } from '../core/calendar';
import { Game } from '../engine/game';
import { COMMANDS, LINK_COPIED } from '../table/words';
import { Command } from '../table/command';

const loadBackups = async () => (await import('../features/backup/backups.service')).Backups;
const loadOpener = async () =>
  (await import('../features/open-puzzle/puzzle-opener.service')).PuzzleOpener;
const loadShareDialog = async () => (await import('../features/share/share-dialog')).ShareDialog;
const loadStatistics = async () =>
  (await import('../features/statistics/statistics-dialog')).StatisticsDialog;

/** The commands under "More" that every game has. */
@Injectable({ providedIn: 'root' })
export class MoreCommands {
  private readonly router = inject(Router);
  private readonly announcer = inject(Announcer);
  private readonly dialogs = inject(DialogService);
  private readonly loader = inject(Loader);

  for(game: Game, pickFile: () => void): Command[] {
    return [
      { label: COMMANDS.daily, run: () => game.openDaily(calendarDate(new Date())) },
      { label: COMMANDS.share, run: () => this.share(game) },
      { label: COMMANDS.open, run: async () => (await this.loader.service(loadOpener))?.open() },
      { label: COMMANDS.statistics, run: () => this.showStatistics() },
      {
        label: COMMANDS.export,
        run: async () => (await this.loader.service(loadBackups))?.export(),
      },
      { label: COMMANDS.import, run: pickFile },
    ];
  }

  async import(file: File): Promise<void> {
    await (await this.loader.service(loadBackups))?.import(file);
  }

  private async share(game: Game): Promise<void> {
    const link = new URL(location.href);
    link.hash = `${this.router.url.split('?')[0]}?${new URLSearchParams(game.link())}`;
    try {
      await navigator.clipboard.writeText(link.href);
      this.announcer.say(LINK_COPIED);
    } catch {
      await this.dialogs.open(loadShareDialog, {
        data: link.href,
        autoFocus: 'input',
        ariaDescribedBy: 'share-reason',
      });
    }
  }

  private async showStatistics(): Promise<void> {
    const games = await this.loader.games();
    if (games) await this.dialogs.open(loadStatistics, { data: games, width: '36rem' });
  }
}
