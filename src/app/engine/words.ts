import { Size } from '../core/grid';
import { count, quoted, sizeInWords } from '../core/words';

export const savedGame = (title: string) => `${title} game`;
export const savedList = (title: string, way: string) =>
  `${title} ${way === 'daily' ? 'daily puzzles' : way}`;

export const NOTHING_TO_UNDO = 'Nothing to undo.';
export const NOTHING_TO_REDO = 'Nothing to redo.';
export const AT_START = 'This is the starting board.';
export const noUndo = (title: string) => `${title} has no undo.`;
export const undid = (move: string) => `Undid ${move}`;
export const redid = (move: string) => `Redid ${move}`;
export const restarted = (left: string) => `Back at the start. ${left}`;
export function alreadyWon(youWon: string, way: string, newGame: string): string {
  if (way === 'free') return `${youWon}. ${newGame} deals another.`;
  return way === 'daily' ? `${youWon}. There is a new daily puzzle every day.` : `${youWon}.`;
}
export const changedElsewhere = (status: string) => `This game changed in another tab. ${status}`;

export const hintsUsed = (hints: number) => `${hints ? count(hints, 'hint') : 'No hints'} used.`;
export const SOLVER_FAILED =
  'The hint solver is not working right now. You can play on, and ask again later.';

export const quitQuestion = (title: string, isOnScreen: boolean) => ({
  title: `Quit this ${title} game?`,
  text: isOnScreen
    ? 'Your moves in this game will be lost.'
    : `Your moves in ${title} free play will be lost.`,
  no: 'Keep playing',
  yes: 'Quit game',
});

export const OPENINGS = { fresh: 'New game.', link: 'Puzzle opened.' };
export const dealt = (opening: string, size: Size, left: string) =>
  `${opening} ${sizeInWords(size)}. ${left}`;
export const resumed = (status: string) => `You are on this puzzle already. ${status}`;

export const badDate = (date: string) =>
  `The date must be a year, a month and a day, such as 2026-12-25, not ${quoted(date)}.`;
