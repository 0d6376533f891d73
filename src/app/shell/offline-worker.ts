// Starts Angular's service worker. After a failed download, one neither resumes nor serves new
// pages for as long as it runs, and it takes over a hard-reloaded page only as it starts.

/** A new address starts a new worker, which keeps the stored files and fetches the rest. */
const newAddress = () => `ngsw-worker.js?start=${Date.now()}`;

export const workerAddress = (): string =>
  navigator.serviceWorker?.controller?.scriptURL ?? newAddress();

/** Fails offline, or where the browser forbids workers. The games play on. */
export const restartWorker = (): Promise<unknown> =>
  navigator.serviceWorker.register(newAddress()).catch(() => null);

export async function isServedByWorker(): Promise<boolean> {
  if (!navigator.serviceWorker.controller) return false;
  // This never reaches the host, and the query keeps the HTTP cache from answering.
  const stored = fetch('index.html?stored', { cache: 'only-if-cached', mode: 'same-origin' });
  return (await stored.catch(() => null))?.ok ?? false;
}
