import { createApplication } from '@angular/platform-browser';
import { provideServiceWorker, SwUpdate } from '@angular/service-worker';
import { filter, merge } from 'rxjs';
import { Notices } from '../platform/notices.service';
import { isServedByWorker, restartWorker, workerAddress } from './offline-worker';
import { SHELL_WORDS } from './words';

const CHECK_EVERY_MS = 15 * 60_000;

/**
 * Keeps the offline copy whole and current. A new release is offered, never forced. It is an
 * application of its own, so that its code can come after the game's.
 */
export async function keepUpToDate(notices: Notices): Promise<void> {
  const worker = provideServiceWorker(workerAddress(), {
    registrationStrategy: 'registerImmediately',
  });
  const updates = (await createApplication({ providers: [worker] })).injector.get(SwUpdate);
  if (!updates.isEnabled) return;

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
  if (serviceWorker.controller) void check();
  setInterval(check, CHECK_EVERY_MS);
  addEventListener('online', check);
  document.addEventListener('visibilitychange', () => document.hidden || check());
}
