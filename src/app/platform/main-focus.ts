/** Where focus goes when the element that held it is gone: the board, what is in its place, or the heading. */
export function focusMain(): void {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  (
    find('main [data-main-focus]') ??
    find('main :is([role=gridcell], [role=option])[tabindex="0"]') ??
    find('h1') ??
    find('nav a')
  )?.focus();
}

/** What has just been hidden holds focus until the next frame, but has no box. */
export function rescueFocus(): void {
  const { activeElement, body } = document;
  if (activeElement === body || !activeElement?.getClientRects().length) focusMain();
}
