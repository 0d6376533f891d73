import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  inject,
  Injector,
  signal,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';
import { Announcer } from '../platform/announcer.service';
import { GAME_LIST } from '../engine/game';
import { SettingsService } from '../preferences/settings.service';
import { Loader } from '../platform/loader.service';
import { NoticeBar } from './notice-bar';

@Component({
  selector: 'app-root',
  imports: [NoticeBar, RouterLink, RouterLinkActive, RouterOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './app.html',
  styleUrl: './app.scss',
  host: { '[class.beside-options]': 'optionsOpen()' },
})
export class App {
  private readonly injector = inject(Injector);
  private readonly loader = inject(Loader);
  private readonly announcer = inject(Announcer);

  protected readonly games = inject(GAME_LIST);
  protected readonly optionsOpen = signal(false);

  constructor() {
    inject(SettingsService)
      .current$.pipe(takeUntilDestroyed())
      .subscribe(({ theme }) => {
        document.documentElement.style.colorScheme = theme === 'system' ? '' : theme;
      });
  }

  protected async openOptions(): Promise<void> {
    const load = async () => (await import('../features/options/options.service')).Options;
    await (await this.loader.service(load))?.open(this.optionsOpen);
  }

  /** No page loads, so nothing else tells a screen reader that the page has changed. */
  protected onPageLeft(): void {
    this.announcer.clearShown();
    afterNextRender(() => document.querySelector('h1')?.focus(), { injector: this.injector });
  }
}
