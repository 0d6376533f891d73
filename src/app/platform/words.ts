export const LOAD_FAILED = 'Part of Gridplay did not load. Check your connection.';
export const RETRY = 'Retry';
export const STILL_OFFLINE = 'Gridplay is still offline. Check your connection, then retry.';
