import { Size } from '../board/geometry';
import { Words } from '../core/language';
import { count, quoted, sizeInWords } from '../core/words';

/** A title is a game's name. */
const english = {
  /** What is stored, as in "Part of your … was damaged". */
  stored: {
    free: (title: string) => `${title} game`,
    daily: (title: string) => `${title} daily puzzles`,
    levels: (title: string) => `${title} levels`,
    versus: (title: string) => `${title} battle`,
    statistics: 'statistics',
  },
  cannotKeep:
    'Gridplay cannot keep statistics in this browser: its database is blocked, full or not answering. You can play on.',
  solverFailed: 'The hint solver is not working right now. You can play on, and ask again later.',

  nothingToUndo: 'Nothing to undo.',
  nothingToRedo: 'Nothing to redo.',
  noUndo: (title: string) => `${title} has no undo.`,
  /** A move is told in whole sentences: "B2, red. 5 blue left." */
  undid: (move: string) => `Undid ${move}`,
  redid: (move: string) => `Redid ${move}`,
  atStart: 'This is the starting board.',
  restarted: 'Back at the start.',
  dealsAnother: (button: string) => `${button} deals another.`,
  newEveryDay: 'There is a new daily puzzle every day.',
  changedElsewhere: 'This game changed in another tab.',
  hintsUsed: (hints: number) => `${hints ? count(hints, 'hint') : 'No hints'} used.`,

  quitQuestion: (title: string, isOnScreen: boolean) => ({
    title: `Quit this ${title} game?`,
    text: isOnScreen
      ? 'Your moves in this game will be lost.'
      : `Your moves in ${title} free play will be lost.`,
    no: 'Keep playing',
    yes: 'Quit game',
  }),
  /** In a daily puzzle, a level or a lesson, these take the place of that question's. */
  leaveQuestion: (loss: string | false) => ({
    title: 'Leave for a new free game?',
    text: loss || 'You can come back to this puzzle.',
    yes: 'New game',
  }),
  dealt: 'New game.',
  notDealt: 'The puzzle could not be dealt. Check your connection.',
  opened: 'Puzzle opened.',
  resumed: 'You are on this puzzle already.',
  size: (size: Size) => `${sizeInWords(size)}.`,
  badDate: (date: string) =>
    `The date must be a year, a month and a day, such as 2026-12-25, not ${quoted(date)}.`,
};

declare module '../core/language' {
  interface Translation {
    engine: typeof english;
  }
}

export const ENGINE_WORDS = new Words('engine', english);
