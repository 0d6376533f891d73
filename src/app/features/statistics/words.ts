export const CLEAR_QUESTION = {
  title: 'Clear all statistics?',
  text: 'The results and daily streaks of every game will be erased for good.',
  no: 'Keep statistics',
  yes: 'Clear',
};

export const CLEARED = 'Statistics cleared.';
export const NOT_CLEARED = 'Statistics could not be cleared: the browser’s database is blocked.';

export const kindOf = (variant: string, way: string) =>
  way === 'free' ? variant : `${variant}, ${way}`;
