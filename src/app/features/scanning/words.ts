import { Words } from '../../core/language';

const english = {
  isOn: {
    one: 'Switch scanning is on. Space, Enter or a click chooses. Escape turns it off.',
    two: 'Switch scanning is on. Space steps and Enter chooses. Escape turns it off.',
  },
  isOff: 'Switch scanning is off.',
  resting: 'Scanning is paused. Press the switch to go on, or Escape to turn it off.',

  turnOff: 'Turn off scanning',
  trials: {
    one: (seconds: number) => ({
      title: 'Keep this speed?',
      text: `Choose Keep this speed with your switch. Otherwise the slower scan comes back in ${seconds} seconds.`,
      no: 'Go back',
      yes: 'Keep this speed',
    }),
    off: (seconds: number) => ({
      title: 'Turn off switch scanning?',
      text: `Choose Turn off with Tab, a mouse or touch. Otherwise scanning comes back in ${seconds} seconds.`,
      no: 'Keep scanning',
      yes: 'Turn off',
    }),
    two: (seconds: number) => ({
      title: 'Keep two switches?',
      text: `Step to Keep two switches with Space, and choose it with Enter. Otherwise one switch comes back in ${seconds} seconds.`,
      no: 'Back to one switch',
      yes: 'Keep two switches',
    }),
  },

  groups: {
    commands: 'Commands',
    aside: 'Side panel',
    ways: 'Ways to play',
    header: 'Games, help and options',
  },

  /** The squares that J would stop at, when there are more than a few. */
  urgent: 'Likely squares',
  aim: 'Choose a square, without playing it',
  aimedAt: (square: string) => `The cursor is on ${square}.`,
  filePicker: {
    title: 'Open the file picker?',
    text: 'It belongs to your device, and scanning cannot reach it. You will need another way to choose a file or to close it.',
    no: 'Stay here',
    yes: 'Open the picker',
  },

  back: 'Back',
  readOn: 'Read on',
  slider: { up: 'Increase', down: 'Decrease' },
  list: { up: 'Next', down: 'Previous' },

  row: (number: number) => `Row ${number}`,
  rows: (first: number, last: number) => `Rows ${first} to ${last}`,
  span: (first: string, last: string) => `${first} to ${last}`,
};

declare module '../../core/language' {
  interface Translation {
    scanning: typeof english;
  }
}

export const SCANNING_WORDS = new Words('scanning', english);
