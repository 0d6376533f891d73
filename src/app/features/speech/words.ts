import { Words } from '../../core/language';

const english = {
  isOn: 'Speak aloud is on.',
  noVoice: 'Speak aloud is on, but this device has no voice for this language.',
  /** These end a section of a long text. */
  part: (number: number, parts: number) => `Part ${number} of ${parts}.`,
  readOn: 'Down arrow or a tap reads on.',

  /** Each gives a control's name with its kind. */
  kinds: {
    button: (name: string) => `${name}, button.`,
    link: (name: string) => `${name}, link.`,
    checkbox: (name: string) => `${name}, checkbox.`,
    radio: (name: string) => `${name}, radio button.`,
    slider: (name: string) => `${name}, slider.`,
    list: (name: string) => `${name}, list.`,
    field: (name: string) => `${name}, text field.`,
    dialog: (name: string) => `${name}, dialog.`,
  },

  states: {
    checked: 'Checked.',
    unchecked: 'Not checked.',
    selected: 'Selected.',
    unselected: 'Not selected.',
    expanded: 'Expanded.',
    collapsed: 'Collapsed.',
    pressed: 'On.',
    unpressed: 'Off.',
    current: 'Current page.',
    unavailable: 'Unavailable.',
    invalid: 'Not valid.',
  },
};

declare module '../../core/language' {
  interface Translation {
    speech: typeof english;
  }
}

export const SPEECH_WORDS = new Words('speech', english);
