import { Announcer } from '../platform/announcer.service';
import { Board } from '../board/board';
import { BoardGrid } from '../board/board-grid';
import { nextToWorkOn, readAround, readBoard, readColumn, readRow } from '../board/queries';
import * as words from './words';
import { command, Command } from './command';

interface Context {
  readonly announcer: Announcer;
  readonly workState: string;
  /** The board as it is now, which may be a frame ahead of the grid. */
  readonly board: () => Board;
  readonly grid: () => BoardGrid;
  readonly status: () => string;
  readonly openGoTo: () => void;
}

/** The questions that take the place of a glance at the board. */
export function askCommands(context: Context): Command[] {
  const { announcer, workState, board, grid, status, openGoTo } = context;
  const read = (query: typeof readRow) => () =>
    announcer.say(query(board(), grid().cursor(), grid().letters()));

  // Landing on a square speaks its name, so a jump needs no message of its own.
  const jump = (step: 1 | -1) => () => {
    const square = nextToWorkOn(board(), grid().cursor(), step);
    if (square === null) return announcer.say(words.noneToJumpTo(workState));
    if (square === grid().cursor()) announcer.say(words.onlySquare(workState));
    grid().focus(square);
  };

  return [
    command('status', () => announcer.say(status()), 'S'),
    command('row', read(readRow), 'R'),
    command('column', read(readColumn), 'C'),
    command(
      'board',
      read((whole, _, letters) => readBoard(whole, letters)),
      'B',
    ),
    command('around', read(readAround), 'A'),
    { id: 'next', label: words.nextSquare(workState), keys: ['J'], run: jump(1) },
    { id: 'previous', label: words.previousSquare(workState), keys: ['Shift+J'], run: jump(-1) },
    command('goTo', openGoTo, 'G'),
    command('repeat', () => announcer.repeat(words.NO_MESSAGES), 'L'),
  ];
}
