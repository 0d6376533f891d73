import { NgComponentOutlet } from '@angular/common';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  computed,
  DestroyRef,
  ElementRef,
  inject,
  Injector,
  input,
  linkedSignal,
  viewChild,
  viewChildren,
} from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import { BoardGrid } from '../board/board-grid';
import { BOARD_WORDS } from '../board/words';
import { Direction, Square } from '../core/grid';
import { Announcer } from '../platform/announcer.service';
import { DialogService } from '../platform/dialogs/dialog.service';
import { injectWords, LanguageService } from '../platform/language.service';
import { Loader } from '../platform/loader.service';
import { Sounds } from '../platform/sounds.service';
import { SettingsService } from '../preferences/settings.service';
import { Address } from './address';
import { askCommands } from './ask-commands';
import { Command, command, isListed, Unlabeled, withoutLetterKeys } from './command';
import { CommandButtons } from './command-buttons';
import { CommandTrays } from './command-trays';
import { CURRENT_GAME } from './game-definition';
import { GoToSquare } from './go-to-square';
import { MovablePanel } from './movable-panel';
import { playCommands } from './play-commands';
import { sampleOf } from './sample';
import { TableKeys } from './table-keys';
import { WaysToPlay } from './ways-to-play';
import { TABLE_WORDS } from './words';

