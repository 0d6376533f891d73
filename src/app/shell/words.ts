export const NEW_RELEASE = 'A new version of Gridplay is ready.';
export const RELOAD = 'Reload';
export const NOT_FOUND = 'Page not found';
export const LINK_COPIED = 'Link copied.';
export const RESULT_COPIED = 'Result copied.';

export const arrived = (title: string, status: string) =>
  `${title}. ${status} Tab to the board to play.`;

export const pageTitle = (page: string) => `${page} - Gridplay`;
