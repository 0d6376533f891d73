import {
  afterNextRender,
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  OnDestroy,
  viewChild,
  ViewEncapsulation,
} from '@angular/core';
import { sameSize } from '../../../board/geometry';
import { CURRENT_GAME } from '../../../contracts/game-definition';
import { Announcer } from '../../../platform/announcer.service';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { focusMain } from '../../../platform/main-focus';
import { SettingsService } from '../../../preferences/settings.service';
import { GameTable } from '../../../table/game-table';
import { Variant } from '../method/clearing';
import { MiniBoard } from '../mini/mini-board';
import { OPTIONS } from '../options';
import { isRuleName } from '../rules';
import { notesFor } from './notes';
import { NOTES_WORDS } from './words';

/** How far each has been read, by title. Where Notes covers the board, it is opened again and again. */
const places = new Map<string, number>();

/** Its styles reach the table around it, to make room there. */
@Component({
  selector: 'app-notes-panel',
  imports: [MiniBoard],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  templateUrl: './notes-panel.html',
  styleUrl: './notes-panel.scss',
  host: {
    class: 'card',
    '(keydown.escape)': 'close()',
    '(document:focusin)': 'makeWayFor($event.target)',
  },
})
export class NotesPanel implements OnDestroy {
  private readonly language = inject(LanguageService).current;
  protected readonly words = injectWords(NOTES_WORDS);
  private readonly options = inject(SettingsService).signalFor(OPTIONS);
  private readonly announcer = inject(Announcer);
  private readonly game = inject(CURRENT_GAME).game;
  /** The game's own, and not the table's, which may be showing a review. */
  private readonly report = inject(inject(CURRENT_GAME).service).report;
  private readonly table = inject(GameTable);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly sheet = viewChild.required<ElementRef<HTMLElement>>('sheet');
  /** Not where focus moves, which speaks for itself. */
  private tellsOfClosing = true;

  private readonly variant = computed(
    (): Variant => {
      const { rules, size } = this.game.variantOf(this.report().known);
      return { rules: isRuleName(rules) ? rules : 'classic', size };
    },
    {
      equal: (a, b) => a.rules === b.rules && sameSize(a.size, b.size),
    },
  );
  protected readonly notes = computed(() =>
    notesFor(this.variant(), this.options(), this.language()),
  );

  constructor() {
    // The table's own styles are in the first download, so these mark it from here.
    effect((onCleanup) => {
      const table = this.host.parentElement;
      table?.setAttribute('data-notes', this.variant().size.rows <= 6 ? 'small' : 'large');
      onCleanup(() => table?.removeAttribute('data-notes'));
    });
    afterRenderEffect(() => {
      this.sheet().nativeElement.scrollTop = places.get(this.notes().title) ?? 0;
    });
    afterNextRender(() => {
      if (this.table.isBusyElsewhere()) this.announcer.say(this.words().opened, { show: false });
      else this.sheet().nativeElement.focus();
    });
  }

  ngOnDestroy(): void {
    if (this.tellsOfClosing && !this.table.panel())
      this.announcer.say(this.words().closed, { show: false });
  }

  protected keepPlace(): void {
    places.set(this.notes().title, this.sheet().nativeElement.scrollTop);
  }

  protected close(): void {
    this.putAway();
    focusMain();
  }

  /** Where it lies over the board, it goes as the board is used. */
  protected makeWayFor(target: EventTarget | null): void {
    const isOver = getComputedStyle(this.host).getPropertyValue('--is-over') === '1';
    if (isOver && target instanceof Element && target.closest('.room, app-board-text'))
      this.putAway();
  }

  private putAway(): void {
    this.tellsOfClosing = false;
    this.table.panel.set(null);
  }
}
