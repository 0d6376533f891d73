import { Words } from '../../core/language';

const english = {
  skip: 'Skip',
  nextLesson: 'Next lesson',
  heading: (number: number, lessons: number, title: string) => `${number} of ${lessons}: ${title}`,
};

declare module '../../core/language' {
  interface Translation {
    lessons: typeof english;
  }
}

export const LESSON_WORDS = new Words('lessons', english);
