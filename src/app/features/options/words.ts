import { Size } from '../../core/grid';
import { sizeInWords } from '../../core/words';

export const CHOICES = {
  position: [
    [0, 'Left'],
    [0.5, 'Center'],
    [1, 'Right'],
  ],
  theme: [
    ['system', 'System'],
    ['light', 'Light'],
    ['dark', 'Dark'],
  ],
  announcements: [
    ['brief', 'Brief'],
    ['full', 'Full'],
  ],
  letters: [
    ['plain', 'Plain'],
    ['nato', 'NATO'],
  ],
} as const;

export const SAVED = 'Options saved.';
export const NOT_SAVED = 'Options could not be saved. They apply until you leave this page.';
export const SAVED_FOR_NEXT = 'Options saved for the next game.';
export const gameIsReady = (title: string) => `A new ${title} game is ready.`;
export const DEFAULTS_RESTORED = 'Defaults restored. Choose OK to keep them.';

export const sampleLabel = (size: Size) => `Sample board, ${sizeInWords(size)}`;

export const realSize = (pixels: number) => `On this window, squares are ${pixels} px.`;
export const realSpace = (pixels: number) =>
  `This window has room for ${pixels} px above the board.`;

export const otherKind = (playing: string, wanted: string) =>
  `This puzzle is ${playing}, and your options say ${wanted}.`;
export const newGameOf = (kind: string) => `New ${kind} game`;
