import { Direction } from '../core/grid';

export const KEY_LABELS = {
  up: 'Move up',
  down: 'Move down',
  left: 'Move left',
  right: 'Move right',
  rowStart: 'Start of the row',
  rowEnd: 'End of the row',
  columnTop: 'Top of the column',
  columnBottom: 'Bottom of the column',
  first: 'First square',
  last: 'Last square',
  activate: 'Play this square',
};

const SIDES = { up: 'Above', down: 'Below', left: 'Left', right: 'Right' };
const EDGES = { up: 'Top edge.', down: 'Bottom edge.', left: 'Left edge.', right: 'Right edge.' };

export const edge = (direction: Direction) => EDGES[direction];

export function run(first: string, last: string, state: string | null): string {
  const span = first === last ? first : `${first} to ${last}`;
  // Commas separate the runs, so a state such as "blue, hint" gives up its own.
  return state ? `${span} ${state.replaceAll(',', '')}` : span;
}

export const row = (number: number, runs: string[]) => `Row ${number}: ${runs.join(', ')}.`;
export const column = (name: string, runs: string[]) => `Column ${name}: ${runs.join(', ')}.`;

export const allAlike = (state: string) => `Every square is ${state}.`;

export function wholeBoard(sharedState: string | null, rows: string[]): string {
  if (!sharedState) return rows.join(' ');
  return `${sharedState[0].toUpperCase()}${sharedState.slice(1)} squares. ${rows.join(' ')}`;
}

export const side = (direction: Direction, state: string | null) =>
  `${SIDES[direction]}: ${state ?? 'edge'}.`;

export const around = (name: string, state: string, sides: string[]) =>
  `${name}, ${state}. ${sides.join(' ')}`;

export const keyInWords = (shortcut: string) =>
  shortcut
    .replace('Control', 'Ctrl')
    .replace('Meta', 'Cmd')
    .replace(/Arrow(\w+)/, '$1 arrow')
    .replace(/Page(\w+)/, 'Page $1')
    .replace('?', 'Question mark');
