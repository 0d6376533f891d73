import { Routes } from '@angular/router';
import { GAMES } from '../games/games';
import { NOT_FOUND, pageTitle } from './words';
import { NotFoundPage } from './not-found-page';

export const routes: Routes = [
  { path: '', pathMatch: 'full', redirectTo: GAMES[0].path },
  ...GAMES.map((game) => ({
    path: game.path,
    title: pageTitle(game.title),
    loadComponent: async () => (await game.load()).default.page,
  })),
  { path: '**', title: pageTitle(NOT_FOUND), component: NotFoundPage },
];
