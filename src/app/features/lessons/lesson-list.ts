import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  Injectable,
  signal,
} from '@angular/core';
import { CURRENT_GAME } from '../../contracts/game-definition';
import { injectWords } from '../../platform/language.service';
import { LESSON_WORDS } from './words';

interface Entry {
  readonly title: string;
  readonly path: string;
  readonly isFinished: boolean;
}

/** The lessons to list. A screen in the board's place takes no inputs. */
@Injectable({ providedIn: 'root' })
export class Contents {
  readonly entries = signal<() => readonly Entry[]>(() => []);
}

@Component({
  selector: 'app-lesson-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <ol>
      @for (entry of entries(); track entry.path) {
        <li>
          <a
            [href]="'#/' + game + '/' + entry.path"
            [class.finished]="entry.isFinished"
            [attr.data-main-focus]="$index === upNext() ? '' : null"
            [attr.aria-label]="words().listed($index + 1, entry.title, entry.isFinished)"
          >
            <b [textContent]="$index + 1"></b>
            <span [textContent]="entry.title"></span>
            @if (entry.isFinished) {
              <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d="M4 13l5 5L20 7" />
              </svg>
            }
          </a>
        </li>
      }
    </ol>
  `,
  styleUrl: './lesson-list.scss',
})
export class LessonList {
  protected readonly words = injectWords(LESSON_WORDS);
  protected readonly game = inject(CURRENT_GAME).game.key;
  private readonly contents = inject(Contents);

  protected readonly entries = computed(() => this.contents.entries()());
  protected readonly upNext = computed(() =>
    Math.max(
      0,
      this.entries().findIndex(({ isFinished }) => !isFinished),
    ),
  );
}
