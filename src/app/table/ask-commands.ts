import { Announcer } from '../platform/announcer.service';
import { Board } from '../board/board';
import { BoardGrid } from '../board/board-grid';
import { nextToWorkOn, readAround, readBoard, readColumn, readRow } from '../board/queries';
import * as words from './words';
import { Command } from './command';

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
  const { COMMANDS } = words;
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
    { label: COMMANDS.status, keys: ['S'], run: () => announcer.say(status()) },
    { label: COMMANDS.row, keys: ['R'], run: read(readRow) },
    { label: COMMANDS.column, keys: ['C'], run: read(readColumn) },
    {
      label: COMMANDS.board,
      keys: ['B'],
      run: read((whole, _, letters) => readBoard(whole, letters)),
    },
    { label: COMMANDS.around, keys: ['A'], run: read(readAround) },
    { label: COMMANDS.next(workState), keys: ['J'], run: jump(1) },
    { label: COMMANDS.previous(workState), keys: ['Shift+J'], run: jump(-1) },
    { label: COMMANDS.goTo, keys: ['G'], run: openGoTo },
    { label: COMMANDS.repeat, keys: ['L'], run: () => announcer.repeat(words.NO_MESSAGES) },
  ];
}
