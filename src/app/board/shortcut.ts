/** A key press, spelled as `aria-keyshortcuts` spells it: "S", "Shift+J", "Control+Home". */
export type Shortcut = string;

/** What a Latin layout types: there the character counts, wherever the key is. */
const LATIN = /^[ -~\p{Script=Latin}]$/u;
const NAMED_KEY = /^[A-Z][A-Za-z\d]+$/;

function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (key === ' ') return 'Space';
  // Upper case for all, so that Caps Lock makes no difference.
  if (LATIN.test(key)) return key.toUpperCase();
  // An input method reports "Process" in place of the letter.
  if (NAMED_KEY.test(key) && key !== 'Process') return key;
  // Other scripts have no Latin letters to type, so the key's place counts.
  return code === 'Slash' && shiftKey ? '?' : code.replace(/^Key/, '');
}

export function shortcutOf(event: KeyboardEvent): Shortcut {
  const key = keyOf(event);
  // Layouts reach "?" through Shift or AltGr, which Windows reports as Control and Alt.
  if (key === '?' && event.getModifierState('AltGraph')) return key;
  const modifiers = [
    event.ctrlKey && 'Control',
    event.altKey && 'Alt',
    event.metaKey && 'Meta',
    // A French keyboard needs Shift for a digit too.
    event.shiftKey && !/^[?\d]$/.test(key) && 'Shift',
  ];
  return [...modifiers.filter(Boolean), key].join('+');
}

/** The shortcuts that a player can turn off, as WCAG 2.1.4 asks. */
export const isLetterKey = (shortcut: Shortcut): boolean => /^(Shift\+)?.$/.test(shortcut);
