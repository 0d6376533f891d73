import { computed, inject, Injectable, Signal } from '@angular/core';
import { begin, movesOnBoard, Progress } from '../../../engine/progress';
import { memorySlot, Slot } from '../../../engine/slot';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { SettingsService } from '../../../preferences/settings.service';
import { Station, Way } from '../../../contracts/way';
import { TURN_RED } from '../game';
import { OPTIONS } from '../options';
import { TurnRedService } from '../turn-red.service';
import { TurnRed } from '../types';
import { Lesson, LESSONS } from './lessons';
import { introduce, react } from './teaching';
import { LEARN_WORDS } from './words';

/** A lesson is a few presses, so it is neither saved nor counted. Its address keeps the place. */
@Injectable({ providedIn: 'root' })
export class LearnService implements Way {
  private readonly language = inject(LanguageService).current;
  private readonly words = injectWords(LEARN_WORDS);
  private readonly options = inject(SettingsService).signalFor(OPTIONS);
  private readonly service = inject(TurnRedService);

  enter([number = '1', ...rest]: readonly string[]): Signal<Station> | null {
    const lesson = LESSONS.find((_, index) => `${index + 1}` === number);
    if (!lesson || rest.length > 0) return null;
    this.service.enter(this.slotOf(lesson));
    return computed(() => {
      const { firstLevel, nextLesson, skip } = this.words();
      const next =
        lesson === LESSONS.at(-1)
          ? { label: firstLevel, path: 'levels/classic/1' }
          : { label: nextLesson, path: `learn/${Number(number) + 1}` };
      return {
        ...introduce(lesson, this.options(), this.language()),
        game: { service: TurnRedService },
        exit: { ...next, label: skip },
        next,
      };
    });
  }

  private slotOf(lesson: Lesson): Slot<TurnRed> {
    return Object.assign(memorySlot('lesson', begin(TURN_RED, lesson.position, lesson.topic)), {
      remark: (progress: Progress<TurnRed>) =>
        react(
          lesson,
          movesOnBoard(progress),
          progress.outcome !== null,
          this.options(),
          this.language(),
        ),
    });
  }
}
