import { ChangeDetectionStrategy, Component, ElementRef, inject, viewChild } from '@angular/core';
import { ActivatedRoute } from '@angular/router';
import { Clock } from '../platform/clock.service';
import { Address } from '../table/address';
import { Command, isListed } from '../table/command';
import { CURRENT_GAME } from '../table/game-definition';
import { GameTable } from '../table/game-table';
import { Features } from './features.service';
import { COMMANDS } from './words';

/** The page of any game: its table, with the features that every game has. */
@Component({
  selector: 'app-game-page',
  imports: [GameTable],
  providers: [
    Address,
    { provide: CURRENT_GAME, useFactory: () => inject(ActivatedRoute).snapshot.data['game'] },
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <app-game-table [pageCommands]="commands" />
    <input #picker type="file" accept=".json,application/json" hidden (change)="import(picker)" />
  `,
})
export class GamePage {
  private readonly features = inject(Features);
  private readonly clock = inject(Clock);
  private readonly address = inject(Address);
  private readonly game = inject(CURRENT_GAME).game;
  private readonly table = viewChild.required(GameTable);
  private readonly picker = viewChild.required<ElementRef<HTMLInputElement>>('picker');

  protected readonly commands: readonly Command[] = [
    { label: COMMANDS.help, keys: ['?'], run: () => this.showHelp() },
    { label: COMMANDS.daily, run: () => this.address.go(this.clock.today()) },
    { label: COMMANDS.share, run: () => this.features.share(this.address.link) },
    { label: COMMANDS.open, run: () => this.features.openPuzzle() },
    { label: COMMANDS.statistics, run: () => this.features.showStatistics() },
    { label: COMMANDS.export, run: () => this.features.export() },
    { label: COMMANDS.import, run: () => this.picker().nativeElement.click() },
  ];

  protected import(picker: HTMLInputElement): void {
    const file = picker.files?.item(0);
    // Lets the same file be picked again once it is mended.
    picker.value = '';
    if (file) void this.features.import(file);
  }

  private showHelp(): Promise<unknown> {
    const scene = this.table().scene();
    return this.features.showHelp({
      title: this.game.words.title,
      rules: this.game.words.help(scene),
      commands: this.table().commands().filter(isListed),
      letterKeys: scene.settings.letterKeys,
    });
  }
}
