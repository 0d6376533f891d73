import { Size } from '../../board/geometry';
import { Words } from '../../core/language';
import { sizeInWords } from '../../core/words';

const english = {
  title: 'Options',
  restoreDefaults: 'Restore defaults',
  cancel: 'Cancel',
  ok: 'OK',
  labels: {
    language: 'Language',
    speech: 'Speech, sounds and keys',
    speakAloud: 'Speak aloud',
    voice: 'Voice',
    speechRate: 'Speech rate',
    announcements: 'Announcements',
    letters: 'Column letters',
    sounds: 'Sounds',
    volume: 'Volume',
    letterKeys: 'Letter key shortcuts',
    board: 'Board and theme',
    squareSize: 'Square size',
    fit: 'Fit to window',
    position: 'Board position',
    space: 'Space above',
    theme: 'Theme',
    squareNames: 'Print square names',
    scanning: 'Switch scanning',
    scanStep: 'Time per step',
    hue: 'Hue',
    saturation: 'Saturation',
    lightness: 'Lightness',
  },
  choices: {
    position: { left: 'Left', center: 'Center', right: 'Right' },
    theme: { system: 'System', light: 'Light', dark: 'Dark' },
    announcements: { brief: 'Brief', full: 'Full' },
    letters: { plain: 'Plain', nato: 'NATO' },
    scanning: { off: 'Off', one: 'One switch', two: 'Two switches' },
  },
  systemLanguage: 'System',
  pick: 'Pick',
  /** It must contain the word above, for those who choose by voice. The label is "Goal color". */
  pickColor: (label: string) => `Pick ${label.toLowerCase()}`,

  notWithScreenReader: 'Not for use with a screen reader: both would speak.',
  noVoice: 'This device has no voice for this language, so nothing is spoken.',
  scanningNotes: {
    off: 'A highlight steps through the page, and a switch chooses.',
    one: 'After OK, the highlight steps by itself. Space, Enter or a click anywhere chooses. Escape turns it off.',
    two: 'After OK, Space steps and Enter chooses. Escape turns it off.',
  },
  percent: (amount: number) => `${amount}%`,
  pixels: (amount: number) => `${amount} px`,
  degrees: (amount: number) => `${amount}°`,
  seconds: (milliseconds: number) => `${milliseconds / 1000} s`,

  saved: 'Options saved.',
  notSaved: 'Options could not be saved. They apply until you leave this page.',
  savedForNext: 'Options saved for the next game.',
  gameIsReady: (title: string) => `A new ${title} game is ready.`,
  defaultsRestored: 'Defaults restored. Choose OK to keep them.',
  aidsKept: 'Speak aloud and Switch scanning were left as they are.',

  sampleLabel: (size: Size) => `Sample board, ${sizeInWords(size)}`,
  realSize: (pixels: number) => `On this window, squares are ${pixels} px.`,
  realSpace: (pixels: number) => `This window has room for ${pixels} px above the board.`,
  /** A kind is "10x10", "Diagonal 5x5" or "Mini". */
  otherKind: (playing: string, wanted: string) =>
    `This puzzle is ${playing}, and your options say ${wanted}.`,
  newGameOf: (kind: string) => `New ${kind} game`,
};

declare module '../../core/language' {
  interface Translation {
    options: typeof english;
  }
}

export const OPTIONS_WORDS = new Words('options', english);
