import { Language } from '../core/language';
import { LetterStyle } from '../core/square-names';
import { Announcer } from '../platform/announcer.service';
import { GameBoard } from '../engine/game-board';
import { BoardGrid } from '../board/board-grid';
import { boardReader, nextToWorkOn } from './board-reader';
import { Command, command, Unlabeled } from './command';
import { COMMAND_WORDS } from './words';

export interface Asked {
  /** The board as it is now, which may be a frame ahead of the grid. */
  readonly board: () => GameBoard;
  readonly grid: () => BoardGrid;
  readonly letters: () => LetterStyle;
  readonly status: () => string;
  readonly openGoTo: () => void;
}

/** The questions that take the place of a glance at the board. */
export function askCommands(
  asked: Asked,
  announcer: Announcer,
  language: Language,
  workState: string,
): (Command | Unlabeled)[] {
  const { board, grid, letters, status, openGoTo } = asked;
  const words = COMMAND_WORDS.in(language);
  const read = (id: 'row' | 'column' | 'board' | 'around', key: string) =>
    command(
      id,
      () => announcer.say(boardReader(board(), letters(), language)[id](grid().cursor())),
      key,
    );

  // Landing on a square speaks its name, so a jump needs no message of its own.
  const jump = (step: 1 | -1) => () => {
    const square = nextToWorkOn(board(), grid().cursor(), step);
    if (square === null) return announcer.say(words.noneToJumpTo(workState));
    if (square === grid().cursor()) announcer.say(words.onlySquare(workState));
    grid().focus(square);
  };

  return [
    command('status', () => announcer.say(status()), 'S'),
    read('row', 'R'),
    read('column', 'C'),
    read('board', 'B'),
    read('around', 'A'),
    { id: 'next', label: words.nextSquare(workState), keys: ['J'], run: jump(1) },
    { id: 'previous', label: words.previousSquare(workState), keys: ['Shift+J'], run: jump(-1) },
    command('goTo', openGoTo, 'G'),
    command('repeat', () => announcer.repeat(words.noMessages), 'L'),
  ];
}
