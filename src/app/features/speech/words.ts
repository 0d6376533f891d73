export const IS_ON = 'Speak aloud is on.';
export const NO_VOICE = 'Speak aloud is on, but this device has no voice for this language.';

/** Each gives a control's name with its kind. */
export const KINDS = {
  button: (name: string) => `${name}, button.`,
  link: (name: string) => `${name}, link.`,
  checkbox: (name: string) => `${name}, checkbox.`,
  radio: (name: string) => `${name}, radio button.`,
  slider: (name: string) => `${name}, slider.`,
  list: (name: string) => `${name}, list.`,
  field: (name: string) => `${name}, text field.`,
  dialog: (name: string) => `${name}, dialog.`,
};

export const STATES = {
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
};

/** A name or a value, closed so that the voice pauses after it. */
export const alone = (text: string) => (/[^.!?:…]$/.test(text) ? `${text}.` : text);
