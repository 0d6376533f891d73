import { Words } from '../core/language';

const english = {
  loadFailed: 'Part of Gridplay did not load. Check your connection.',
  waiting: 'Still waiting…',
  stopWaiting: 'Stop waiting',
  retry: 'Retry',
  stillOffline: 'Gridplay is still offline. Check your connection, then retry.',
  cannotSave:
    'Gridplay cannot save in this browser: its storage is blocked or full. You can play on.',
  settings: 'settings',
  /** A label is `settings`, or one of the engine's `stored`. */
  troubles: {
    setAside: (label: string) =>
      `Part of your ${label} was damaged. What could be read is kept, and the rest is set aside.`,
    damaged: (label: string) =>
      `Part of your ${label} was damaged, and there is no room to set it aside. It is left untouched, so changes here are not saved.`,
    newer: (label: string) =>
      `A newer version of Gridplay saved your ${label}. That is left untouched, so changes here are not saved.`,
  },
};

declare module '../core/language' {
  interface Translation {
    platform: typeof english;
  }
}

export const PLATFORM_WORDS = new Words('platform', english);
