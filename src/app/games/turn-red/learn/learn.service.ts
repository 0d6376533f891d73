import { inject, Injectable } from '@angular/core';
import { Way } from '../../../contracts/way';
import { begin, movesOnBoard, Progress } from '../../../engine/progress';
import { memorySlot, Slot } from '../../../engine/slot';
import { Course } from '../../../features/lessons/course';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { SettingsService } from '../../../preferences/settings.service';
import { TURN_RED } from '../game';
import { colorNames } from '../narration';
import { OPTIONS } from '../options';
import { TurnRedService } from '../turn-red.service';
import { TurnRed } from '../types';
import { Lesson, LESSONS } from './lessons';
import { react } from './teaching';
import { LEARN_WORDS } from './words';

@Injectable({ providedIn: 'root' })
export class LearnService implements Way {
  private readonly language = inject(LanguageService).current;
  private readonly words = injectWords(LEARN_WORDS);
  private readonly options = inject(SettingsService).signalFor(OPTIONS);
  private readonly service = inject(TurnRedService);
  private readonly course = new Course({
    lessons: LESSONS,
    game: { service: TurnRedService },
    seat: (lesson) => this.service.enter(this.slotOf(lesson)),
    introduce: ({ topic }) =>
      this.words().lessons(colorNames(this.options(), this.language()))[topic],
    onward: () => ({ label: this.words().firstLevel, path: 'levels/classic/1' }),
  });

  readonly enter: Way['enter'] = (segments) => this.course.enter(segments);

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
