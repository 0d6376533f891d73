import { Words } from '../../core/language';

const english = {
  isOn: {
    one: 'Switch scanning is on. Space, Enter or a click chooses. Escape turns it off.',
    two: 'Switch scanning is on. Space steps and Enter chooses. Escape turns it off.',
  },
  isOff: 'Switch scanning is off.',
  resting: 'Scanning is paused. Press the switch to go on, or Escape to turn it off.',

  turnOff: 'Turn off scanning',
  turnOffQuestion: {
    title: 'Turn off switch scanning?',
    text: 'To turn it on again in Options, you will need a keyboard, a mouse or touch.',
    no: 'Keep scanning',
    yes: 'Turn off',
  },

  groups: {
    commands: 'Commands',
    aside: 'Side panel',
    ways: 'Ways to play',
    header: 'Games, help and options',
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
