// For code such as switch scanning and typed lines, which works the page's controls on the player's behalf.

export const openDialog = () => document.querySelector('[aria-modal=true]');

/** A field that a script has changed sends no events of its own. */
export function reportChange(field: Element): void {
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}
