import { Translation } from '../../core/language';
import { sentences } from '../../core/words';
import { labelOf, nameOf, referredText, valueOf } from '../../platform/accessible-name';

type SpeechWords = Translation['speech'];

const KIND_SELECTORS: Record<keyof SpeechWords['kinds'], string> = {
  button: 'button, summary, [role=button]',
  link: 'a[href]',
  checkbox: '[type=checkbox]',
  radio: '[type=radio]',
  slider: '[type=range]',
  list: 'select',
  field: 'input, textarea',
  dialog: '[role=dialog]',
};

const STATE_SELECTORS: Record<keyof SpeechWords['states'], string> = {
  checked: '[type=checkbox]:checked',
  unchecked: '[type=checkbox]:not(:checked)',
  selected: '[type=radio]:checked',
  unselected: '[type=radio]:not(:checked)',
  expanded: '[aria-expanded=true], details[open] > summary',
  collapsed: '[aria-expanded=false], details:not([open]) > summary',
  pressed: '[aria-pressed=true]',
  unpressed: '[aria-pressed=false]',
  current: '[aria-current]:not([aria-current=date])',
  unavailable: '[aria-disabled=true]',
  invalid: '[aria-invalid=true]',
};

const CONTAINERS =
  'nav, fieldset, [role=dialog], [role=group], [role=radiogroup], [role=grid], [role=listbox]';
const WITH_VALUE = 'select, textarea, input:not([type=checkbox], [type=radio])';

/** A name or a value, closed so that the voice pauses after it. */
const alone = (text: string) => (/[^.!?:…]$/.test(text) ? `${text}.` : text);

const matching = <Key extends string>(element: Element, selectors: Record<Key, string>) =>
  (Object.keys(selectors) as Key[]).filter((key) => element.matches(selectors[key]));

function withKind(element: Element, name: string, { kinds }: SpeechWords): string {
  const kind = matching(element, KIND_SELECTORS).at(0);
  return kind ? kinds[kind](name) : alone(name);
}

/** The part of a control's description that using it can change. */
export const stateOf = (element: Element, { states }: SpeechWords): string =>
  sentences(
    element.matches(WITH_VALUE) && alone(valueOf(element as HTMLInputElement)),
    ...matching(element, STATE_SELECTORS).map((state) => states[state]),
  );

/** The named groups around an element, outermost first. */
export function containersOf(element: Element): Element[] {
  const container = element.parentElement?.closest(CONTAINERS);
  if (!container) return [];
  return [...containersOf(container), ...(labelOf(container) ? [container] : [])];
}

/** What is said as focus comes to an element, by way of the containers that it has just entered. */
export function describe(
  element: Element,
  entered: readonly Element[],
  words: SpeechWords,
): string {
  const name = nameOf(element);
  // A dialog's heading is its name.
  const isRepeat = element.matches('h2') && entered.some((around) => labelOf(around) === name);
  return sentences(
    ...entered.flatMap((container) => [
      withKind(container, labelOf(container), words),
      container.matches('[role=dialog]') && referredText(container, 'aria-describedby'),
    ]),
    !isRepeat && withKind(element, name, words),
    stateOf(element, words),
    alone(referredText(element, 'aria-describedby')),
  );
}
