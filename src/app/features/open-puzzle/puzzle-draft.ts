import { computed, signal } from '@angular/core';
import { Size, Square } from '../../board/geometry';
import { Result } from '../../core/result';
import { GameDefinition } from '../../contracts/game-definition';
import { PuzzleEditor, Reading, Sketch } from '../../contracts/puzzle-editor';
import { findLink, FoundPuzzle, isTooLong, placeOf, readBoard } from './pasted-text';
import { fault } from './words';

/** What the player has typed and drawn. It outlives the dialog, so "Keep playing" loses nothing. */
export class PuzzleDraft implements Sketch {
  private readonly typed = signal('');
  private readonly chosen = signal<unknown>(undefined);
  /** By the text that each was drawn over and stands in for, so it comes back if a stray key is deleted. */
  private readonly drawings = signal<ReadonlyMap<string, object>>(new Map());
  private readonly drawn = computed(() => this.drawings().get(this.text().trimEnd()));
  /** The board before it was reshaped, so that changing it back loses nothing. */
  private uncropped?: object;

  readonly text = this.typed.asReadonly();
  readonly setting = computed(() => this.chosen() ?? this.editor.firstSetting);

  private readonly link = computed(() =>
    isTooLong(this.text()) ? fault('tooLong') : findLink(this.text(), this.games, this.today),
  );

  private readonly reading = computed((): Reading | null =>
    this.link() ? null : readBoard(this.text(), this.editor, this.setting()),
  );

  /** The board to draw. A link to another game, or to a daily puzzle, has none. */
  readonly puzzle = computed(() => {
    const [link, reading] = [this.link(), this.reading()];
    if (this.drawn()) return this.drawn();
    if (reading) return 'value' in reading ? reading.value : undefined;
    if (!link || 'error' in link || link.value.definition !== this.definition) return undefined;
    return 'puzzle' in link.value.destination ? link.value.destination.puzzle : undefined;
  });

  readonly current = computed(() => this.puzzle() ?? this.editor.blank(this.setting()));
  readonly size = computed(() => this.definition.game.variantOf(this.current()).size);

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
    // To empty the field is to start again, except for a drawing that began with it empty.
    if (!text.trim()) this.drawings.update((all) => new Map([...all].filter(([over]) => !over)));
    this.typed.set(text);
    this.uncropped = undefined;
  }

  draw(puzzle: object): void {
    this.keep(puzzle);
    this.uncropped = undefined;
  }

  choose(setting: unknown): void {
    this.chosen.set(setting);
  }

  press(square: Square): void {
    this.draw(this.editor.press(this.current(), square, this.setting()));
  }

  clear(): void {
    this.draw(this.editor.empty(this.current()));
  }

  resize(axis: keyof Size, side: number): void {
    const [now, size] = [this.current(), { ...this.size(), [axis]: side }];
    this.reshape((uncropped) => this.editor.resize(now, size, uncropped));
  }

  reshape(change: (uncropped: object) => object): void {
    this.keep(change((this.uncropped ??= this.current())));
  }

  private keep(puzzle: object): void {
    this.drawings.update((all) => new Map(all).set(this.text().trimEnd(), puzzle));
  }
}
