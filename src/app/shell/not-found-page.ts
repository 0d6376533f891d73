import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { GAME_LIST } from '../table/game-definition';

@Component({
  selector: 'app-not-found-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <h1 tabindex="-1">Page not found</h1>
    <p>There is nothing at this address. Pick a game:</p>
    @for (game of games; track game.path) {
      <a class="button filled" [href]="'#/' + game.path" [textContent]="'Play ' + game.title"></a>
    }
  `,
  styleUrl: './not-found-page.scss',
})
export class NotFoundPage {
  protected readonly games = inject(GAME_LIST);
}
