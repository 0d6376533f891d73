import type { Type, WritableSignal } from '@angular/core';
import { Line } from '../board/clues';
import { Extent } from '../board/extent';
import { Square } from '../board/geometry';
import { isLetterKey, Shortcut } from '../board/shortcut';
import type { LabeledId } from './words';

/** Help has a line for each. The last four get their labels from the game. */
export type CommandId = LabeledId | 'reveal' | 'newGame' | 'next' | 'previous';

/** What a command does to a square. Its key and its button take the cursor's, and a typed line names any. */
export interface Verb {
  /** What it is typed as: "water B2", or "B2 water". */
  readonly names: readonly string[];
  /** The words for a direction, which is given as the extent. Such a verb needs its square named. */
  readonly headings?: Readonly<Record<Line['kind'], readonly string[]>>;
  run(square: Square, extent?: Extent): void;
}

/** One row of the table that makes the buttons, binds the keys and fills the help. */
export interface Command {
  readonly id?: CommandId;
  readonly label: string;
  /** A game's own command has no id, and brings its line for the help. */
  readonly purpose?: string;
  readonly run: (isByKey?: boolean) => unknown;
  readonly verb?: Verb;
  readonly keys?: readonly Shortcut[];
  readonly icon?: string;
  /** It stays focusable and still runs, so that it can say why there is nothing to do. */
  readonly unavailable?: boolean;
  readonly pressed?: boolean;
  readonly primary?: boolean;
  /** The label of a command that takes turns with it in one place. The button has room for both. */
  readonly twin?: string;
  /** An everyday command that a small window keeps under "More". */
  readonly spare?: boolean;
  /** It has no button and no line in the help: its key only explains that it does nothing here. */
  readonly unlisted?: boolean;
}

/** The table gives it the label that goes with its id, in the page's language. */
export type Unlabeled = Omit<Command, 'label'> & { readonly id: LabeledId };

/** A game's commands: those for every day, and its additions to "Ask the board" and "More". */
export type CommandSet = Partial<
  Record<'everyday' | 'ask' | 'more', readonly (Command | Unlabeled)[]>
>;

/** What the table does for a game's commands. */
export interface Hands {
  cursor(): Square;
  /** Moves the cursor to a hinted square, if there is one. */
  pointAt(square: Square | null): void;
  /** Goes to free play, and deals there. A key asks before it leaves another way to play. */
  newGame(isByKey?: boolean): unknown;
  /** A component that places itself by the board. */
  readonly panel: WritableSignal<Type<unknown> | null>;
}

export const command = (id: LabeledId, run: () => unknown, ...keys: Shortcut[]): Unlabeled => ({
  id,
  run,
  keys,
});

export const isListed = ({ unlisted }: Command): boolean => !unlisted;

export const withoutLetterKeys = (original: Command): Command => ({
  ...original,
  keys: original.keys?.filter((key) => !isLetterKey(key)),
});
