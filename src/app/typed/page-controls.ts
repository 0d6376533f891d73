import { labelOf, nameOf } from '../platform/accessible-name';
import { openDialog, reportChange } from '../platform/stand-in-input';
import { Labeled } from './read-control';

export interface Control extends Labeled {
  readonly element: HTMLElement;
}

const CONTROLS =
  'button, a[href], summary, input, select, textarea, [role=option], [aria-modal] [role=gridcell]';
const GROUPS = 'fieldset, [role=radiogroup], [role=group]:not([tabindex], app-board-grid *)';
/** The board's handle has no use for a press. Options can move the board. */
const SKIPPED =
  '[hidden], [aria-hidden=true], :disabled, .handle, app-go-to-square, app-dialog-line';

/** A closed section opens for what is named in it. */
const isInView = (element: Element) =>
  !element.closest(SKIPPED) &&
  (!!element.closest('details:not([open])') ||
    (element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible'));

/** The words for a checkbox's two states. */
type States = Readonly<Record<'on' | 'off', string>>;

function takenBy(element: Element, { on, off }: States): Labeled['takes'] {
  if (element.matches('[type=checkbox]')) return [on, off];
  if (element instanceof HTMLSelectElement) return [...element.options].map(({ text }) => text);
  if (element.matches('[type=range]')) return 'number';
  return element.matches('textarea, input:not([type=radio])') ? 'text' : undefined;
}

/** Those of the open dialog, or else of the page. */
export function controlsInView(states: States): Control[] {
  const within = openDialog() ?? document.querySelector('app-root');
  return [...(within?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])]
    .filter(isInView)
    .map((element) => {
      const group = element.closest(GROUPS);
      const label = nameOf(element);
      return {
        element,
        label,
        group: group ? labelOf(group) : '',
        takes: takenBy(element, states),
      };
    });
}

export function setValue(element: HTMLElement, value: string): void {
  if (element instanceof HTMLSelectElement)
    element.selectedIndex = [...element.options].findIndex(({ text }) => text === value);
  else if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)
    element.value = value;
  reportChange(element);
}

/** Whether to press a control. A checkbox is left alone if it is already as the line wants it. */
export const needsPress = ({ element, takes }: Control, wanted?: boolean): boolean =>
  element.matches('[type=checkbox]') ? element.matches(':checked') !== wanted : !takes;

export function reveal(element: HTMLElement): void {
  if (!element.matches('summary')) element.closest('details')?.setAttribute('open', '');
  element.scrollIntoView({ block: 'nearest' });
}
