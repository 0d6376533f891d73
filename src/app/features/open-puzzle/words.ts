export const PASTE_FAULTS = {
  empty: 'Paste or type a puzzle first.',
  tooLong: 'That text is over 1 MB, which is too long to be a puzzle.',
  foreignLink: 'That link is not a link to a Gridplay puzzle.',
  noPuzzle: 'That link names a game but no puzzle. Share gives the link of a puzzle.',
};
