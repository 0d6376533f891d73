import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  DestroyRef,
  ElementRef,
  inject,
  Injector,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { filter, take } from 'rxjs';
import { BoardGrid } from '../board/board-grid';
import { Square } from '../board/geometry';
import { isLetterKey, shortcutOf } from '../board/shortcut';
import { lastSquareName, parseSquare } from '../core/square-names';
import { GameBoard } from '../engine/game-board';
import { Announcer } from '../platform/announcer.service';
import { DialogService } from '../platform/dialogs/dialog.service';
import { injectWords } from '../platform/language.service';
import { Loader } from '../platform/loader.service';
import { onWindow } from '../platform/on-window';
import { Waits } from '../platform/waits.service';
import { Command } from '../commands/command';
import { Field, LatestField } from './field';
import type { TypedMoves } from './typed-moves';
import { FIELD_WORDS } from './field-words';

const MODIFIER = /^(Shift|CapsLock)/;

const loadTypedMoves = () => import('./typed-moves');

/**
 * A field on the page and not a dialog, so that it is ready for the very next key. It reads a plain
 * square itself. Any other line waits its turn for `TypedMoves`, which loads as the field opens.
 */
@Component({
  selector: 'app-go-to-square',
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './go-to-square.html',
  styleUrl: './go-to-square.scss',
})
export class GoToSquare implements Field {
  readonly gridInUse = input.required<() => BoardGrid>();
  readonly board = input.required<GameBoard>();
  readonly isBoardHidden = input.required<boolean>();
  readonly commands = input.required<readonly Command[]>();
  readonly played = output<Square>();
  /** With no square if the player backed out. */
  readonly closed = output<Square | undefined>();

  protected readonly words = injectWords(FIELD_WORDS);
  private readonly injector = inject(Injector);
  private readonly announcer = inject(Announcer);
  private readonly dialogs = inject(DialogService);
  private readonly loader = inject(Loader);
  private readonly waits = inject(Waits);
  private readonly view = inject(ChangeDetectorRef);
  private readonly field = viewChild.required<ElementRef<HTMLInputElement>>('field');
  private moves?: Promise<TypedMoves | null>;
  /** Ends with the last line entered, and is unset while no line is waiting. */
  private backlog?: Promise<unknown>;

  /** The key that opened the field again after a plain square, until its line is entered. */
  private openedBy?: KeyboardEvent;

  readonly isOpen = signal(false);
  readonly staysOpen = signal(false);
  readonly isInvalid = signal(false);

  constructor() {
    inject(LatestField).field = this;
  }

  grid(): BoardGrid {
    return this.gridInUse()();
  }

  open(openedBy?: KeyboardEvent): void {
    this.openedBy = openedBy;
    this.isOpen.set(true);
    this.staysOpen.set(false);
    this.isInvalid.set(false);
    // Without waiting for a frame: a fast typist's next letter would reach the board as a command.
    this.view.detectChanges();
    this.takeText();
    this.moves = this.loader
      .fetch(loadTypedMoves)
      .then((code) => code && new code.TypedMoves(this, this.injector));
  }

  resume(): void {
    if (!this.moves) this.open();
    this.isOpen.set(true);
    this.staysOpen.set(true);
    this.view.detectChanges();
    this.field().nativeElement.focus();
  }

  close(square?: Square): void {
    if (this.isInvalid()) this.announcer.clearShown();
    this.closed.emit(square);
    this.isOpen.set(false);
  }

  refuse(line: string, reason: string): void {
    const field = this.field().nativeElement;
    this.isInvalid.set(true);
    this.announcer.say(reason);
    if (field.value || !this.isOpen()) return;
    field.value = line;
    field.select();
  }

  /** It covers the commands, so it does not outstay its use. A dialog will give focus back. */
  protected onFocusout({ relatedTarget }: FocusEvent, form: Element): void {
    if (relatedTarget instanceof Node && !form.contains(relatedTarget) && !this.dialogs.isOpen)
      this.isOpen.set(false);
  }

  protected submit(): void {
    const [line, { openedBy }] = [this.takeText(), this];
    this.openedBy = undefined;
    if (!this.backlog && !this.staysOpen() && this.leaveFor(line)) return;
    const turn = Promise.all([this.moves && this.waits.show(this.moves), this.backlog])
      .then(([moves]) => this.take(line, moves, openedBy))
      .catch(reportError)
      .then(() => {
        if (this.backlog === turn) this.backlog = undefined;
      });
    this.backlog = turn;
  }

  private take(
    line: string,
    moves?: TypedMoves | null,
    openedBy?: KeyboardEvent,
  ): Promise<void> | void {
    const isInUse = this.staysOpen() || this.field().nativeElement.value;
    if (!(moves && isInUse) && this.leaveFor(line)) return;
    return moves
      ? moves.take(line, openedBy)
      : this.refuse(line, this.words().typeASquare(lastSquareName(this.grid().board().size)));
  }

  /** Goes to a plain square, and tells whether the line was one. */
  private leaveFor(line: string): boolean {
    const square = parseSquare(this.grid().board().size, line);
    if (square === null) return false;
    this.close(square);
    this.awaitNextLine();
    return true;
  }

  /** The player may not know that the field has closed. If the next key could begin a line, it does. */
  private awaitNextLine(): void {
    onWindow('keydown', 'pointerdown')
      .pipe(
        filter((event) => !(event instanceof KeyboardEvent && MODIFIER.test(event.key))),
        take(1),
        takeUntilDestroyed(this.injector.get(DestroyRef)),
      )
      .subscribe((event) => {
        if (!(event instanceof KeyboardEvent)) return;
        const key = shortcutOf(event);
        if (!isLetterKey(key) || key === '?') return;
        event.stopPropagation();
        // G is the field's own key. Any other goes on into the field.
        if (key === 'G') event.preventDefault();
        this.open(event);
      });
  }

  /** Leaves the field empty and focused. */
  private takeText(): string {
    const field = this.field().nativeElement;
    const { value } = field;
    field.value = '';
    field.focus();
    return value;
  }
}
