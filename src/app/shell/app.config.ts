import { ApplicationConfig, inject, provideAppInitializer } from '@angular/core';
import {
  provideRouter,
  UrlSerializer,
  withEnabledBlockingInitialNavigation,
  withHashLocation,
} from '@angular/router';
import { LenientUrls } from '../address/lenient-urls';
import { LANGUAGES } from '../languages/languages';
import { LANGUAGE_LIST } from '../platform/language.service';
import { routes } from './app.routes';
import { GAMES } from '../games/games';
import { Persistence } from '../platform/storage/persistence.service';
import { GAME_LIST } from '../contracts/game-definition';
import { followLanguage } from './follow-language';

export const appConfig: ApplicationConfig = {
  providers: [
    provideRouter(
      routes,
      // Hash routes work from any folder of any static host.
      withHashLocation(),
      // The game is fetched sooner, and the first paint has the board in it.
      withEnabledBlockingInitialNavigation(),
    ),
    { provide: UrlSerializer, useClass: LenientUrls },
    provideAppInitializer(followLanguage),
    provideAppInitializer(() => inject(Persistence).askIfDue()),
    { provide: GAME_LIST, useValue: GAMES },
    { provide: LANGUAGE_LIST, useValue: LANGUAGES },
  ],
};
