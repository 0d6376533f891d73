import { computed, Signal } from '@angular/core';
import { GameParts } from '../../contracts/game-service';
import { Signpost, Station, Way } from '../../contracts/way';
import { injectWords } from '../../platform/language.service';
import { LESSON_WORDS } from './words';

/** What a game teaches. All but `seat` are asked again when a signal that they read changes. */
export interface Syllabus<Lesson> {
  readonly lessons: readonly Lesson[];
  readonly game: GameParts;
  /** Puts the lesson's board on screen. */
  seat(lesson: Lesson): void;
  introduce(lesson: Lesson): { readonly title: string; readonly text: string };
  /** Where the last lesson leads. */
  onward(): Signpost;
}

/** Numbered lessons under "learn". They are neither saved nor counted: the address keeps the place. */
export class Course<Lesson> implements Way {
  private readonly words = injectWords(LESSON_WORDS);

  constructor(private readonly syllabus: Syllabus<Lesson>) {}

  enter([segment = '1', ...rest]: readonly string[]): Signal<Station> | null {
    const { lessons, game, seat, introduce, onward } = this.syllabus;
    const number = lessons.findIndex((_, index) => `${index + 1}` === segment) + 1;
    if (number === 0 || rest.length > 0) return null;
    const lesson = lessons[number - 1];
    seat(lesson);
    return computed(() => {
      const { heading, nextLesson, skip } = this.words();
      const { title, text } = introduce(lesson);
      const next =
        number < lessons.length ? { label: nextLesson, path: `learn/${number + 1}` } : onward();
      return {
        heading: heading(number, lessons.length, title),
        text,
        game,
        exit: { ...next, label: skip },
        next,
      };
    });
  }
}
