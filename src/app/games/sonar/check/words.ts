import { Words } from '../../../core/language';
import { count } from '../../../core/words';

const english = {
  noMarks: 'There are no marks to check yet.',
  allRight: 'No mark is wrong.',
  undecided: 'This puzzle is too hard to check.',
  wrong: (marks: number) => `${count(marks, 'mark')} ${marks === 1 ? 'is' : 'are'} wrong.`,
  offer: (moves: number) => ({
    text: `Go back ${count(moves, 'move')}, to the last position with no wrong mark? Redo can return here.`,
    no: 'Stay here',
    yes: 'Go back',
  }),
  outdated: 'The game has changed since that check. Check again.',
  wentBack: (moves: number) => `Went back ${count(moves, 'move')}. No mark is wrong now.`,
};

declare module '../../../core/language' {
  interface Translation {
    sonarCheck: typeof english;
  }
}

export const CHECK_WORDS = new Words('sonarCheck', english);
