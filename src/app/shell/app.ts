import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  Injector,
  isDevMode,
  Type,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { RouterOutlet } from '@angular/router';
import { Announcer } from '../platform/announcer.service';
import { injectWords, LanguageService } from '../platform/language.service';
import { Loader } from '../platform/loader.service';
import { Notices } from '../platform/notices.service';
import { PressGuard } from '../platform/press-guard.service';
import { SettingsService } from '../preferences/settings.service';
import { GAME_LIST } from '../contracts/game-definition';
import { ICONS } from '../commands/icons';
import { COMMAND_WORDS } from '../commands/words';
import { Features } from './features.service';
import { NoticeBar } from './notice-bar';
import { SHELL_WORDS } from './words';

const loadScanning = async () => (await import('../features/scanning/scanning.service')).Scanning;
const loadSounds = async () => (await import('../features/sounds/game-sounds.service')).GameSounds;
const loadSpeech = async () => (await import('../features/speech/speak-aloud.service')).SpeakAloud;

/** From when the game is drawn, however long that took. */
const UPDATES_AFTER_MS = 1000;

/** If its code does not come, the games play on, and the next visit tries again. */
function startUpdates(): void {
  const notices = inject(Notices);
  const start = async () => (await import('./updates')).keepUpToDate(notices);
  if (!isDevMode()) setTimeout(() => start().catch(() => null), UPDATES_AFTER_MS);
}

@Component({
  selector: 'app-root',
  imports: [NoticeBar, RouterOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './app.html',
  styleUrl: './app.scss',
})
export class App {
  protected readonly language = inject(LanguageService).current;
  protected readonly words = injectWords(SHELL_WORDS);
  private readonly injector = inject(Injector);
  private readonly announcer = inject(Announcer);
  private readonly loader = inject(Loader);

  protected readonly games = inject(GAME_LIST);
  protected readonly features = inject(Features);

  protected readonly tools = computed(() => {
    const { labels } = COMMAND_WORDS.in(this.language());
    return this.features.commands
      .filter(({ id }) => id !== 'help' || this.features.page())
      .map(({ id, run }) => ({ id, run, label: labels[id], icon: ICONS[id] }));
  });

  constructor() {
    inject(PressGuard);
    startUpdates();
    inject(SettingsService)
      .current$.pipe(takeUntilDestroyed())
      .subscribe(({ theme, sounds, scanning, speakAloud }) => {
        // A script in index.html does this before the first paint.
        document.documentElement.dataset['theme'] = theme;
        if (sounds) void this.start(loadSounds);
        if (speakAloud) void this.start(loadSpeech);
        if (scanning !== 'off') void this.start(loadScanning);
      });
  }

  /** No page loads, so nothing else tells a screen reader that the page has changed. */
  protected onPageLeft(): void {
    this.announcer.clearShown();
    afterNextRender(() => document.querySelector('h1')?.focus(), { injector: this.injector });
  }

  /** Such a service starts only once, and from then on follows the settings by itself. */
  private async start(load: () => Promise<Type<unknown>>): Promise<void> {
    const service = await this.loader.load(load);
    if (service) this.injector.get(service);
  }
}
