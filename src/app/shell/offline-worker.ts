// Speaks to Angular's service worker directly: its client library would add to the first download.

const SCRIPT = 'ngsw-worker.js';

/** Calls back when a reload would bring a newer release. */
export function onNewRelease(listener: () => void): void {
  const { serviceWorker } = navigator;
  serviceWorker.addEventListener('message', ({ data }: MessageEvent<{ type?: string } | null>) => {
    if (data?.type === 'VERSION_READY' || data?.type === 'UNRECOVERABLE_STATE') listener();
  });
  // The worker tells only pages that it has served, and a first visit loads without it.
  serviceWorker.addEventListener('controllerchange', () => fetch('index.html').catch(() => null));
}

/** Starts or completes the offline copy, and looks for a new release. */
export async function refreshOfflineCopy(): Promise<void> {
  try {
    // A new address starts a new worker, which keeps the stored files and fetches the rest.
    const script = (await hasGivenUp()) ? `${SCRIPT}?retry=${Date.now()}` : SCRIPT;
    const { active } = await navigator.serviceWorker.register(script);
    active?.postMessage({ action: 'CHECK_FOR_UPDATES' });
  } catch {
    // Offline, or the browser forbids workers. The games play on, and the next call tries again.
  }
}

/** After a failed download, a worker neither resumes nor serves new pages for as long as it runs. */
async function hasGivenUp(): Promise<boolean> {
  if (!navigator.serviceWorker.controller) return false;
  const report = await (await fetch('ngsw/state')).text();
  return /Driver state: (?!NORMAL)/.test(report);
}
