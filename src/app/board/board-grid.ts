import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  Injector,
  input,
  linkedSignal,
  output,
  signal,
  viewChild,
} from '@angular/core';
import {
  columnLetters,
  plainName,
  columnOf,
  Direction,
  range,
  rowOf,
  sameSize,
  Size,
  Square,
  squareAt,
} from './geometry';
import { Board } from './board';
import { ACTIVATE_KEYS, MOVE_KEYS } from './board-keys';
import { BoardClues } from './board-clues';
import { BoardEdge } from './board-edge';
import { BoardRow, Cursor, Places } from './board-row';
import { BoardRuler } from './board-ruler';
import { cluesEntered, Line } from './clues';
import { animateMove } from './motion';
import { Rows, rowsOf } from './rows';
import { shortcutOf } from './shortcut';
import type { Stroke } from './strokes';

let nextId = 0;

/** An ARIA grid with one tab stop. It owns the cursor and knows no rules. */
@Component({
  selector: 'app-board-grid',
  imports: [BoardClues, BoardEdge, BoardRow, BoardRuler],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './board-grid.html',
  styleUrl: './board-grid.scss',
  host: {
    '[class.clued]': 'clues()',
    '[style.--columns]': 'size().columns',
    '[style.--rows]': 'size().rows',
    '[style.--chosen-square.px]': 'squareSize()',
  },
})
export class BoardGrid {
  readonly board = input.required<Board>();
  readonly label = input.required<string>();
  readonly description = input.required<string>();
  /** In pixels, or null to fill the room. */
  readonly squareSize = input<number | null>(null);
  /** What a square is called, ahead of its state. */
  readonly nameOf = input(plainName);
  /** Draws each square's name on it. */
  readonly printsNames = input(false);
  /** The squares to outline while the mouse points at one. */
  readonly reach = input<(square: Square) => readonly Square[]>((square) => [square]);
  /** It can be explored, but not played. */
  readonly viewOnly = input(false);

