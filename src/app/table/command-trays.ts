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
import { Command } from './command';
import { CommandButtons } from './command-buttons';
import { NO_MESSAGES } from './words';

type Tray = 'ask' | 'messages' | 'more';

/** Trays stay open, unlike menus, so that asking again by touch or in browse mode is one press. */
@Component({
  selector: 'app-command-trays',
  imports: [CommandButtons],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './command-trays.html',
  styleUrl: './command-trays.scss',
})
export class CommandTrays {
  readonly ask = input.required<readonly Command[]>();
  readonly more = input.required<readonly Command[]>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);

  protected readonly log = inject(Announcer).log;
  protected readonly noMessages = NO_MESSAGES;
  protected readonly open = signal<Tray | null>(null);

  protected toggle(tray: Tray): void {
    this.open.update((open) => (open === tray ? null : tray));
    afterNextRender(() => this.host.scrollIntoView({ block: 'nearest' }), {
      injector: this.injector,
    });
  }
}
