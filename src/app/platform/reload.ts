const PATIENCE_MS = 10_000;

/**
 * Reloads, at `route` if given, and tells whether it did. With the host out of reach it does not:
 * that would swap a game that still plays for the browser's error page.
 */
export async function reloadIfReachable(route?: string): Promise<boolean> {
  const response = await fetch(location.href, {
    // A stored page proves nothing, as the rest of the app may be missing.
    cache: 'no-store',
    headers: { 'ngsw-bypass': 'true' },
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  if (!response?.ok) return false;

  if (route) history.replaceState(null, '', `#${route}`);
  location.reload();
  return true;
}
