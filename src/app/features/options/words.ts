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
  scanning: [
    ['off', 'Off'],
    ['one', 'One switch'],
    ['two', 'Two switches'],
  ],
} as const;

export const LABELS = {
  speech: 'Speech, sounds and keys',
  speakAloud: 'Speak aloud',
  voice: 'Voice',
  speechRate: 'Speech rate',
  announcements: 'Announcements',
  letters: 'Column letters',
  sounds: 'Sounds',
  letterKeys: 'Letter key shortcuts',
  board: 'Board and theme',
  squareNames: 'Print square names',
  scanning: 'Switch scanning',
  scanStep: 'Time per step',
};

export const NOT_WITH_SCREEN_READER = 'Not for use with a screen reader: both would speak.';
export const NO_VOICE = 'This device has no voice for this language, so nothing is spoken.';
export const percent = (amount: number) => `${amount}%`;

export const SCANNING_NOTES = {
  off: 'A highlight steps through the page, and a switch chooses.',
  one: 'After OK, the highlight steps by itself. Space, Enter or a click anywhere chooses. Escape turns it off.',
  two: 'After OK, Space steps and Enter chooses. Escape turns it off.',
};
export const seconds = (milliseconds: number) => `${milliseconds / 1000} s`;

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
