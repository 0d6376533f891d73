import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  Injector,
  input,
  signal,
} from '@angular/core';
import { Announcer } from '../platform/announcer.service';
import { injectWords } from '../platform/language.service';
import { focusMain } from '../platform/main-focus';
import { Command } from './command';
import { CommandButtons } from './command-buttons';
import { COMMAND_WORDS } from './words';

type Tray = 'ask' | 'more' | 'messages';

const overlap = (a: DOMRect, b: DOMRect) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** The questions stay open, unlike a menu, so that asking again by touch is one press. */
@Component({
  selector: 'app-command-trays',
  imports: [CommandButtons],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './command-trays.html',
  styleUrl: './command-trays.scss',
  host: { '(keydown.escape)': 'close($event)' },
})
export class CommandTrays {
  readonly ask = input.required<readonly Command[]>();
  readonly more = input.required<readonly Command[]>();

  protected readonly words = injectWords(COMMAND_WORDS);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);
  private opener?: HTMLElement;

  protected readonly log = inject(Announcer).log;
  readonly open = signal<Tray | null>(null);

  showMessages(): void {
    this.open.set('messages');
    afterNextRender(() => this.tray?.focus(), { injector: this.injector });
  }

  /** A click elsewhere closes a tray, and so does focus on something that it covers. */
  makeWayFor({ type, target }: Event): void {
    const { tray } = this;
    if (!tray || !(target instanceof Element) || this.host.contains(target)) return;
    if (type === 'click' || overlap(tray.getBoundingClientRect(), target.getBoundingClientRect())) {
      this.open.set(null);
    }
  }

  protected toggle(tray: Tray, opener: HTMLElement): void {
    this.opener = opener;
    this.open.update((open) => (open === tray ? null : tray));
    afterNextRender(() => this.tray?.scrollIntoView({ block: 'nearest' }), {
      injector: this.injector,
    });
  }

  /** An Escape that closes a tray does nothing else. */
  protected close(escape?: Event): void {
    if (!this.open()) return;
    escape?.stopPropagation();
    if (this.opener) this.opener.focus();
    else focusMain();
    this.open.set(null);
  }

  private get tray(): HTMLElement | null {
    return this.open() && this.host.querySelector('.tray');
  }
}
