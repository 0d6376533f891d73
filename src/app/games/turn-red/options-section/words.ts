export const COLOR_ERRORS = {
  notColor: 'Type a hex color such as #0A0, or a color name such as teal.',
  sameColor: 'The two colors are the same, so you could not tell the squares apart.',
};

export const COLOR_WARNINGS = {
  everyone: 'These colors are hard to tell apart.',
  'color-blind': 'These colors are hard to tell apart with color blindness.',
};

export const presetName = (goal: string, other: string) =>
  `${goal[0].toUpperCase()}${goal.slice(1)} and ${other}`;
