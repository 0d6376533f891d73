export const NEW_RELEASE = 'A new version of Gridplay is ready.';
export const RELOAD = 'Reload';
export const NOT_FOUND = 'Page not found';
export const LINK_COPIED = 'Link copied.';

export const COMMANDS = {
  help: 'Help',
  daily: 'Daily puzzle',
  share: 'Share',
  open: 'Open puzzle',
  statistics: 'Statistics',
  export: 'Export',
  import: 'Import',
};

export const pageTitle = (page: string) => `${page} - Gridplay`;
export const dailyTitle = (game: string) => `${game} daily`;
