import { Words } from '../core/language';

const english = {
  notFound: 'Page not found',
  pickAGame: 'There is nothing at this address. Pick a game:',
  play: (title: string) => `Play ${title}`,
};

declare module '../core/language' {
  interface Translation {
    notFound: typeof english;
  }
}

export const NOT_FOUND_WORDS = new Words('notFound', english);
