import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  inject,
  Injector,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';
import { Announcer } from '../platform/announcer.service';
import { GAME_LIST } from '../table/game-definition';
import { SettingsService } from '../preferences/settings.service';
import { Sounds } from '../platform/sounds.service';
import { Features } from './features.service';
import { NoticeBar } from './notice-bar';

@Component({
  selector: 'app-root',
  imports: [NoticeBar, RouterLink, RouterLinkActive, RouterOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './app.html',
  styleUrl: './app.scss',
  host: { '[class.beside-options]': 'features.isOptionsOpen()' },
})
export class App {
  private readonly injector = inject(Injector);
  private readonly announcer = inject(Announcer);

  protected readonly games = inject(GAME_LIST);
  protected readonly features = inject(Features);

  constructor() {
    const speaker = inject(Sounds);
    inject(SettingsService)
      .current$.pipe(takeUntilDestroyed())
      .subscribe(({ theme, sounds }) => {
        speaker.isOn = sounds;
        document.documentElement.style.colorScheme = theme === 'system' ? '' : theme;
      });
  }

  /** No page loads, so nothing else tells a screen reader that the page has changed. */
  protected onPageLeft(): void {
    this.announcer.clearShown();
    afterNextRender(() => document.querySelector('h1')?.focus(), { injector: this.injector });
  }
}
