import { computed, signal } from '@angular/core';
import { Size, Square } from '../../board/geometry';
import { Result } from '../../core/result';
import { GameDefinition } from '../../contracts/game-definition';
import { PuzzleEditor, Reading } from '../../contracts/puzzle-editor';
import { findLink, FoundPuzzle, isTooLong, placeOf, readBoard } from './pasted-text';
import { fault } from './words';

const FIRST_SIZE: Size = { rows: 5, columns: 5 };

/** What the player has typed and drawn. It outlives the dialog, so "Keep playing" loses nothing. */
export class PuzzleDraft {
  private readonly typed = signal('');
  private readonly chosenRules = signal<string | undefined>(undefined);
  /** Stands in for what the text says, until the text changes. */
  private readonly drawn = signal<object | undefined>(undefined);
  /** The board before its size or rules were changed, so that changing them back loses nothing. */
  private uncropped?: object;

  readonly text = this.typed.asReadonly();

  private readonly link = computed(() =>
    isTooLong(this.text()) ? fault('tooLong') : findLink(this.text(), this.games, this.today),
  );

  private readonly reading = computed((): Reading | null =>
    this.link() ? null : readBoard(this.text(), this.editor, this.rulesForText()),
  );

  /** The board to draw. A link to another game, or to a daily puzzle, has none. */
  readonly puzzle = computed(() => {
    const [link, reading] = [this.link(), this.reading()];
    if (this.drawn()) return this.drawn();
    if (reading) return 'value' in reading ? reading.value : undefined;
    if (!link || 'error' in link || link.value.definition !== this.definition) return undefined;
    return 'puzzle' in link.value.destination ? link.value.destination.puzzle : undefined;
  });

  readonly variant = computed(() => {
    const puzzle = this.puzzle();
    if (puzzle) return this.definition.game.variantOf(puzzle);
    return { rules: this.rulesForText(), size: FIRST_SIZE };
  });

  /** What Open would open, or why it cannot. */
  readonly outcome = computed((): Result<FoundPuzzle> => {
    const [puzzle, reading] = [this.puzzle(), this.reading()];
    if (puzzle) return placeOf(this.definition, puzzle, this.today);
    if (reading && 'error' in reading) return { error: reading.error };
    return this.link() ?? fault('empty');
  });

  readonly isDrawn = computed(() => this.drawn() !== undefined);
  readonly note = computed(() => {
    const chosen = this.choices().find(({ puzzle }) => puzzle === this.drawn());
    return this.isDrawn() && !chosen ? undefined : (chosen?.note ?? this.reading()?.note);
  });
  readonly choices = computed(() => this.reading()?.choices ?? []);

  constructor(
    private readonly games: readonly GameDefinition[],
    /** The one whose puzzles can be typed and drawn. */
    readonly definition: GameDefinition,
    readonly editor: PuzzleEditor,
    private readonly today: string,
  ) {}

  type(text: string): void {
    this.typed.set(text);
    this.draw(undefined);
  }

  draw(puzzle: object | undefined): void {
    this.uncropped = undefined;
    this.drawn.set(puzzle);
  }

  recolor(square: Square): void {
    const puzzle = this.puzzle();
    if (puzzle) this.draw(this.editor.recolor(puzzle, square));
  }

  clear(): void {
    const { rules, size } = this.variant();
    this.draw(this.editor.reshape(rules, size));
  }

  resize(axis: keyof Size, side: number): void {
    const { rules, size } = this.variant();
    this.reshape(rules, { ...size, [axis]: side });
  }

  setRules(rules: string): void {
    this.chosenRules.set(rules);
    // Text is simply read again, unless it names its own rules.
    const variant = this.variant();
    if (variant.rules !== rules) this.reshape(rules, variant.size);
  }

  private reshape(rules: string, size: Size): void {
    this.uncropped ??= this.puzzle();
    this.drawn.set(this.editor.reshape(rules, size, this.uncropped));
  }

  private rulesForText(): string {
    return this.chosenRules() ?? this.editor.ruleSets[0].key;
  }
}
