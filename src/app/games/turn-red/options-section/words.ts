import { RULE_SETS, RuleName } from '../rules';

export const COLOR_ERRORS = {
  notColor: 'Type a hex color such as #0A0, or a color name such as teal.',
  sameColor: 'The two colors are the same, so you could not tell the squares apart.',
};

export const COLOR_WARNINGS = {
  everyone: 'These colors are hard to tell apart.',
  'color-blind': 'These colors are hard to tell apart with color blindness.',
};

export const THIRD_COLOR_WARNINGS = {
  everyone: 'The third color is hard to tell from one of the others.',
  'color-blind': 'The third color is hard to tell from one of the others with color blindness.',
};

const PRESSES: Record<RuleName, string> = {
  classic: 'A press flips a square and its four neighbors.',
  wrap: 'As Classic, and opposite edges touch.',
  diagonal: 'A press flips a square and its four diagonal neighbors.',
  three: 'As Classic, but each square steps from the third color to the other to the goal.',
};

export const rulesNote = (rules: RuleName) =>
  `${PRESSES[rules]} ${RULE_SETS[rules].minSide} to ${RULE_SETS[rules].maxSide} squares a side.`;

export const presetName = (goal: string, other: string) =>
  `${goal[0].toUpperCase()}${goal.slice(1)} and ${other}`;
