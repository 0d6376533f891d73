import { computed, inject, Injectable, Signal } from '@angular/core';
import { begin, isHelped, Progress } from '../../../engine/progress';
import { savedListFormat } from '../../../engine/saved-game';
import { Slot, slotIn } from '../../../engine/slot';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { randomId } from '../../../platform/random-seed';
import { Store } from '../../../platform/storage/store.service';
import { Station, Way } from '../../../contracts/way';
import { TURN_RED } from '../game';
import { TurnRedService } from '../turn-red.service';
import { TurnRed } from '../types';
import { LevelList } from './level-list';
import { levelName } from './level-name';
import { idPrefixOf, Level, LEVELS, pathOf, starsFor } from './levels';
import { LEVELS_WORDS } from './words';

/** Each level that is under way has a saved game, so that trying another drops nothing. */
@Injectable({ providedIn: 'root' })
export class LevelsService implements Way {
  private readonly language = inject(LanguageService).current;
  private readonly words = injectWords(LEVELS_WORDS);
  private readonly service = inject(TurnRedService);
  private readonly saved = inject(Store).open(savedListFormat(TURN_RED, 'levels'));

  enter(segments: readonly string[]): Signal<Station> | null {
    const index = LEVELS.findIndex((level) => pathOf(level) === ['levels', ...segments].join('/'));
    if (index < 0 && segments.length > 0) return null;
    const [level, next] = [index < 0 ? undefined : LEVELS[index], LEVELS.at(index + 1)];
    this.forgetFinished(level);
    if (level) this.service.enter(this.slotOf(level));
    return computed(() => {
      const { heading, howStarsWork, allLevels, nextLevel } = this.words();
      if (!level) return { heading, text: howStarsWork, screen: LevelList };
      const exit = { label: allLevels, path: 'levels' };
      const onward = next ? { label: nextLevel, path: pathOf(next) } : exit;
      const game = { service: TurnRedService };
      return { heading: levelName(level, this.language()), game, exit, next: onward };
    });
  }

  /** A level that was won starts afresh once the player has been elsewhere, with its help forgotten. */
  private forgetFinished(current?: Level): void {
    const isKept = (game: Progress<TurnRed>) =>
      (!game.outcome && (game.moves.length > 0 || isHelped(game))) ||
      (current && game.id.startsWith(idPrefixOf(current)));
    if (!this.saved.value.every(isKept)) this.saved.update((games) => games.filter(isKept));
  }

  private slotOf(level: Level): Slot<TurnRed> {
    const isHere = ({ id }: Progress<TurnRed>) => id.startsWith(idPrefixOf(level));
    const slot = slotIn(
      'level',
      this.saved,
      () => begin(TURN_RED, level.position, idPrefixOf(level) + randomId()),
      (games) => games.find(isHere),
      (games, game) => games.filter((other) => !isHere(other)).concat(game),
    );
    slot.remark = (game) =>
      game.outcome !== null &&
      `${this.words().stars(starsFor(level, game.played, isHelped(game)))}.`;
    return slot;
  }
}
