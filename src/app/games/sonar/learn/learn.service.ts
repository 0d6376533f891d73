import { inject, Injectable } from '@angular/core';
import { Way } from '../../../contracts/way';
import { begin, Progress } from '../../../engine/progress';
import { memorySlot, Slot } from '../../../engine/slot';
import { Course } from '../../../features/lessons/course';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { SettingsService } from '../../../preferences/settings.service';
import { FoundFleet } from '../found-fleet';
import { SONAR } from '../game';
import { SonarService } from '../sonar.service';
import { Sonar } from '../types';
import { cue } from './cue';
import { LESSONS_FORMAT } from './format';
import { Lesson, LESSONS } from './lessons';
import { SONAR_LEARN_WORDS } from './words';

@Injectable({ providedIn: 'root' })
export class LearnService implements Way {
  private readonly language = inject(LanguageService).current;
  private readonly words = injectWords(SONAR_LEARN_WORDS);
  private readonly settings = inject(SettingsService);
  private readonly service = inject(SonarService);
  private readonly course = new Course({
    lessons: LESSONS,
    format: LESSONS_FORMAT,
    game: { service: SonarService, aside: FoundFleet },
    slotOf: (lesson) => this.slotOf(lesson),
    seat: (slot) => this.service.enter(slot),
    introduce: ({ topic }) => this.words().lessons[topic],
    onward: () => ({ label: this.words().play, path: '' }),
  });

  readonly enter: Way['enter'] = (segments) => this.course.enter(segments);

  private slotOf({ topic, puzzle }: Lesson): Slot<Sonar> {
    return Object.assign(
      memorySlot('lesson', begin(SONAR, { ...puzzle, solutions: 'one' }, topic)),
      {
        remark: ({ known, outcome }: Progress<Sonar>) =>
          outcome
            ? this.words().lessons[topic].learned
            : cue(known, this.language(), this.settings.saved.letters),
      },
    );
  }
}
