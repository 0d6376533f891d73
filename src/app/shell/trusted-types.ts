interface PolicyFactory {
  createPolicy(name: string, rules: { createScriptURL(url: string): string | null }): unknown;
}

/**
 * The page's policy requires Trusted Types, but the bundler only finds a worker that is started
 * from a plain URL. This default policy lets our own scripts through, and no HTML or code.
 */
export function trustOwnScripts(): void {
  (window as { trustedTypes?: PolicyFactory }).trustedTypes?.createPolicy('default', {
    createScriptURL: (url) =>
      new URL(url, document.baseURI).href.startsWith(`${location.origin}/`) ? url : null,
  });
}