  readonly activated = output<Square>();
  /** A square was chosen on a board that is only for viewing. */
  readonly refused = output();
  /** The keyboard has brought focus to a square. */
  readonly reached = output<Square>();
  readonly edgeReached = output<Direction>();
  /** Only a pointer can press a clue, so give the keyboard another way to do the same. */
  readonly cluePressed = output<Line>();
  /** A drag on a board that is `painted`. The keyboard needs another way to do that too. */
  readonly stroked = output<Stroke>();
  /** A key that the grid has no use for. */
  readonly otherKey = output<KeyboardEvent>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);
  private readonly grid = viewChild.required<ElementRef<HTMLElement>>('grid');
  /** Kept as it is when the board shrinks, so that a canceled preview brings the cursor back. */
  private readonly place = signal({ row: 0, column: 0 });
  /** The square that focus came from, or null if it came from outside or is there now. */
  private readonly cameFrom = signal<Square | null>(null);
  protected readonly descriptionId = `board-description-${nextId++}`;
  protected readonly isNewToPlayer = signal(true);
  protected readonly pointedAt = signal<Square | null>(null);

  protected readonly size = computed(() => this.board().size, { equal: sameSize });
  protected readonly cursorRow = computed(() => Math.min(this.place().row, this.size().rows - 1));
  private readonly cursorColumn = computed(() =>
    Math.min(this.place().column, this.size().columns - 1),
  );
  readonly cursor = computed(() => squareAt(this.size(), this.cursorRow(), this.cursorColumn()));

  private readonly stroke = signal<Stroke | null>(null);
  private readonly takesStrokes = computed(() => !!this.board().painted && !this.viewOnly());
  private readonly shown = computed(() => {
    const [board, stroke] = [this.board(), this.stroke()];
    return (stroke && board.painted?.(stroke.from, stroke.to)) ?? board;
  });
  protected readonly clues = computed(() => this.shown().clues);
  protected readonly cursorInRow = computed((): Cursor => {
    const clues = this.clues();
    return {
      column: this.cursorColumn(),
      clues: clues ? cluesEntered(clues, this.size(), this.cameFrom(), this.cursor()) : [],
    };
  });

  protected readonly letters = computed(() => range(this.size().columns).map(columnLetters));
  protected readonly numbers = computed(() => range(this.size().rows).map((row) => row + 1));

  protected readonly rows = linkedSignal<Board, Rows>({
    source: this.shown,
    computation: (board, drawn) => rowsOf(board, drawn?.value),
  });

  protected readonly places = computed(() => {
    const size = this.size();
    return range(size.rows).map((row): Places => {
      const names = (nameOf: typeof plainName) =>
        range(size.columns).map((column) => nameOf(size, squareAt(size, row, column)));
      return { names: names(this.nameOf()), printed: this.printsNames() ? names(plainName) : null };
    });
  });

  /** The outlined columns, for only the rows that have any. */
  protected readonly outlined = computed(() => {
    const pointedAt = this.pointedAt();
    const rows: Partial<Record<number, number[]>> = {};
    if (pointedAt === null || this.viewOnly()) return rows;
    for (const square of this.reach()(pointedAt))
      (rows[rowOf(this.size(), square)] ??= []).push(columnOf(this.size(), square));
    return rows;
  });

  constructor() {
    let drawn: Board | undefined;
    effect(() => {
      const board = this.board();
      if (drawn) animateMove(drawn, board, (square) => this.cellAt(square));
      drawn = board;
    });
    // Few boards take drags, so that code comes once one is drawn. Presses do not wait for it.
    effect((onCleanup) => {
      if (!this.takesStrokes()) return;
      const [size, stop] = [this.size(), new AbortController()];
      onCleanup(() => stop.abort());
      setTimeout(() => this.takeStrokes(size, stop.signal).catch(() => null));
    });

    // This runs before a smaller board removes the focused square.
    effect(() => {
      this.size();
      if (!this.host.contains(document.activeElement)) return;
      afterNextRender(() => this.focus(), { injector: this.injector });
    });
  }

  /** False until a board of that size has been drawn. */
  hasSize(size: Size): boolean {
    return this.grid().nativeElement.children.length > 0 && sameSize(size, this.size());
  }

  /** With `cursorOnly`, the keyboard stays where it is. */
  focus(square: Square = this.cursor(), { scroll = true, cursorOnly = false } = {}): void {
    const cell = this.cellAt(square);
    if (!cell) return;
    this.moveCursor(square);
    // Left to itself, focus() centers the square, and the page jumps.
    if (!cursorOnly) cell.focus({ preventScroll: true });
    if (!scroll) return;
    // The whole frame too, so that the column letters are in view on a page that scrolls.
    for (const part of [cell, this.host])
      part.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** As a press on the square does. */
  activate(square: Square): void {
    this.setPlace(square);
    if (this.viewOnly()) this.refused.emit();
    else this.activated.emit(square);
  }

  protected onKeydown(event: KeyboardEvent): void {
    this.isNewToPlayer.set(false);
    const shortcut = shortcutOf(event);
    const move = MOVE_KEYS.find(({ keys }) => keys.includes(shortcut));
    if (move) {
      event.preventDefault();
      const target = move.target(this.size(), this.cursor());
      if (typeof target === 'number') this.focus(target);
      else if (!event.repeat) this.edgeReached.emit(target);
    } else if (ACTIVATE_KEYS.keys.includes(shortcut)) {
      event.preventDefault();
      if (!event.repeat) this.activate(this.cursor());
    } else {
      this.otherKey.emit(event);
    }
  }

  protected onClick(event: MouseEvent): void {
    const square = this.squareUnder(event);
    if (square === null) return;
    // A screen reader's click does not always move focus. A scroll would misplace the next tap.
    this.focus(square, { scroll: false });
    this.activate(square);
  }

  /** A screen reader in browse mode moves focus without sending us a key. */
  protected onFocusin(event: FocusEvent): void {
    const square = this.squareUnder(event);
    if (square === null) return;
    this.moveCursor(square);
    if (this.cellAt(square)?.matches(':focus-visible')) this.reached.emit(square);
  }

  protected onFocusout(event: FocusEvent): void {
    const { relatedTarget } = event;
    const stays =
      relatedTarget instanceof Node && this.grid().nativeElement.contains(relatedTarget);
    this.cameFrom.set(stays && this.clues() ? this.squareUnder(event) : null);
  }

  protected pressClue(kind: Line['kind'], index: number): void {
    if (!this.viewOnly()) this.cluePressed.emit({ kind, index });
  }

  protected onPointerover(event: PointerEvent): void {
    if (event.pointerType !== 'touch')
      this.pointedAt.set(this.squareUnder(event) ?? this.pointedAt());
  }

  private async takeStrokes(size: Size, stop: AbortSignal): Promise<void> {
    const { followStrokes } = await import('./strokes');
    const show = (stroke: Stroke | null) => this.stroke.set(stroke);
    const finish = (stroke: Stroke) => {
      this.focus(stroke.to, { scroll: false });
      this.stroked.emit(stroke);
    };
    followStrokes(this.grid().nativeElement, size, { show, finish }, stop);
  }

  /** Focus that only returns to the cursor of a shrunken board does not move its place. */
  private moveCursor(square: Square): void {
    if (square !== this.cursor()) this.setPlace(square);
  }

  private setPlace(square: Square): void {
    this.place.set({ row: rowOf(this.size(), square), column: columnOf(this.size(), square) });
  }

  private cellAt(square: Square): HTMLElement | null {
    const row = this.grid().nativeElement.children.item(rowOf(this.size(), square));
    const cell = row?.children.item(columnOf(this.size(), square));
    return cell instanceof HTMLElement ? cell : null;
  }

  private squareUnder(event: Event): Square | null {
    const target = event.target instanceof Element ? event.target : null;
    const row = target?.closest('[role=row]');
    if (!row) return null;
    const size = this.size();
    const start = squareAt(size, [...this.grid().nativeElement.children].indexOf(row), 0);
    const cell = target?.closest('[role=gridcell]');
    if (cell) return start + [...row.children].indexOf(cell);
    // A tap between two squares, or beside a hull's point, goes to the nearer one.
    if (!(event instanceof MouseEvent)) return null;
    const { left, width } = row.getBoundingClientRect();
    const column = Math.floor(((event.x - left) / width) * size.columns);
    return column >= 0 && column < size.columns ? start + column : null;
  }
}
