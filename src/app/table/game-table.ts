import { NgComponentOutlet } from '@angular/common';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  computed,
  DestroyRef,
  effect,
  ElementRef,
  inject,
  Injector,
  input,
  linkedSignal,
  signal,
  Type,
  viewChild,
  viewChildren,
} from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import { BoardGrid } from '../board/board-grid';
import { Line } from '../board/clues';
import { Extent, startOf } from '../board/extent';
import { Shortcut } from '../board/shortcut';
import { BOARD_WORDS } from '../commands/board-words';
import { Direction, Square } from '../board/geometry';
import { SQUARE_NAMERS } from '../core/square-names';
import { sentences } from '../core/words';
import { Announcer } from '../platform/announcer.service';
import { Clock } from '../platform/clock.service';
import { DialogService } from '../platform/dialogs/dialog.service';
import { injectWords, LanguageService } from '../platform/language.service';
import { focusMain } from '../platform/main-focus';
import { Sounds } from '../platform/sounds/sounds.service';
import { SettingsService } from '../preferences/settings.service';
import { Address } from '../address/address';
import { command, Hands, Unlabeled } from '../commands/command';
import { CommandButtons } from '../commands/command-buttons';
import { CommandTrays } from '../commands/command-trays';
import { CURRENT_GAME } from '../contracts/game-definition';
import { GoToSquare } from '../typed/go-to-square';
import { MovablePanel } from './movable-panel';
import { sampleOf } from '../engine/sample';
import { tableCommands } from './table-commands';
import { CommandKeys } from '../commands/command-keys';
import { WaysToPlay } from '../address/ways-to-play';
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
  styleUrls: ['./game-table.scss', './table-parts.scss'],
  host: { '(document:keydown)': 'keys.onPageKey($event)' },
})
export class GameTable implements Hands {
  /** The page's additions to "More". */
  readonly moreCommands = input<readonly Unlabeled[]>([]);
  /** And to "Ask the board". */
  readonly askCommands = input<readonly Unlabeled[]>([]);
  /** Their buttons are in the header, so the table only binds their keys. */
  readonly headerCommands = input<readonly Unlabeled[]>([]);
  /** Whether the page has put a win card in the table's one slot for content. */
  readonly hasCard = input(false);

