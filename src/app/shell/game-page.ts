import { NgComponentOutlet } from '@angular/common';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  Injector,
  linkedSignal,
  OnDestroy,
  signal,
  Type,
  untracked,
  viewChild,
} from '@angular/core';
import { ActivatedRoute } from '@angular/router';
import type { CardActions } from '../features/win-card/win-card';
import { Clock } from '../platform/clock.service';
import { DialogService } from '../platform/dialogs/dialog.service';
import { LanguageService } from '../platform/language.service';
import { Loader } from '../platform/loader.service';
import { rescueFocus } from '../platform/main-focus';
import { BrowserStorage } from '../platform/storage/browser-storage.service';
import { SettingsService } from '../preferences/settings.service';
import { Address } from '../address/address';
import { command, isListed } from '../commands/command';
import { DailyRecord } from '../address/daily-record';
import { CURRENT_GAME } from '../contracts/game-definition';
import { GameTable } from '../table/game-table';
import { ADDRESS_WORDS } from '../address/words';
import { Features } from './features.service';
import { keepTitle } from './page-title';
import { SHELL_WORDS } from './words';

const loadCard = async () => (await import('../features/win-card/win-card')).WinCard;
const loadText = async () => (await import('../features/board-text/board-text')).BoardText;
const loadReview = () => import('../features/review/review.service');
const loadPast = () => import('../features/statistics/past-puzzles');
const loadRivals = () => import('../features/win-card/rivals.service');

/** The page of any game: its table, with the features that every game has. */
@Component({
  selector: 'app-game-page',
  imports: [GameTable, NgComponentOutlet],
  providers: [
    Address,
    DailyRecord,
    { provide: CURRENT_GAME, useFactory: () => inject(ActivatedRoute).snapshot.data['game'] },
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <app-game-table
      [moreCommands]="commands()"
      [askCommands]="ask"
      [headerCommands]="header"
      [hasCard]="card() !== null"
    >
      <ng-container [ngComponentOutlet]="card()" [ngComponentOutletInputs]="cardInputs()" />
    </app-game-table>
    <input #picker type="file" accept=".json,application/json" hidden (change)="import(picker)" />
  `,
})
export class GamePage implements OnDestroy {
  private readonly language = inject(LanguageService).current;
  private readonly features = inject(Features);
  private readonly clock = inject(Clock);
  private readonly injector = inject(Injector);
  private readonly loader = inject(Loader);
  private readonly dialogs = inject(DialogService);
  private readonly address = inject(Address);
  private readonly game = inject(CURRENT_GAME).game;
  private readonly table = viewChild.required(GameTable);
  private readonly picker = viewChild.required<ElementRef<HTMLInputElement>>('picker');

  protected readonly header = this.features.commands;
  protected readonly ask = [command('text', () => this.toggleText(), 'Shift+B')];
  protected readonly commands = computed(() => [
    ...(this.address.canReview() ? [command('review', () => this.review(), 'V')] : []),
    command('daily', () => this.address.go(this.clock.today())),
    command('past', () =>
      this.dialogs.hold(loadPast, (code) => code.showPastPuzzles(this.injector)),
    ),
    command('share', () => this.features.share(this.address.link)),
    command('open', () => this.features.openPuzzle()),
    command('export', () => this.features.export()),
    command('import', () => this.picker().nativeElement.click()),
  ]);

  private readonly endedId = computed(() => this.address.report().verdict?.id);
  private readonly isCardOpen = linkedSignal(() => this.endedId() !== undefined);
  private readonly cardCode = signal<Type<unknown> | null>(null);
  protected readonly card = computed(() => (this.isCardOpen() ? this.cardCode() : null));
  private readonly actions: CardActions = {
    newGame: () => this.table().newGame(),
    review: () => this.review(),
    share: (link, text) => this.features.share(link, text),
    close: () => this.isCardOpen.set(false),
  };
  protected readonly cardInputs = computed(() => ({
    actions: this.actions,
    verdict: this.address.report().verdict,
  }));

  constructor() {
    const { report } = this.address;
    const settings = inject(SettingsService);
    this.features.page.set({
      key: this.game.key,
      help: async () => ({
        title: report().title,
        rules: await report().help(),
        reveal: report().revealHelp,
        commands: this.table().commands.all().filter(isListed),
        letterKeys: settings.current.letterKeys,
      }),
    });

    this.features.greet(report().title, () => report().status());
    keepTitle(() => this.title());

    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const { injector, loader } = this;
    // Undo or Back can take away the card, a button or the board while it has focus.
    effect(() => {
      this.card();
      this.address.date();
      const station = this.address.station();
      if (!host.contains(document.activeElement)) return;
      // With no game on the table, the typed field has nothing to act on.
      if (station && !station.game) this.table().closeGoTo();
      afterNextRender(rescueFocus, { injector });
    });

    const [route, storage] = [inject(ActivatedRoute), inject(BrowserStorage)];
    route.queryParams.subscribe(async (link) => {
      const { snapshot } = route;
      if (!/beat/i.test(Object.keys(link).join()) && !storage.read('to-beat')) return;
      const code = await loader.fetch(loadRivals);
      if (code) injector.get(code.Rivals).arrive(injector, snapshot);
    });

    const isBegun = computed(() => report().played > 0);
    // Fetched from the first move on, to be ready by the last, and again then if that failed.
    effect(async () => {
      if (!(this.isCardOpen() || isBegun()) || untracked(this.cardCode)) return;
      await this.clock.afterPaint();
      this.cardCode.set(await loader.fetch(loadCard));
    });
  }

  ngOnDestroy(): void {
    this.features.leavePage();
  }

  private async toggleText(): Promise<void> {
    const { text } = this.table();
    text.set(text() ? null : await this.loader.load(loadText));
  }

  private async review(): Promise<void> {
    const code = await this.loader.load(loadReview);
    if (code) await this.injector.get(code.ReviewService).open(this.address);
  }

  private title(): string {
    const language = this.language();
    const { title } = this.game.words(language);
    const way = this.address.date()
      ? ADDRESS_WORDS.in(language).daily
      : this.address.way()?.label(language);
    return way ? SHELL_WORDS.in(language).wayOf(title, way) : title;
  }

  protected import(picker: HTMLInputElement): void {
    const file = picker.files?.item(0);
    // Lets the same file be picked again once it is mended.
    picker.value = '';
    if (file) void this.features.import(file);
  }
}
