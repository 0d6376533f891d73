import { isLetterKey, Shortcut } from '../board/shortcut';
import { COMMANDS } from './words';

/** Help has a line for each. The last four get their labels from the game. */
export type CommandId = keyof typeof COMMANDS | 'reveal' | 'newGame' | 'next' | 'previous';

/** One row of the table that makes the buttons, binds the keys and fills the help. */
export interface Command {
  readonly id?: CommandId;
  readonly label: string;
  /** A game's own command has no id, and brings its line for the help. */
  readonly purpose?: string;
  readonly run: () => unknown;
  readonly keys?: readonly Shortcut[];
  readonly icon?: string;
  /** It stays focusable and still runs, so that it can say why there is nothing to do. */
  readonly unavailable?: boolean;
  readonly pressed?: boolean;
  readonly primary?: boolean;
  /** It has no button and no line in the help: its key only explains that it does nothing here. */
  readonly unlisted?: boolean;
}

export const command = (
  id: keyof typeof COMMANDS,
  run: () => unknown,
  ...keys: Shortcut[]
): Command => ({ id, label: COMMANDS[id], run, keys });

export const isListed = ({ unlisted }: Command): boolean => !unlisted;

export const withoutLetterKeys = (original: Command): Command => ({
  ...original,
  keys: original.keys?.filter((key) => !isLetterKey(key)),
});
