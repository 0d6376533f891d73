import { computed, inject, Injectable, Signal } from '@angular/core';
import { Station, Way } from '../../../contracts/way';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { BattleAside } from './battle-aside';
import { ByLinkService } from './by-link/by-link.service';
import { Places } from './by-link/places.service';
import { HandOver } from './hand-over';
import { headingFor } from './reports';
import { VersusService } from './versus.service';
import { VERSUS_WORDS } from './words';

/** Puts the battles on Battleship's page, under their own tab. */
@Injectable({ providedIn: 'root' })
export class VersusWay implements Way {
  private readonly language = inject(LanguageService).current;
  private readonly words = injectWords(VERSUS_WORDS);
  private readonly service = inject(VersusService);
  private readonly places = inject(Places);
  private readonly byLink = inject(ByLinkService);

  enter(segments: readonly string[]): Signal<Station> | null {
    if (!this.places.enter(segments)) return null;
    const { battle, shipyard } = this.service;
    return computed(() =>
      this.byLink.station({
        heading: headingFor(battle(), this.language()),
        game: { service: ByLinkService, aside: BattleAside },
        screen: battle().stage === 'handover' ? HandOver : undefined,
        next: { label: this.words().commands.rematch.label, run: () => shipyard.startAfresh() },
      }),
    );
  }
}
