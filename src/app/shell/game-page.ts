import { NgComponentOutlet } from '@angular/common';
import {
  afterNextRender,
  effect,
  Injector,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  linkedSignal,
  OnDestroy,
  signal,
  Type,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import { filter, take } from 'rxjs';
import type { CardActions } from '../features/win-card/win-card';
import { Clock } from '../platform/clock.service';
import { Loader } from '../platform/loader.service';
import { focusMain } from '../platform/main-focus';
import { Address } from '../table/address';
import { command, isListed } from '../table/command';
import { DailyRecord } from '../table/daily-record';
import { CURRENT_GAME } from '../table/game-definition';
import { GameTable } from '../table/game-table';
import { Features } from './features.service';

const loadCard = async () => (await import('../features/win-card/win-card')).WinCard;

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
    <app-game-table [moreCommands]="commands" [headerCommands]="header" [hasCard]="card() !== null">
      <ng-container [ngComponentOutlet]="card()" [ngComponentOutletInputs]="cardInputs" />
    </app-game-table>
    <input #picker type="file" accept=".json,application/json" hidden (change)="import(picker)" />
  `,
})
export class GamePage implements OnDestroy {
  private readonly features = inject(Features);
  private readonly clock = inject(Clock);
  private readonly address = inject(Address);
  private readonly engine = inject(inject(CURRENT_GAME).service).engine;
  private readonly table = viewChild.required(GameTable);
  private readonly picker = viewChild.required<ElementRef<HTMLInputElement>>('picker');

  protected readonly header = this.features.commands;
  protected readonly commands = [
    command('daily', () => this.address.go(this.clock.today())),
    command('share', () => this.features.share(this.address.link)),
    command('open', () => this.features.openPuzzle()),
    command('export', () => this.features.export()),
    command('import', () => this.picker().nativeElement.click()),
  ];

  private readonly progress = toSignal(this.engine.seat.onScreen$, { requireSync: true });
  private readonly winId = computed(() => {
    const progress = this.progress();
    return progress && this.engine.seat.game.isOver(progress.state) ? progress.id : null;
  });
  private readonly isCardOpen = linkedSignal(() => this.winId() !== null);
  private readonly cardCode = signal<Type<unknown> | null>(null);
  protected readonly card = computed(() =>
    this.isCardOpen() ? (this.address.stop()?.card ?? this.cardCode()) : null,
  );
  protected readonly cardInputs: { actions: CardActions } = {
    actions: {
      newGame: () => this.table().newGame(),
      share: (text) => this.features.share(this.address.link, text),
      close: () => this.isCardOpen.set(false),
    },
  };

  constructor() {
    const { game, seat } = this.engine;
    this.features.page.set({
      key: game.key,
      help: () => {
        const scene = this.table().scene();
        return {
          title: game.words.title,
          rules: seat.game.words.help(scene),
          reveal: game.words.revealHelp,
          commands: this.table().commands().filter(isListed),
          letterKeys: scene.settings.letterKeys,
        };
      },
    });

    this.features.greet(game.words.title, () => this.engine.status());

    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const injector = inject(Injector);
    // Undo or Back can take away the card, or a lesson's button, while it has focus.
    effect(() => {
      this.card();
      this.address.stop();
      if (!host.contains(document.activeElement)) return;
      afterNextRender(() => document.activeElement === document.body && focusMain(), { injector });
    });

    const loader = inject(Loader);
    // Fetched from the first move on, to be ready by the last.
    seat.progress$
      .pipe(
        filter(({ played }) => played > 0),
        take(1),
        takeUntilDestroyed(),
      )
      .subscribe(async () => {
        await this.clock.afterPaint();
        this.cardCode.set(await loader.load(loadCard));
      });
  }

  ngOnDestroy(): void {
    this.features.leavePage();
  }

  protected import(picker: HTMLInputElement): void {
    const file = picker.files?.item(0);
    // Lets the same file be picked again once it is mended.
    picker.value = '';
    if (file) void this.features.import(file);
  }
}
