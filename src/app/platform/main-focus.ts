/** Where focus goes when the element that held it is gone: the board, or else the heading. */
export function focusMain(): void {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  (find('[role=gridcell][tabindex="0"]') ?? find('h1') ?? find('nav a'))?.focus();
}
