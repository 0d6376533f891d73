export const CANNOT_SAVE =
  'Gridplay cannot save in this browser: its storage is blocked or full. You can play on.';

export const TROUBLES = {
  setAside: (label: string) =>
    `Part of your ${label} was damaged. What could be read is kept, and the rest is set aside.`,
  damaged: (label: string) =>
    `Part of your ${label} was damaged, and there is no room to set it aside. It is left untouched, so changes here are not saved.`,
  newer: (label: string) =>
    `A newer version of Gridplay saved your ${label}. That is left untouched, so changes here are not saved.`,
};
