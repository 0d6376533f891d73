// A browser does not tell a page the names that it gives a screen reader. This is as much of the
// accessible name computation as Gridplay's markup needs.

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();

function rawText(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof HTMLElement) || node.matches('[aria-hidden=true], [hidden]')) return '';
  const text = [...node.childNodes].map(rawText).join(' ').trim();
  // Speech needs a pause where the eye sees a new line.
  const isBareLine = node.matches('h3, h4, li, b:not(:only-child), td') && /[\p{L}\d]$/u.test(text);
  return isBareLine ? `${text}.` : text;
}

/** What a screen reader finds in an element. */
export const textOf = (element: Element): string =>
  tidy([...element.childNodes].map(rawText).join(' '));

export const referredText = (element: Element, attribute: 'aria-labelledby' | 'aria-describedby') =>
  (element.getAttribute(attribute)?.split(' ') ?? [])
    .flatMap((id) => document.getElementById(id) ?? [])
    .map(textOf)
    .join(' ');

/** The name that an element was given, as a group or a field must be. */
export function labelOf(element: Element): string {
  const { labels } = element as Partial<HTMLInputElement>;
  const captions = labels ?? element.querySelectorAll(':scope > :is(legend, summary)');
  return (
    referredText(element, 'aria-labelledby') ||
    element.getAttribute('aria-label') ||
    [...captions].map(textOf).join(' ')
  );
}

export const nameOf = (element: Element): string => labelOf(element) || textOf(element);

/** The value of a slider, a list or a field. */
export function valueOf(field: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement): string {
  return field instanceof HTMLSelectElement
    ? (field.selectedOptions.item(0)?.text ?? '')
    : (field.getAttribute('aria-valuetext') ?? field.dataset['spoken'] ?? field.value);
}
