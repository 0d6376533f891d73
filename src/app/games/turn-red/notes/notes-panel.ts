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
/** By the lesson's topic: the cures come first, and the quiet patterns last. */
const SECTION_TAUGHT: Record<string, number> = { notes: 0, onePass: 0, quiet: -1 };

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
  /** The topic of a lesson that is about one of the sections. */
  private readonly topic = computed(() => {
    const { way, id } = this.report();
    return way === 'lesson' && id in SECTION_TAUGHT ? id : '';
  });
  private readonly bookmark = computed(() => this.notes().title + this.topic());

  constructor() {
    // The table's own styles are in the first download, so these mark it from here.
    effect((onCleanup) => {
      const table = this.host.parentElement;
      table?.setAttribute('data-notes', this.variant().size.rows <= 6 ? 'small' : 'large');
      onCleanup(() => table?.removeAttribute('data-notes'));
    });
    afterRenderEffect(() => {
      this.sheet().nativeElement.scrollTop = places.get(this.bookmark()) ?? this.firstPlace();
    });
    afterNextRender(() => {
      if (this.table.isBusyElsewhere()) this.announcer.say(this.words().opened, { show: false });
      else this.sheet().nativeElement.focus({ preventScroll: true });
      // On a page that scrolls, focus would go to the middle of the sheet.
      this.host.scrollIntoView({ block: 'nearest' });
    });
  }

  ngOnDestroy(): void {
    if (this.tellsOfClosing && !this.table.panel())
      this.announcer.say(this.words().closed, { show: false });
  }

  protected keepPlace(): void {
    places.set(this.bookmark(), this.sheet().nativeElement.scrollTop);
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

  /** A short sheet opens at what the lesson sends the player to. */
  private firstPlace(): number {
    if (!this.topic()) return 0;
    const sheet = this.sheet().nativeElement;
    const heading = [...sheet.querySelectorAll('h3')].at(SECTION_TAUGHT[this.topic()]);
    const top = heading ? heading.offsetTop - sheet.offsetTop : 0;
    return top > sheet.clientHeight / 2 ? top : 0;
  }

  private putAway(): void {
    this.tellsOfClosing = false;
    this.table.panel.set(null);
  }
}
