export const LOAD_FAILED = 'Part of Gridplay did not load. Check your connection.';
export const RETRY = 'Retry';
