import {
  ApplicationConfig,
  provideAppInitializer,
  provideBrowserGlobalErrorListeners,
} from '@angular/core';
import {
  provideRouter,
  withEnabledBlockingInitialNavigation,
  withHashLocation,
} from '@angular/router';
import { routes } from './app.routes';
import { GAMES } from '../games/games';
import { GAME_LIST } from '../table/game-definition';
import { keepUpToDate } from './updates';

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideRouter(
      routes,
      // Hash routes work from any folder of any static host.
      withHashLocation(),
      // The game is fetched sooner, and the first paint has the board in it.
      withEnabledBlockingInitialNavigation(),
    ),
    provideAppInitializer(keepUpToDate),
    { provide: GAME_LIST, useValue: GAMES },
  ],
};
