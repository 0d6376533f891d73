import {
  afterNextRender,
  afterRenderEffect,
  ApplicationRef,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  viewChild,
  ViewEncapsulation,
} from '@angular/core';
import { describeSquare } from '../../board/board';
import { ACTIVATE_KEYS, MOVE_KEYS } from '../../board/board-keys';
import { plainName } from '../../board/geometry';
import { Shortcut, shortcutOf } from '../../board/shortcut';
import { COMMAND_WORDS } from '../../commands/words';
import { Announcer } from '../../platform/announcer.service';
import { injectWords, LanguageService } from '../../platform/language.service';
import { GameTable } from '../../table/game-table';
import { boardInText } from './board-in-text';
import { BOARD_TEXT_WORDS } from './words';

/**
 * The board in use, for a braille display. It hides the grid, which goes on owning the cursor. With
 * `readonly`, Chromium would show no caret and give Orca all the rows as one line.
 */
@Component({
  selector: 'app-board-text',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  templateUrl: './board-text.html',
  styleUrl: './board-text.scss',
  host: {
    class: 'card',
    role: 'group',
    '[attr.aria-label]': 'commandWords().labels.text',
    '[style.--lines]': 'size().rows',
    '[style.--signs]': 'size().columns',
    '(keydown.escape)': '$event.stopPropagation(); close()',
    '(document:selectionchange)': 'followCaret()',
  },
})
export class BoardText {
  protected readonly words = injectWords(BOARD_TEXT_WORDS);
  protected readonly commandWords = injectWords(COMMAND_WORDS);
  private readonly language = inject(LanguageService).current;
  private readonly app = inject(ApplicationRef);
  private readonly announcer = inject(Announcer);
  private readonly table = inject(GameTable);
  private readonly areaRef = viewChild.required<ElementRef<HTMLTextAreaElement>>('area');

  private readonly written = computed(() =>
    boardInText(this.table.boardInUse(), this.announcer.log().at(0)?.text ?? '', this.language()),
  );
  protected readonly size = computed(() => this.table.boardInUse().size);
  protected readonly cursorName = computed(() => plainName(this.size(), this.cursor));
  /** Speak aloud says this, since the signs are for the fingers. */
  protected readonly spoken = computed(() => {
    const view = this.table.boardInUse().squares.at(this.cursor);
    return (
      view && `${this.table.grid().nameOf()(this.size(), this.cursor)}, ${describeSquare(view)}`
    );
  });
  /** The cursor as it was last drawn. While that stays, the caret is free to read the other lines. */
  private drawnCursor?: number;

  constructor() {
    afterRenderEffect(() => this.draw());
    afterNextRender(() => this.table.isBusyElsewhere() || this.area.focus());
  }

  private get area(): HTMLTextAreaElement {
    return this.areaRef().nativeElement;
  }

  private get cursor(): number {
    return this.table.grid().cursor();
  }

  /** It also takes back an edit that could not be refused, as an input method's cannot. */
  protected draw(): void {
    const [{ area, cursor }, { text, offsets }] = [this, this.written()];
    const isReading = cursor === this.drawnCursor && text.length > area.selectionStart;
    const caret = isReading && this.keepsLayout(text) ? area.selectionStart : offsets[cursor];
    this.drawnCursor = cursor;
    if (area.value !== text) area.value = text;
    if (area.selectionStart !== caret) area.setSelectionRange(caret, caret);
  }

  /** Tells whether the caret is on a square. */
  protected followCaret(): boolean {
    if (document.activeElement !== this.area) return false;
    const square = this.written().offsets.indexOf(this.area.selectionStart);
    if (square >= 0) this.table.grid().focus(square, { cursorOnly: true, scroll: false });
    return square >= 0;
  }

  protected onKeydown(event: KeyboardEvent): void {
    // A key can come before the frame that shows what the last one did.
    this.app.tick();
    const [grid, shortcut] = [this.table.grid(), shortcutOf(event)];
    const isOnSquare = this.followCaret();
    const move = MOVE_KEYS.find(({ keys }) => keys.includes(shortcut));
    if (move) {
      // Past the board's edge, the caret goes on as in any text.
      const target = isOnSquare && move.target(this.size(), this.cursor);
      if (typeof target !== 'number') return;
      event.preventDefault();
      grid.focus(target, { cursorOnly: true, scroll: false });
      this.draw();
    } else if (ACTIVATE_KEYS.keys.includes(shortcut)) {
      event.preventDefault();
      if (!isOnSquare) this.announcer.say(this.words().noSquare);
      else if (!event.repeat) this.play();
    } else if (this.isOwnKey(shortcut)) {
      this.close();
    } else {
      grid.otherKey.emit(event);
    }
  }

  protected play(): void {
    this.table.grid().activate(this.cursor);
  }

  protected close(): void {
    this.followCaret();
    this.table.text.set(null);
    // At once, so that the very next key reaches the grid.
    this.app.tick();
    this.table.grid().focus();
  }

  private isOwnKey(shortcut: Shortcut): boolean {
    return this.table.commands
      .all()
      .some(({ id, keys }) => id === 'text' && keys?.includes(shortcut));
  }

  /** Another size of board has its squares in other places. */
  private keepsLayout(text: string): boolean {
    return text.indexOf('\n') === this.area.value.indexOf('\n');
  }
}
