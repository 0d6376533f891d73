import { computed, inject, Injectable, linkedSignal, signal } from '@angular/core';
import { Router } from '@angular/router';
import { Slot } from '../../../../engine/slot';
import { DialogService } from '../../../../platform/dialogs/dialog.service';
import { Versus } from '../types';
import { VersusService } from '../versus.service';
import { Correspondence, idOf } from './correspondence';
import { isForAnother } from './filing';
import { Fault, readLink } from './link';
import { Mailbox } from './mailbox.service';
import { isCode, PATHS } from './paths';

/** At `home` is the battle with the computer, or whatever else its Opponent says. */
export type Place =
  | { readonly kind: 'home' | 'new' | 'list' }
  | { readonly kind: 'battle' | 'for-another'; readonly battle: Correspondence }
  | { readonly kind: 'fault'; readonly fault: Fault };

/** Where in Versus the player is. */
@Injectable({ providedIn: 'root' })
export class Places {
  private readonly router = inject(Router);
  private readonly dialogs = inject(DialogService);
  private readonly versus = inject(VersusService);
  private readonly mailbox = inject(Mailbox);
  private readonly place = signal<Place>({ kind: 'home' });

  readonly current = this.place.asReadonly();

  private readonly found = computed(() => {
    const place = this.place();
    if (place.kind !== 'battle') return null;
    return this.mailbox.battles().find((each) => idOf(each) === idOf(place.battle));
  });
  /** The battle or the challenge that is open. It stays so if another tab removes it. */
  readonly battle = linkedSignal<Correspondence | null | undefined, Correspondence | null>({
    source: this.found,
    computation: (found, before) => (found === undefined ? (before?.value ?? null) : found),
  }).asReadonly();

  /** Tells whether there is anything at that address. */
  enter(segments: readonly string[]): boolean {
    const path = ['versus', ...segments].join('/');
    const code = segments.join('/');
    if (path === PATHS.home) this.seat({ kind: 'home' });
    else if (path === PATHS.new) this.seat({ kind: 'new' }, this.mailbox.draftSlot);
    else if (path === PATHS.list) this.seat({ kind: 'list' });
    else if (isCode(code)) this.receive(code);
    else return false;
    return true;
  }

  open(battle: Correspondence): void {
    this.mailbox.keep(battle);
    const slot = battle.game ? this.mailbox.slotOf(battle, battle.game) : undefined;
    this.seat({ kind: 'battle', battle }, slot);
  }

  async go(path: string): Promise<void> {
    await this.dialogs.settled;
    await this.router.navigateByUrl(`/battleship/${path}`);
  }

  private receive(code: string): void {
    const opened = readLink(code);
    if ('fault' in opened) return this.seat({ kind: 'fault', ...opened });
    const [battle, all] = [this.mailbox.sort(opened.letter), this.mailbox.battles()];
    if (!all.includes(battle) && isForAnother(all, battle))
      this.seat({ kind: 'for-another', battle });
    else this.open(battle);
  }

  private seat(place: Place, slot?: Slot<Versus>): void {
    this.place.set(place);
    // Shots that were typed ahead in one battle must not go off in the next.
    this.versus.leave();
    if (slot || place.kind === 'home') this.versus.enter(slot);
  }
}
