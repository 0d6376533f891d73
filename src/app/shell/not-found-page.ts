import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { GAME_LIST } from '../table/game-definition';

@Component({
  selector: 'app-not-found-page',
  imports: [RouterLink],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <h1 tabindex="-1">Page not found</h1>
    <p>There is nothing at this address. Pick a game:</p>
    @for (game of games; track game.path) {
      <a class="button filled" [routerLink]="['/', game.path]">Play {{ game.title }}</a>
    }
  `,
  styles: `
    :host {
      padding: 10vh 16px;
      text-align: center;
    }

    a {
      margin: 4px;
    }
  `,
})
export class NotFoundPage {
  protected readonly games = inject(GAME_LIST);
}
