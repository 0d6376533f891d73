import { CommandId } from './command';

/** SVG paths, stroked on a 24 by 24 square. */
export const ICONS: Partial<Record<CommandId, string>> = {
  undo: 'M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3',
  redo: 'M15 14l5-5-5-5M20 9H10a6 6 0 0 0 0 12h3',
  restart: 'M4 12a8 8 0 1 0 3-6.2L4 9M4 4v5h5',
  hint: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z',
  reveal: 'M19 5L5 19M7 5a2 2 0 1 0 .1 0M17 15a2 2 0 1 0 .1 0',
  newGame: 'M12 5v14M5 12h14',
  help: 'M12 3a9 9 0 1 0 .1 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.5M12 17v.1',
  statistics: 'M5 20v-8M12 20V4M19 20V9',
  options: 'M4 7h9M19 7h1M16 4v6M4 17h1M11 17h9M8 14v6',
};
