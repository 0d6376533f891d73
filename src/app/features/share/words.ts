import { Words } from '../../core/language';

const english = {
  title: 'Share',
  reason: 'The browser did not let Gridplay copy this. Copy it from here.',
  message: 'Message',
  link: 'Link',
  close: 'Close',
};

declare module '../../core/language' {
  interface Translation {
    share: typeof english;
  }
}

export const SHARE_WORDS = new Words('share', english);