  private readonly language = inject(LanguageService).current;
  protected readonly words = injectWords(TABLE_WORDS);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);
  private readonly destroyRef = inject(DestroyRef);
  private readonly dialogs = inject(DialogService);
  protected readonly sounds = inject(Sounds);
  private readonly settingsService = inject(SettingsService);
  private readonly address = inject(Address);
  private readonly grids = viewChildren(BoardGrid);
  private readonly trays = viewChild.required(CommandTrays);
  private readonly line = viewChild.required<ElementRef<HTMLElement>>('line');
  private readonly goTo = viewChild.required(GoToSquare);

  protected readonly handle = signal<Type<unknown> | null>(null);
  protected readonly station = this.address.station;
  protected readonly announcer = inject(Announcer);
  private readonly definition = inject(CURRENT_GAME);
  private readonly puzzles = inject(this.definition.service).puzzles;
  protected readonly report = this.address.report;
  private readonly gameBoards = toSignal(this.address.board$, { requireSync: true });
  protected readonly settings = toSignal(this.settingsService.current$, { requireSync: true });

  /** While Options previews another kind of puzzle, a sample stands in for the game. */
  protected readonly sample = computed(() => {
    const [{ game }, settings] = [this.definition, this.settings()];
    const isPreviewing = this.settingsService.isPreviewing(game.dealOptions);
    return isPreviewing ? sampleOf(game, settings, this.language()) : null;
  });
  protected readonly boards = computed(() => {
    const sample = this.sample();
    return sample ? [sample.board] : this.gameBoards();
  });
  protected readonly isPaired = computed(() => this.boards().length > 1);
  /** Questions are about the board that last had focus. */
  protected readonly inUse = linkedSignal({ source: this.isPaired, computation: () => 0 });
  readonly boardInUse = computed(() => this.boards()[this.inUse()]);
  readonly grid = computed(() => this.grids()[this.inUse()]);
  protected readonly viewer = computed(() => this.address.service().viewer);
  protected readonly aside = computed(
    () =>
      (this.sample()
        ? this.definition.aside
        : (this.viewer() ?? (this.station()?.game ?? this.definition).aside)) ?? null,
  );
  readonly panel = signal<Type<unknown> | null>(null);
  /** While it is set, it has the grid's place, and takes focus for it. */
  readonly text = signal<Type<unknown> | null>(null);
  protected readonly known = computed(() => (this.sample() ?? this.report()).known);
  protected readonly counters = computed(() =>
    this.report()
      .counters()
      .map(({ label, value }) => ({ label, value: this.sample() ? '–' : value })),
  );
  /** What stands in the message's place: the rules, or a result whose card is not there. */
  protected readonly rules = computed(() => {
    if (this.sample()) return this.words().sampleBoard;
    const { verdict, rules } = this.report();
    return verdict && !this.hasCard() ? verdict.title : rules();
  });
  /** A message that only repeats the heading is for the ear. */
  protected readonly shown = computed(() => {
    const message = this.announcer.shown();
    return message === `${this.station()?.heading}.` ? '' : message;
  });
  /** Too long to stay in view on a page that scrolls. */
  protected readonly isLong = computed(() => this.shown().length > 150);
  private readonly letters = computed(() => this.settings().letters);
  protected readonly nameOf = computed(() => SQUARE_NAMERS[this.letters()]);
  private readonly hasLetterKeys = computed(() => this.settings().letterKeys);
  private readonly hasSounds = computed(() => this.settings().sounds);
  /** The keys, which are of no use with a switch, or on a board that is only shown. */
  protected readonly description = computed(() =>
    this.settings().scanning === 'off' && !this.viewer()
      ? this.words()[this.hasLetterKeys() ? 'howToPlay' : 'howToPlayWithoutLetters']
      : '',
  );
  protected readonly reach = (square: Square) => this.boards()[0].reach?.(square) ?? [square];

  /** That of a screen with no game, whose typed lines must not reach the game that is off screen. */
  private readonly idleHeading = computed(() =>
    this.station()?.game ? undefined : this.station()?.heading,
  );

  readonly commands = tableCommands({
    board: this.boardInUse,
    grid: this.grid,
    letters: this.letters,
    hasLetterKeys: this.hasLetterKeys,
    status: () => this.idleHeading() ?? sentences(this.station()?.text, this.report().status()),
    openGoTo: () => this.openGoTo(),
    game: () => (this.idleHeading() ? {} : this.address.service().commands(this)),
    dealsHere: computed(() => !this.station()),
    page: () => ({
      ask: [
        ...(this.isPaired() ? [command('otherGrid', () => this.switchGrid(), 'O')] : []),
        ...(this.hasSounds()
          ? [this.tones('row', 'Shift+R'), this.tones('column', 'Shift+C')]
          : []),
        ...this.askCommands(),
      ],
      more: [command('messages', () => this.trays().showMessages()), ...this.moreCommands()],
      header: this.headerCommands(),
    }),
  });
  protected readonly keys = new CommandKeys(() =>
    this.station()?.screen ? [] : this.commands.all(),
  );

  constructor() {
    // Its place is kept. If its code does not come, Options can still move the board.
    const loadHandle = async () => this.handle.set((await import('./panel-handle')).PanelHandle);
    const loadLanding = async () =>
      this.injector.get((await import('../platform/focus-landing.service')).FocusLanding);
    const painted = inject(Clock).afterPaint();
    for (const load of [loadHandle, loadLanding]) painted.then<unknown>(load).catch(() => null);
    const view = inject(ChangeDetectorRef);
    // A key can arrive before the frame that shows a new board, and must not move on the old one.
    fromEvent(this.host, 'keydown', { capture: true })
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.grids().at(0)?.hasSize(this.boards()[0].size) || view.detectChanges());
    // On a page that scrolls, an answer may be out of sight.
    const reveal = () => this.line().nativeElement.scrollIntoView({ block: 'nearest' });
    effect(() => {
      if (this.shown() && (this.isLong() || this.host.querySelector('.tray')))
        afterNextRender(reveal, { injector: this.injector });
    });
  }

  protected activate(square: Square, extent?: Extent): void {
    this.address.service().play(square, extent);
  }

  protected pressClue(line: Line): void {
    this.activate(startOf(this.boards()[0].size, line), line.kind);
  }

  protected playTyped(square: Square): void {
    this.moveCursor(square);
    this.activate(square);
  }

  protected focusSquare(square?: Square): void {
    this.grid().focus(square);
    if (this.station()?.screen || this.text()) focusMain();
  }

  protected onEdge(direction: Direction): void {
    this.sounds.play({ sound: 'edge', size: this.boardInUse().size, square: this.cursor() });
    this.announcer.say(BOARD_WORDS.in(this.language()).edges[direction]);
  }

  cursor(): Square {
    return this.grid().cursor();
  }

  /** A new game is a free one, so a daily puzzle or a level is left as it stands. */
  async newGame(isByKey?: boolean): Promise<void> {
    if (this.address.date() || this.station()) {
      if (!(await this.puzzles.mayReplace(isByKey))) return;
      await this.address.go();
    }
    await this.puzzles.newGame();
  }

  /** Puts the cursor on a square of the first board. */
  moveCursor(square: Square): void {
    this.inUse.set(0);
    if (this.isBusyElsewhere()) this.grid().focus(square, { cursorOnly: true });
    else this.focusSquare(square);
  }

  /** A dialog or the typed field has focus, and keeps it. */
  isBusyElsewhere(): boolean {
    return this.dialogs.isOpen || this.goTo().isOpen();
  }

  /** Moves to a hinted square once its name says so. */
  pointAt(square: Square | null): void {
    if (square === null || this.destroyRef.destroyed) return;
    const move = () => {
      const before = document.activeElement;
      this.moveCursor(square);
      if (document.activeElement !== before && !this.text()) this.announcer.skipSquare();
    };
    afterNextRender(move, { injector: this.injector });
  }

  private openGoTo(): void {
    this.trays().open.set(null);
    this.goTo().open();
  }

  closeGoTo(): void {
    this.goTo().isOpen.set(false);
  }

  private tones(extent: Line['kind'], key: Shortcut): Unlabeled {
    const play = () =>
      this.sounds.play({ board: this.boardInUse(), square: this.cursor(), extent });
    return command(`${extent}Tones`, play, key);
  }

  private switchGrid(): void {
    this.inUse.update((index) => 1 - index);
    if (this.goTo().isOpen()) this.announcer.say(`${this.boardInUse().name}.`);
    else this.focusSquare();
  }
}
