import { computed, inject, Injectable, Signal } from '@angular/core';
import { begin, isHelped, Progress } from '../../../engine/progress';
import { savedListFormat } from '../../../engine/saved-game';
import { Slot, slotIn } from '../../../engine/slot';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { randomId } from '../../../platform/random-seed';
import { Store } from '../../../platform/storage/store.service';
import { Station, Way } from '../../../contracts/way';
import { TURN_RED } from '../game';
import { lessonPathOf } from '../learn/lessons';
import { wasWon } from '../tries';
import { TurnRedService } from '../turn-red.service';
import { TurnRed } from '../types';
import { LevelList } from './level-list';
import { levelName } from './level-name';
import { idPrefixOf, Level, LEVELS, pathOf, starsFor } from './levels';
import { LEVELS_WORDS } from './words';

const starsOf = (level: Level, game: Progress<TurnRed>) =>
  starsFor(level, game.played, isHelped(game));

/** Each level that is under way has a saved game, so that trying another drops nothing. */
@Injectable({ providedIn: 'root' })
export class LevelsService implements Way {
  private readonly language = inject(LanguageService).current;
  private readonly words = injectWords(LEVELS_WORDS);
  private readonly service = inject(TurnRedService);
  private readonly saved = inject(Store).open(savedListFormat(TURN_RED, 'levels'));
  private readonly list = computed((): Station => {
    const { heading, howStarsWork } = this.words();
    return { heading, text: howStarsWork, screen: LevelList };
  });

  enter(segments: readonly string[]): Signal<Station> | null {
    const index = LEVELS.findIndex((level) => pathOf(level) === ['levels', ...segments].join('/'));
    if (index < 0 && segments.length > 0) return null;
    const [level, next] = [index < 0 ? undefined : LEVELS[index], LEVELS.at(index + 1)];
    this.forgetFinished(level);
    return level ? this.seat(level, next) : this.list;
  }

  private seat(level: Level, next?: Level): Signal<Station> {
    const slot = this.slotOf(level);
    this.service.enter(slot);
    const lesson = level.number === 1 && lessonPathOf(level.pack);
    const lacksStar = computed(
      () => !!this.service.report().verdict && starsOf(level, slot.progress) < 3,
    );
    return computed(() => {
      const words = this.words();
      const exit = { label: words.allLevels, path: 'levels' };
      const again = { label: words.tryAgain, run: () => this.service.restart() };
      return {
        heading: levelName(level, this.language()),
        game: { service: TurnRedService },
        detour: lesson ? { label: words.lesson, path: lesson } : undefined,
        exit,
        next: next ? { label: words.nextLevel, path: pathOf(next) } : exit,
        other: lacksStar() ? again : undefined,
      };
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
    const fresh = () => begin(TURN_RED, level.position, idPrefixOf(level) + randomId());
    const slot = slotIn(
      'level',
      this.saved,
      fresh,
      (games) => games.find(isHere),
      (games, game) => games.filter((other) => !isHere(other)).concat(game),
    );
    slot.remark = (game) => game.outcome !== null && `${this.words().stars(starsOf(level, game))}.`;
    slot.retry = () => (wasWon(slot.progress) ? fresh() : null);
    return slot;
  }
}
