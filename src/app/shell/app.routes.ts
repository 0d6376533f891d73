import { inject } from '@angular/core';
import { Route, Routes } from '@angular/router';
import { GAMES } from '../games/games';
import { Loader } from '../platform/loader.service';
import { GameEntry } from '../table/game-definition';
import { GamePage } from './game-page';
import { NotFoundPage } from './not-found-page';
import { dailyTitle, NOT_FOUND, pageTitle } from './words';

/** One route serves free play and the daily puzzle, so the page and its focus outlive a switch. */
const routeOf = ({ path, title, load }: GameEntry): Route => ({
  matcher: (segments) =>
    [path, `${path}/daily`].includes(
      segments
        .map((segment) => segment.path)
        .join('/')
        // A link at the end of a sentence picks up its period.
        .replace(/\/?\.?$/, ''),
    )
      ? { consumed: segments }
      : null,
  title: ({ url }) => pageTitle(url[1]?.path ? dailyTitle(title) : title),
  component: GamePage,
  resolve: {
    game: async (_: unknown, { url }: { url: string }) => {
      const loader = inject(Loader);
      const code = await load().catch((error: unknown) => {
        loader.reportFailure(load, url);
        throw error;
      });
      loader.reportSuccess(load);
      return code.default;
    },
  },
});

export const routes: Routes = [
  { path: '', pathMatch: 'full', redirectTo: GAMES[0].path },
  ...GAMES.map(routeOf),
  { path: '**', title: pageTitle(NOT_FOUND), component: NotFoundPage },
];
