import { Size } from '../../core/grid';
import { sizeInWords } from '../../table/words';

export const COLOR_ERRORS = {
  notColor: 'Type a hex color such as #0A0, or a color name such as teal.',
  sameColor: 'The two colors are the same, so you could not tell the squares apart.',
};

export const COLOR_WARNINGS = {
  everyone: 'These colors are hard to tell apart.',
  'color-blind': 'These colors are hard to tell apart with color blindness.',
};

export const SAVED = 'Options saved.';
export const SAVED_FOR_NEXT = 'Options saved for the next game.';
export const savedAndDealt = (title: string) => `Options saved. A new ${title} game is ready.`;
export const DEFAULTS_RESTORED = 'Defaults restored. Choose OK to keep them.';

export const presetName = (goal: string, other: string) =>
  `${goal[0].toUpperCase()}${goal.slice(1)} and ${other}`;
export const sampleLabel = (size: Size) => `Sample board, ${sizeInWords(size)}`;
