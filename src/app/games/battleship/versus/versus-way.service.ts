import { computed, inject, Injectable, Signal } from '@angular/core';
import { Station, Way } from '../../../contracts/way';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { BattleAside } from './battle-aside';
import { HandOver } from './hand-over';
import { headingFor } from './reports';
import { VersusService } from './versus.service';
import { VERSUS_WORDS } from './words';

/** Puts the battle on Battleship's page, under its own tab. */
@Injectable({ providedIn: 'root' })
export class VersusWay implements Way {
  private readonly language = inject(LanguageService).current;
  private readonly words = injectWords(VERSUS_WORDS);
  private readonly service = inject(VersusService);

  enter(segments: readonly string[]): Signal<Station> | null {
    if (segments.length > 0) return null;
    const { battle, shipyard } = this.service;
    this.service.enter();
    return computed(() => ({
      heading: headingFor(battle(), this.language()),
      game: { service: VersusService, aside: BattleAside },
      screen: battle().stage === 'handover' ? HandOver : undefined,
      next: { label: this.words().commands.rematch.label, run: () => shipyard.startAfresh() },
    }));
  }
}
