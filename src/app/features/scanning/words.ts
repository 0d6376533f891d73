export const IS_ON = {
  one: 'Switch scanning is on. Space, Enter or a click chooses. Escape turns it off.',
  two: 'Switch scanning is on. Space steps and Enter chooses. Escape turns it off.',
};
export const IS_OFF = 'Switch scanning is off.';
export const RESTING = 'Scanning is paused. Press the switch to go on, or Escape to turn it off.';

export const TURN_OFF = 'Turn off scanning';
export const TURN_OFF_QUESTION = {
  title: 'Turn off switch scanning?',
  text: 'To turn it on again in Options, you will need a keyboard, a mouse or touch.',
  no: 'Keep scanning',
  yes: 'Turn off',
};

export const GROUPS = {
  commands: 'Commands',
  aside: 'Side panel',
  ways: 'Ways to play',
  header: 'Games, help and options',
};

export const BACK = 'Back';
export const READ_ON = 'Read on';
export const SLIDER = { up: 'Increase', down: 'Decrease' };
export const LIST = { up: 'Next', down: 'Previous' };

export const row = (number: number) => `Row ${number}`;
export const rows = (first: number, last: number) => `Rows ${first} to ${last}`;
export const span = (first: string, last: string) => `${first} to ${last}`;
