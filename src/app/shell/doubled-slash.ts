// Angular's service worker asks for files by path, and the path //main.js names another host.

export const hasDoubledSlash = (): boolean => location.pathname.startsWith('//');

/** Opens the same link with one slash, and removes a worker that an earlier release left here. */
export async function leaveDoubledSlash(): Promise<void> {
  const { origin, pathname, search, hash } = location;
  const stray = await navigator.serviceWorker?.getRegistration().catch(() => null);
  if (stray?.scope.startsWith(`${origin}//`)) await stray.unregister();
  location.replace(origin + pathname.replace(/^\/+/, '/') + search + hash);
}
