export const CANNOT_KEEP =
  'Gridplay cannot keep statistics in this browser: its database is blocked or full. You can play on.';
