import { RULE_NAMES, RULE_SETS, RuleName } from '../rules';
import { RULE_TITLES } from '../words';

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

/** The dialog has another "Classic", the fleet, and voice control must tell them apart. */
export const RULE_CHOICES = RULE_NAMES.map(
  (name) => [name, name === 'classic' ? 'Classic rules' : RULE_TITLES[name]] as const,
);

const PRESSES: Record<RuleName, string> = {
  classic: 'A press flips a square and its four neighbors.',
  wrap: 'As Classic, and opposite edges touch.',
  diagonal: 'A press flips a square and its four diagonal neighbors.',
  three: 'A press steps colors on: third, other, goal, third.',
};

export const rulesNote = (rules: RuleName) =>
  `${PRESSES[rules]} ${RULE_SETS[rules].minSide} to ${RULE_SETS[rules].maxSide} squares a side.`;

export const presetName = (goal: string, other: string) =>
  `${goal[0].toUpperCase()}${goal.slice(1)} and ${other}`;
