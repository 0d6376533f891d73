import { inject, Injectable } from '@angular/core';
import { BehaviorSubject, EMPTY } from 'rxjs';
import { begin, movesOnBoard } from '../../../engine/progress';
import { Slot } from '../../../engine/slots';
import { SettingsService } from '../../../preferences/settings.service';
import { Stop, Way } from '../../../table/way';
import { TURN_RED } from '../game';
import { OPTIONS } from '../options';
import { isSolved, Position } from '../rules';
import { Lesson, LESSONS } from './lessons';
import * as words from './words';

/** A lesson is a few presses, so it is neither saved nor counted. Its address keeps the place. */
@Injectable({ providedIn: 'root' })
export class LearnService implements Way {
  private readonly settings = inject(SettingsService);

  stopAt([number = '1', ...rest]: readonly string[]): Stop | null {
    const lesson = LESSONS.find((_, index) => `${index + 1}` === number);
    if (!lesson || rest.length > 0) return null;
    const next =
      lesson === LESSONS.at(-1)
        ? { label: words.FIRST_LEVEL, path: 'levels/classic/1' }
        : { label: words.NEXT_LESSON, path: `learn/${Number(number) + 1}` };
    const introduce = () => words.introduce(lesson, this.settings.currentFor(OPTIONS));
    return {
      heading: introduce().heading,
      text: () => introduce().text,
      slot: this.slotOf(lesson),
      exit: { ...next, label: words.SKIP },
      next,
    };
  }

  private slotOf(lesson: Lesson): Slot {
    const game = new BehaviorSubject(begin(TURN_RED, lesson.position, lesson.topic));
    return {
      way: 'lesson',
      get progress() {
        return game.value;
      },
      progress$: game,
      changedElsewhere$: EMPTY,
      set: (progress) => game.next(progress),
      refresh: () => undefined,
      remark: (progress) =>
        words.react(
          lesson,
          this.settings.currentFor(OPTIONS),
          movesOnBoard(progress),
          isSolved(progress.state as Position),
        ),
    };
  }
}
