import { inject, isDevMode, provideAppInitializer } from '@angular/core';
import { provideServiceWorker, SwUpdate } from '@angular/service-worker';
import { filter, merge } from 'rxjs';
import { Notices } from '../platform/notices.service';
import { isServedByWorker, restartWorker, workerAddress } from './offline-worker';
import { SHELL_WORDS } from './words';

/** Lets the game download first. */
const START_MS = 1000;
const CHECK_EVERY_MS = 15 * 60_000;

/** Keeps the offline copy whole and current. A new release is offered, never forced. */
export const provideUpdates = () => [
  provideServiceWorker(workerAddress(), {
    enabled: !isDevMode(),
    registrationStrategy: `registerWithDelay:${START_MS}`,
  }),
  provideAppInitializer(keepUpToDate),
];

function keepUpToDate(): void {
  const updates = inject(SwUpdate);
  if (!updates.isEnabled) return;

  const notices = inject(Notices);
  const ready = updates.versionUpdates.pipe(filter(({ type }) => type === 'VERSION_READY'));
  merge(ready, updates.unrecoverable).subscribe(() =>
    notices.post({
      topic: 'release',
      text: SHELL_WORDS.phrase((words) => words.newRelease),
      action: { label: SHELL_WORDS.phrase((words) => words.reload), run: () => location.reload() },
    }),
  );
  // The worker tells only pages that it has served, and a first visit loads without it.
  const { serviceWorker } = navigator;
  serviceWorker.addEventListener('controllerchange', () => fetch('index.html').catch(() => null));

  const check = async () =>
    (await isServedByWorker()) ? updates.checkForUpdate() : restartWorker();
  if (serviceWorker.controller) setTimeout(check, START_MS);
  setInterval(check, CHECK_EVERY_MS);
  addEventListener('online', check);
  document.addEventListener('visibilitychange', () => document.hidden || check());
}
