import { Words } from '../core/language';
import { count, dateInWords } from '../core/words';

const english = {
  learn: 'Learn',
  badLink: 'That link cannot be opened.',
  nothingThere: 'There is nothing at that address.',

  waysToPlay: 'Ways to play',
  freePlay: 'Free play',
  daily: 'Daily',
  date: dateInWords,
  dailyOf: (date: string) => `Daily puzzle, ${dateInWords(date)}.`,
  notForStreak: 'It does not count for the streak.',
  newDay: 'A new day has begun.',
  mayFinish: 'You can finish this puzzle, or play today’s.',
  playToday: 'Play today’s puzzle',
  finishDaily: (date: string) => `Finish ${dateInWords(date).split(', ')[1]}`,
  todayIsDone: 'Today’s is done.',
  streak: (days: number) => `Streak: ${count(days, 'day')}.`,
};

declare module '../core/language' {
  interface Translation {
    address: typeof english;
  }
}

export const ADDRESS_WORDS = new Words('address', english);
