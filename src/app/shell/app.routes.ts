import { inject } from '@angular/core';
import { ResolveFn, Route, Routes, UrlSegment } from '@angular/router';
import { filter, from, map } from 'rxjs';
import { SENTENCE_END } from '../address/destination';
import { GAMES } from '../games/games';
import { Loader } from '../platform/loader.service';
import { Waits } from '../platform/waits.service';
import { GameEntry } from '../contracts/game-definition';
import { GamePage } from './game-page';

/** Loads what a route needs. Where that fails, the player stays put and is offered a retry. */
function resolveWith<T>(load: (way?: string) => Promise<T>): ResolveFn<T> {
  let way: string | undefined;
  // The loader knows a failure to be over when the same function works.
  const importCode = async () => ({ code: await load(way) });
  return ({ url }, state) => {
    way = url[1]?.path;
    return inject(Waits)
      .show$(from(inject(Loader).fetch(importCode, state.url)))
      .pipe(
        filter(Boolean),
        map(({ code }) => code),
      );
  };
}

/** One route serves every way to play a game, so the page and its focus outlive a switch. */
const routeOf = ({ path, load }: GameEntry): Route => ({
  matcher(segments) {
    const consumed = segments.map(
      (part) => new UrlSegment(part.path.replace(SENTENCE_END, ''), {}),
    );
    return consumed[0]?.path === path ? { consumed } : null;
  },
  component: GamePage,
  resolve: {
    game: resolveWith(async () => (await load()).default),
    way: resolveWith(async (way) =>
      (await load()).default.ways?.find((entry) => entry.path === way)?.load(),
    ),
  },
});

export const routes: Routes = [
  { path: '', pathMatch: 'full', redirectTo: GAMES[0].path },
  ...GAMES.map(routeOf),
  { path: '**', loadComponent: async () => (await import('./not-found-page')).NotFoundPage },
];