/** A board and all that surrounds it. It injects its game, so no key can arrive ahead of an input. */
@Component({
  selector: 'app-game-table',
  imports: [
    BoardGrid,
    CommandButtons,
    CommandTrays,
    GoToSquare,
    MovablePanel,
    NgComponentOutlet,
    WaysToPlay,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './game-table.html',
  styleUrls: ['./game-table.scss', './two-boards.scss'],
  host: { '(document:keydown)': 'keys.onPageKey($event)' },
})
export class GameTable {
  /** The page's additions to "More". */
  readonly moreCommands = input<readonly Unlabeled[]>([]);
  /** Their buttons are in the header, so the table only binds their keys. */
  readonly headerCommands = input<readonly Unlabeled[]>([]);
  /** Whether the page has put a win card in the table's one slot for content. */
  readonly hasCard = input(false);

  private readonly language = inject(LanguageService).current;
  protected readonly words = injectWords(TABLE_WORDS);
  private readonly injector = inject(Injector);
  private readonly destroyRef = inject(DestroyRef);
  private readonly dialogs = inject(DialogService);
  private readonly loader = inject(Loader);
  private readonly sounds = inject(Sounds);
  private readonly settingsService = inject(SettingsService);
  private readonly address = inject(Address);
  private readonly grids = viewChildren(BoardGrid);
  private readonly trays = viewChild.required(CommandTrays);
  private readonly goTo = viewChild.required(GoToSquare);

  protected readonly stop = this.address.stop;
  protected readonly announcer = inject(Announcer);
  protected readonly definition = inject(CURRENT_GAME);
  private readonly service = inject(this.definition.service);
  protected readonly engine = this.service.engine;
  private readonly progress = toSignal(this.engine.seat.progress$, { requireSync: true });
  private readonly game = computed(() => this.progress() && this.engine.seat.game);
  protected readonly gameWords = computed(() => this.game().words(this.language()));
  private readonly gameBoard = toSignal(this.service.board$, { requireSync: true });
  readonly scene = toSignal(this.engine.scene$, { requireSync: true });
  protected readonly settings = toSignal(this.settingsService.current$, { requireSync: true });

  /** While Options previews another kind of puzzle, a sample stands in for the game. */
  protected readonly sample = computed(() => {
    const settings = this.settings();
    const isPreviewing = this.settingsService.isPreviewing(this.engine.game.dealOptions);
    return isPreviewing ? sampleOf(this.engine.game, settings, this.language()) : null;
  });
  protected readonly board = computed(() => this.sample()?.board ?? this.gameBoard());
  protected readonly boards = computed(() => {
    const { second } = this.board();
    return second ? [this.board(), second] : [this.board()];
  });
  protected readonly isPaired = computed(() => this.boards().length > 1);
  /** Questions are about the board that last had focus. */
  protected readonly inUse = linkedSignal({ source: this.isPaired, computation: () => 0 });
  private readonly boardInUse = computed(() => this.boards()[this.inUse()]);
  readonly grid = computed(() => this.grids()[this.inUse()]);
  protected readonly aside = computed(
    () => (this.sample() ? null : this.stop()?.aside) ?? this.definition.aside ?? null,
  );
  protected readonly state = computed(() => (this.sample() ?? this.scene()).state);
  protected readonly counters = computed(() =>
    this.gameWords()
      .counters(this.scene())
      .map(({ label, value }) => ({ label, value: this.sample() ? '–' : value })),
  );
  protected readonly rules = computed(() =>
    this.sample() ? this.words().sampleBoard : this.gameWords().rules(this.scene()),
  );
  private readonly hasLetterKeys = computed(() => this.settings().letterKeys);
  protected readonly description = computed(
    () => this.words()[this.hasLetterKeys() ? 'howToPlay' : 'howToPlayWithoutLetters'],
  );
  private readonly isOver = computed(() => this.game().isOver(this.progress().state));
  protected readonly reach = (square: Square) =>
    this.isOver() ? [] : (this.game().reach?.(this.engine.seat.progress.state, square) ?? [square]);

  // Each is a signal of its own, so that a move rebuilds the buttons only if one of them changes.
  private readonly canUndo = computed(() => this.progress().played > 0);
  private readonly canRedo = computed(() => this.progress().played < this.progress().moves.length);
  private readonly showing = computed(() => this.progress().showing);
  private readonly workState = computed(() => this.boardInUse().workState);
  private readonly marking = computed(() => !!this.progress().marking);
  private readonly added = computed(() =>
    (this.definition.commands ?? []).map((added): Command => ({
      ...added,
      ...added.describe(this.language()),
      pressed: added.togglesMarks && this.marking(),
      run: async () =>
        this.pointAt(await this.engine.answer(this.loader.load(added.load), this.grid().cursor())),
    })),
  );
  private readonly own = computed(() =>
    playCommands({
      engine: this.engine,
      words: this.gameWords(),
      hasUndo: !!this.game().undo,
      canUndo: this.canUndo(),
      canRedo: this.canRedo(),
      showing: this.showing(),
      extras: this.added().filter(({ icon }) => icon),
      pointAt: (square) => this.pointAt(square),
      newGame: () => this.newGame(),
    }),
  );
  private readonly everyday = computed(() => {
    const usual = this.ready(this.own().everyday);
    return this.ready(this.stop()?.commands?.(usual, () => this.grid().cursor()) ?? usual);
  });
  protected readonly toolbar = computed(() => this.everyday().filter(isListed));
  protected readonly ask = computed(() =>
    this.ready([
      ...askCommands({
        announcer: this.announcer,
        language: this.language(),
        workState: this.workState(),
        board: this.boardInUse,
        grid: this.grid,
        status: () => this.engine.status(),
        openGoTo: () => {
          this.trays().open.set(null);
          this.goTo().open();
        },
      }),
      ...this.added().filter(({ icon }) => !icon),
      ...(this.isPaired() ? [command('otherGrid', () => this.switchGrid(), 'O')] : []),
    ]),
  );
  protected readonly more = computed(() =>
    this.ready([
      ...this.own().more,
      command('messages', () => this.trays().showMessages()),
      ...this.moreCommands(),
    ]),
  );
  readonly commands = computed(() => [
    ...this.everyday(),
    ...this.ask(),
    ...this.more(),
    ...this.ready(this.headerCommands()),
  ]);
  protected readonly keys = new TableKeys(() => (this.stop()?.screen ? [] : this.commands()));

  constructor() {
    const view = inject(ChangeDetectorRef);
    // A key can arrive before the frame that shows a new board, and must not move on the old one.
    fromEvent(inject(ElementRef).nativeElement, 'keydown', { capture: true })
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.grids().at(0)?.hasSize(this.board().size) || view.detectChanges());
  }

  protected activate(square: Square): void {
    const { activate } = this.stop() ?? {};
    if (activate) activate(square);
    else this.engine.activate(square);
  }

  protected playTyped(square: Square): void {
    this.moveCursor(square);
    this.activate(square);
  }

  protected focusSquare(square?: Square): void {
    this.grid().focus(square);
  }

  protected onEdge(direction: Direction): void {
    this.sounds.play('edge');
    this.announcer.say(BOARD_WORDS.in(this.language()).edges[direction]);
  }

  /** A new game is a free one, so a daily puzzle or a level is left as it stands. */
  async newGame(): Promise<void> {
    if (this.address.date() || this.stop()) await this.address.go();
    await this.engine.newGame();
  }

  /** Puts the cursor on a square of the first board. A dialog or the typed field keeps its focus. */
  moveCursor(square: Square): void {
    this.inUse.set(0);
    this.grid().focus(square, { cursorOnly: this.dialogs.isOpen || this.goTo().isOpen() });
  }

  /** Moves to a hinted square once its name says so. */
  private pointAt(square: Square | null): void {
    if (square === null || this.destroyRef.destroyed) return;
    afterNextRender(() => this.moveCursor(square), { injector: this.injector });
  }

  private switchGrid(): void {
    this.inUse.update((index) => 1 - index);
    if (this.goTo().isOpen()) this.announcer.say(`${this.boardInUse().name}.`);
    else this.grid().focus();
  }

  /** Labels commands, and leaves them only the keys that are turned on. */
  private ready(commands: readonly (Command | Unlabeled)[]): Command[] {
    return commands
      .map((each) => ('label' in each ? each : { ...each, label: this.words().commands[each.id] }))
      .map((each) => (this.hasLetterKeys() ? each : withoutLetterKeys(each)));
  }
}
