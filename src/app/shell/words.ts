export const LOAD_FAILED = 'Part of Gridplay did not load. Check your connection.';
export const RETRY = 'Retry';
export const NEW_RELEASE = 'A new version of Gridplay is ready.';
export const RELOAD = 'Reload';
export const NOT_FOUND = 'Page not found';

export const pageTitle = (page: string) => `${page} - Gridplay`;
