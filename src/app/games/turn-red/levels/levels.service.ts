import { computed, inject, Injectable, Signal } from '@angular/core';
import { beginFree } from '../../../engine/dealer';
import { isHelped, Progress } from '../../../engine/progress';
import { savedListFormat } from '../../../engine/saved-game';
import { Slot, slotIn } from '../../../engine/slots';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { Store } from '../../../platform/storage/store.service';
import { Station, Way } from '../../../table/way';
import { TURN_RED } from '../game';
import { Position } from '../rules';
import { LevelList } from './level-list';
import { levelName } from './level-name';
import { idPrefixOf, Level, LEVELS, pathOf, starsFor } from './levels';
import { LEVELS_WORDS } from './words';

/** Each level that is under way has a saved game, so that trying another drops nothing. */
@Injectable({ providedIn: 'root' })
export class LevelsService implements Way {
  private readonly language = inject(LanguageService).current;
  private readonly words = injectWords(LEVELS_WORDS);
  private readonly saved = inject(Store).open(savedListFormat(TURN_RED, 'levels'));

  stationAt(segments: readonly string[]): Signal<Station> | null {
    const index = LEVELS.findIndex((level) => pathOf(level) === ['levels', ...segments].join('/'));
    if (index < 0 && segments.length > 0) return null;
    const [level, next] = [index < 0 ? undefined : LEVELS[index], LEVELS.at(index + 1)];
    this.forgetFinished(level);
    const slot = level && this.slotOf(level);
    return computed(() => {
      const { heading, howStarsWork, allLevels, nextLevel } = this.words();
      if (!level) return { heading, text: howStarsWork, screen: LevelList };
      const exit = { label: allLevels, path: 'levels' };
      const onward = next ? { label: nextLevel, path: pathOf(next) } : exit;
      return { heading: levelName(level, this.language()), slot, exit, next: onward };
    });
  }

  /** A level that was won starts afresh once the player has been elsewhere, with its help forgotten. */
  private forgetFinished(current?: Level): void {
    const isKept = (game: Progress) =>
      (!TURN_RED.isOver(game.state as Position) && (game.moves.length > 0 || isHelped(game))) ||
      (current && game.id.startsWith(idPrefixOf(current)));
    if (!this.saved.value.every(isKept)) this.saved.update((games) => games.filter(isKept));
  }

  private slotOf(level: Level): Slot {
    const isHere = ({ id }: Progress) => id.startsWith(idPrefixOf(level));
    const fresh = beginFree(TURN_RED, level.position);
    return slotIn(
      {
        way: 'level',
        remark: (game) =>
          TURN_RED.isOver(game.state as Position) &&
          `${this.words().stars(starsFor(level, game.played, isHelped(game)))}.`,
      },
      this.saved,
      { ...fresh, id: idPrefixOf(level) + fresh.id },
      (games) => games.find(isHere),
      (games, game) => games.filter((other) => !isHere(other)).concat(game),
    );
  }
}
