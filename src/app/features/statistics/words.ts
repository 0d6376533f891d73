export const CLEAR_QUESTION = {
  title: 'Clear all statistics?',
  text: 'The results and daily streaks of every game will be erased for good.',
  no: 'Keep statistics',
  yes: 'Clear',
};

export const CLEARED = 'Statistics cleared.';
