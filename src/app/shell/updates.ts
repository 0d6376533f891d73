import { inject, isDevMode } from '@angular/core';
import { Notices } from '../platform/notices.service';
import { onNewRelease, refreshOfflineCopy } from './offline-worker';
import { SHELL_WORDS } from './words';

/** Lets the game download first. */
const FIRST_CHECK_MS = 1000;
const CHECK_EVERY_MS = 15 * 60_000;

/** Keeps the offline copy whole and current. A new release is offered, never forced. */
export function keepUpToDate(): void {
  // Plain HTTP has no service workers.
  if (isDevMode() || !navigator.serviceWorker) return;

  const notices = inject(Notices);
  onNewRelease(() =>
    notices.post({
      topic: 'release',
      text: SHELL_WORDS.phrase((words) => words.newRelease),
      action: { label: SHELL_WORDS.phrase((words) => words.reload), run: () => location.reload() },
    }),
  );

  setTimeout(refreshOfflineCopy, FIRST_CHECK_MS);
  setInterval(refreshOfflineCopy, CHECK_EVERY_MS);
  addEventListener('online', refreshOfflineCopy);
  document.addEventListener('visibilitychange', () => document.hidden || refreshOfflineCopy());
}
