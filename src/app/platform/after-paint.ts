/** Waits until what is being rendered now is on screen, so that a download cannot delay it. */
export const afterPaint = (): Promise<void> =>
  new Promise((resolve) =>
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve))),
  );
