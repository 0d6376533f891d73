import { Words } from '../core/language';

const english = {
  games: 'Games',
  dismiss: 'Dismiss',
  newRelease: 'A new version of Gridplay is ready.',
  reload: 'Reload',
  linkCopied: 'Link copied.',
  resultCopied: 'Result copied.',
  tabToBoard: 'Tab to the board to play.',
  /** A page's title, from a game's name and the label of a tab. */
  wayOf: (title: string, way: string) => `${title} ${way.toLowerCase()}`,
};

declare module '../core/language' {
  interface Translation {
    shell: typeof english;
  }
}

export const SHELL_WORDS = new Words('shell', english);
