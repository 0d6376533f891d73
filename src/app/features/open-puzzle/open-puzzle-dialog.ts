import { NgComponentOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  computed,
  ElementRef,
  inject,
  Injector,
  linkedSignal,
  signal,
  Type,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { FormControl, ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import {
  MAT_DIALOG_DATA,
  MatDialogModule,
  MatDialogRef,
  MatDialogState,
} from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { switchMap, tap } from 'rxjs';
import { describeSquare } from '../../board/board';
import { BoardGrid } from '../../board/board-grid';
import { BOARD_WORDS } from '../../commands/board-words';
import { Direction, range, Square } from '../../board/geometry';
import { SQUARE_NAMERS } from '../../core/square-names';
import { sentences } from '../../core/words';
import { sampleOf } from '../../engine/sample';
import { ENGINE_WORDS } from '../../engine/words';
import { Announcer } from '../../platform/announcer.service';
import { Clock } from '../../platform/clock.service';
import { injectWords, LanguageService } from '../../platform/language.service';
import { Sounds } from '../../platform/sounds/sounds.service';
import { SettingsService } from '../../preferences/settings.service';
import { FoundPuzzle, freeLinkOf, isTooLong } from './pasted-text';
import { PuzzleDraft } from './puzzle-draft';
import { TypedNumbers } from './typed-numbers.directive';
import { OPEN_PUZZLE_WORDS } from './words';

export interface Opening {
  readonly draft: PuzzleDraft;
  readonly fields: Type<unknown>;
}

/** Typing has paused for this long when the board that was read is spoken. */
const PAUSE_MS = 1000;

/**
 * A fault is spoken one way only: as the field's description, when Open sends focus back there. So
 * it is in no live region, and it is attached as focus leaves, since Orca also speaks a description
 * that changes under focus.
 */
@Component({
  selector: 'app-open-puzzle-dialog',
  imports: [
    BoardGrid,
    MatButton,
    MatDialogModule,
    MatInputModule,
    NgComponentOutlet,
    ReactiveFormsModule,
    TypedNumbers,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './open-puzzle-dialog.html',
  styleUrl: './open-puzzle-dialog.scss',
})
export class OpenPuzzleDialog {
  protected readonly language = inject(LanguageService).current;
  protected readonly words = injectWords(OPEN_PUZZLE_WORDS);
  private readonly dialog = inject(MatDialogRef);
  private readonly announcer = inject(Announcer);
  private readonly injector = inject(Injector);
  private readonly view = inject(ChangeDetectorRef);
  private readonly field = viewChild.required<ElementRef<HTMLElement>>('field');
  private readonly statusLine = viewChild.required<ElementRef<HTMLElement>>('statusLine');

  protected readonly opening = inject<Opening>(MAT_DIALOG_DATA);
  protected readonly draft = this.opening.draft;
  protected readonly settings = inject(SettingsService).saved;
  protected readonly sounds = inject(Sounds);
  protected readonly nameOf = SQUARE_NAMERS[this.settings.letters];
  protected readonly text = new FormControl(this.draft.text(), { nonNullable: true });
  protected readonly isTyping = signal(true);

  /** What Open or a paste was refused for. Any change to the puzzle lifts it. */
  private readonly refusal = linkedSignal({ source: this.draft.outcome, computation: () => '' });
  protected readonly isRefused = computed(() => this.refusal() !== '');

  protected readonly board = computed(() => {
    const puzzle = this.draft.puzzle();
    if (!puzzle) return undefined;
    const board = this.boardOf(puzzle);
    const squares = board.squares.map((square) => ({ ...square, spent: false }));
    return { ...board, squares, motion: undefined, painted: undefined };
  });

  protected readonly hasClues = !!this.boardOf(this.draft.current()).clues;

  protected readonly axes = ['rows', 'columns'] as const;
  /** With the board's own sides, which the rules may not allow. */
  protected readonly sides = computed(() => {
    const size = this.draft.size();
    const { minSide, maxSide } = this.draft.editor.sides(this.draft.current());
    const allowed = range(maxSide + 1).slice(minSide);
    return [...new Set([...allowed, size.rows, size.columns])].sort((a, b) => a - b);
  });

  /** An empty field is no fault until Open is pressed. */
  protected readonly fault = computed(() => {
    const outcome = this.draft.outcome();
    return (
      this.refusal() ||
      ('error' in outcome && !this.isBlank() ? outcome.error(this.language()) : '')
    );
  });

  private readonly isBlank = computed(() => !this.draft.puzzle() && !this.draft.text().trim());

  protected readonly lacks = computed(
    () => this.draft.isDrawn() && this.draft.editor.lacks(this.draft.current())?.(this.language()),
  );

  private readonly verdict = computed(() => {
    const outcome = this.draft.outcome();
    const [lacks, puzzle] = [this.lacks(), this.draft.puzzle()];
    if (lacks && !this.isRefused()) return lacks;
    if (this.fault() || 'error' in outcome) return this.fault();
    if (puzzle) {
      const isVetted = this.draft.definition.game.review(puzzle) === 'ready';
      return isVetted ? this.words().solvable : this.words().unvetted;
    }
    const { definition, destination } = outcome.value;
    const { title } = definition.game.words(this.language());
    return 'date' in destination
      ? this.words().linkToDaily(title, destination.date)
      : this.words().linkTo(title);
  });

  protected readonly status = computed(() => {
    if (this.refusal() === this.words().tooLong) return this.refusal();
    const size = this.board()?.size;
    return sentences(
      size ? ENGINE_WORDS.in(this.language()).size(size) : null,
      this.verdict(),
      this.draft.note()?.(this.language()),
      this.draft.isDrawn() && this.draft.text().trim() !== '' && this.words().drawnOverText,
    );
  });

  constructor() {
    const clock = inject(Clock);
    this.text.valueChanges
      .pipe(
        tap((text) => {
          this.draft.type(text);
          this.isTyping.set(true);
        }),
        switchMap(() => clock.after(PAUSE_MS)),
        takeUntilDestroyed(),
      )
      // Half a board is always at fault, so only a whole one interrupts the typist.
      .subscribe(() => this.isTyping() && (this.board() || !this.fault()) && this.tell());
  }

  protected async open(): Promise<void> {
    const outcome = this.draft.outcome();
    this.isTyping.set(false);
    if ('error' in outcome) return this.refuse(outcome.error(this.language()));
    const refusal = await this.vet(outcome.value);
    // The player may have left, or changed the puzzle, during the search.
    if (this.dialog.getState() !== MatDialogState.OPEN || outcome !== this.draft.outcome()) return;
    if (refusal) this.refuse(refusal(this.language()));
    else this.dialog.close(outcome.value);
  }

  /** Laying out that much text would freeze the page. */
  protected onPaste(event: ClipboardEvent): void {
    if (!isTooLong(event.clipboardData?.getData('text') ?? '')) return;
    event.preventDefault();
    this.isTyping.set(false);
    this.refuse(this.words().tooLong);
  }

  protected press(square: Square): void {
    this.draft.press(square);
    const board = this.board();
    if (!board) return;
    const name = this.nameOf(board.size, square);
    this.tell(sentences(`${name}, ${describeSquare(board.squares[square])}.`, this.verdict()));
  }

  protected onEdge(direction: Direction): void {
    this.tell(BOARD_WORDS.in(this.language()).edges[direction]);
  }

  private boardOf(puzzle: object) {
    return sampleOf(this.draft.definition.game, this.settings, this.language(), puzzle).board;
  }

  protected tell(message = this.status()): void {
    if (!this.isRefused()) this.text.setErrors(null);
    if (message) this.announcer.say(message, { show: false });
  }

  private vet(found: FoundPuzzle) {
    const link = freeLinkOf(found);
    return link && this.injector.get(found.definition.service).puzzles.vet(link);
  }

  private refuse(fault: string): void {
    this.refusal.set(fault);
    this.text.setErrors({ fault });
    this.text.markAsTouched();
    // The description has to be there before focus is.
    this.view.detectChanges();
    this.field().nativeElement.focus();
    this.statusLine().nativeElement.scrollIntoView({ block: 'nearest' });
  }
}
