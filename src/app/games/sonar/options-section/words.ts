import { Words } from '../../../core/language';

const english = {
  size: 'Size',
  grade: 'Difficulty',
  /** The reasoning that a puzzle of each grade needs. */
  needs: {
    easy: 'Easy needs only counting, and that ships never touch.',
    medium: 'Medium also needs you to see where the longest ship can still fit.',
    hard: 'Hard also needs one step of “what if”.',
  },
};

declare module '../../../core/language' {
  interface Translation {
    sonarOptions: typeof english;
  }
}

export const SONAR_OPTIONS_WORDS = new Words('sonarOptions', english);
