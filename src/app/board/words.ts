import { Direction } from '../core/grid';

const SIDES = { up: 'Above', down: 'Below', left: 'Left', right: 'Right' };
const EDGES = { up: 'Top edge.', down: 'Bottom edge.', left: 'Left edge.', right: 'Right edge.' };

export const edge = (direction: Direction) => EDGES[direction];

export function run(first: string, last: string, state?: string): string {
  const span = first === last ? first : `${first} to ${last}`;
  // Commas separate the runs, so a state such as "blue, hint" gives up its own.
  return state ? `${span} ${state.replaceAll(',', '')}` : span;
}

export const row = (number: number, runs: string[]) => `Row ${number}: ${runs.join(', ')}.`;
export const column = (name: string, runs: string[]) => `Column ${name}: ${runs.join(', ')}.`;

export const allAlike = (state: string) => `Every square is ${state}.`;

const capital = (text: string) => text[0].toUpperCase() + text.slice(1);
export const byName = (state: string, names: string[]) => `${capital(state)}: ${names.join(', ')}.`;
export const byRow = (state: string, rows: string[]) =>
  `${capital(state)} squares. ${rows.join(' ')}`;

export const side = (direction: Direction, state: string | null) =>
  `${SIDES[direction]}: ${state ?? 'edge'}.`;

export const around = (name: string, state: string, sides: string[]) =>
  `${name}, ${state}. ${sides.join(' ')}`;
