import { Words } from '../../core/language';

const english = {
  skip: 'Skip',
  nextLesson: 'Next lesson',
  heading: (number: number, lessons: number, title: string) => `${number} of ${lessons}: ${title}`,
  yourTurn: 'Your turn',
  noCues: (task: string) => `Your turn, with no cues. ${task}`,

  /** The button shares a line with a lesson's heading and Skip. */
  toList: 'Lessons',
  lessonsHeading: 'Lessons',
  progress: (finished: number, lessons: number) => `${finished} of ${lessons} finished.`,
  listed: (number: number, title: string, isFinished: boolean) =>
    `${number} ${title}${isFinished ? ', finished' : ''}`,
  /** As in "Part of your … was damaged". */
  stored: (game: string) => `${game} lessons`,
};

declare module '../../core/language' {
  interface Translation {
    lessons: typeof english;
  }
}

export const LESSON_WORDS = new Words('lessons', english);
