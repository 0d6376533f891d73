import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { injectWords, LanguageService } from '../platform/language.service';
import { GAME_LIST } from '../contracts/game-definition';
import { keepTitle } from './page-title';
import { NOT_FOUND_WORDS } from './not-found-words';

@Component({
  selector: 'app-not-found-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <h1 tabindex="-1" [textContent]="words().notFound"></h1>
    <p [textContent]="words().pickAGame"></p>
    @for (game of games; track game.path) {
      <a
        class="button filled"
        [href]="'#/' + game.path"
        [textContent]="words().play(game.title(language()))"
      ></a>
    }
  `,
  styleUrl: './not-found-page.scss',
})
export class NotFoundPage {
  protected readonly language = inject(LanguageService).current;
  protected readonly words = injectWords(NOT_FOUND_WORDS);
  protected readonly games = inject(GAME_LIST);

  constructor() {
    keepTitle(() => this.words().notFound);
  }
}
