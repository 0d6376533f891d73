import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  ElementRef,
  inject,
  Injector,
  input,
  viewChild,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Announcer } from '../platform/announcer.service';
import { Sounds } from '../platform/sounds.service';
import { Board } from '../board/board';
import { BoardGrid } from '../board/board-grid';
import { edge } from '../board/words';
import { isLetterKey, shortcutOf } from '../board/shortcut';
import { DialogService } from '../platform/dialogs/dialog.service';
import { Direction, Size, Square } from '../core/grid';
import { SettingsService } from '../preferences/settings.service';
import type { Help } from '../features/help/help-dialog';
import { Game, Summary } from '../engine/game';
import * as words from './words';
import { askCommands } from './ask-commands';
import { Command, isListed, withoutLetterKeys } from './command';
import { CommandButtons } from './command-buttons';
import { CommandTrays } from './command-trays';
import { GoToSquare } from './go-to-square';
import { MoreCommands } from '../shell/features.service';
import { MovablePanel } from './movable-panel';

/** Everything on a game's page that games have in common. */
@Component({
  selector: 'app-game-panel',
  imports: [BoardGrid, CommandButtons, CommandTrays, GoToSquare, MovablePanel],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './game-table.html',
  styleUrl: './game-table.scss',
  host: { '(document:keydown)': 'onPageKey($event)' },
})
export class GamePanel {
  readonly heading = input.required<string>();
  readonly game = input.required<Game>();
  readonly board = input.required<Board>();
  readonly summary = input.required<Summary>();
  /** The everyday buttons under the board. */
  readonly commands = input.required<readonly Command[]>();
  /** The game's own additions to "More". */
  readonly moreCommands = input<readonly Command[]>([]);
  /** The squares that playing a square would change. */
  readonly reach = input<(size: Size, square: Square) => readonly Square[]>((_, square) => [
    square,
  ]);

  private readonly injector = inject(Injector);
  private readonly destroyRef = inject(DestroyRef);
  private readonly dialogs = inject(DialogService);
  private readonly sounds = inject(Sounds);
  private readonly shared = inject(MoreCommands);
  private readonly grid = viewChild.required(BoardGrid);
  private readonly goTo = viewChild.required(GoToSquare);
  private readonly filePicker = viewChild.required<ElementRef<HTMLInputElement>>('filePicker');
  private readonly workState = computed(() => this.board().workState);

  protected readonly announcer = inject(Announcer);
  protected readonly settings = toSignal(inject(SettingsService).current$, { requireSync: true });
  protected readonly label = computed(() => words.boardLabel(this.heading()));
  protected readonly description = computed(() =>
    words.boardDescription(this.settings().letterKeys),
  );

  protected readonly toolbar = computed(() => this.withKeysInUse(this.commands()).filter(isListed));
  protected readonly ask = computed(() =>
    this.withKeysInUse(
      askCommands({
        game: this.game(),
        announcer: this.announcer,
        workState: this.workState(),
        grid: this.grid,
        openGoTo: () => this.goTo().open(),
      }),
    ),
  );
  protected readonly more = computed(() =>
    this.withKeysInUse([
      { label: words.COMMANDS.help, keys: ['?'], run: () => this.showHelp() },
      ...this.moreCommands(),
      ...this.shared.for(this.game(), () => this.filePicker().nativeElement.click()),
    ]),
  );
  private readonly all = computed(() => [
    ...this.withKeysInUse(this.commands()),
    ...this.ask(),
    ...this.more(),
  ]);

  /** Moves to a hinted square once its name says so. */
  pointAt(square: Square | null): void {
    if (square === null || this.destroyRef.destroyed) return;
    afterNextRender(() => this.focusSquare(square), { injector: this.injector });
  }

  protected focusSquare(square?: Square): void {
    this.grid().focus(square);
  }

  /** Letter keys work only on the board. */
  protected onBoardKey(event: KeyboardEvent): void {
    if (isLetterKey(shortcutOf(event))) this.runShortcut(event);
  }

  /** Undo and redo work anywhere, unless a field or a dialog has a better claim. */
  protected onPageKey(event: KeyboardEvent): void {
    const isTaken =
      event.target instanceof Element && event.target.closest('input, .cdk-overlay-container');
    if (!isTaken && !isLetterKey(shortcutOf(event))) this.runShortcut(event);
  }

  protected onEdge(direction: Direction): void {
    this.sounds.play('edge');
    this.announcer.say(edge(direction));
  }

  protected importFile(picker: HTMLInputElement): void {
    const file = picker.files?.item(0);
    // Lets the same file be picked again once it is mended.
    picker.value = '';
    if (file) void this.shared.import(file);
  }

  private runShortcut(event: KeyboardEvent): void {
    const shortcut = shortcutOf(event);
    const command = this.all().find(({ keys }) => keys?.includes(shortcut));
    if (!command) return;
    event.preventDefault();
    if (!event.repeat) command.run();
  }

  private withKeysInUse(commands: readonly Command[]): readonly Command[] {
    return this.settings().letterKeys ? commands : commands.map(withoutLetterKeys);
  }

  private showHelp(): Promise<unknown> {
    const data: Help = {
      title: this.heading(),
      rules: this.summary().help,
      commands: this.all().filter(isListed),
      letterKeys: this.settings().letterKeys,
    };
    return this.dialogs.open(
      async () => (await import('../features/help/help-dialog')).HelpDialog,
      {
        data,
      },
    );
  }
}
