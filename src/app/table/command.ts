import { isLetterKey, Shortcut } from '../board/shortcut';

/** One row of the table that makes the buttons, binds the keys and fills the help. */
export interface Command {
  readonly label: string;
  readonly keys?: readonly Shortcut[];
  readonly run: () => unknown;
  /** It stays focusable and still runs, so that it can say why there is nothing to do. */
  readonly unavailable?: boolean;
  readonly pressed?: boolean;
  readonly primary?: boolean;
  /** It has no button and no line in the help: its key only explains that it does nothing here. */
  readonly unlisted?: boolean;
}

export const isListed = (command: Command): boolean => !command.unlisted;

export const withoutLetterKeys = (command: Command): Command => ({
  ...command,
  keys: command.keys?.filter((key) => !isLetterKey(key)),
});
