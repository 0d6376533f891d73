export interface Target {
  role: 'button' | 'gridcell' | 'textbox';
  /** A pattern for the whole name. */
  name: string;
}

export interface Found {
  left: number;
  right: number;
  x: number;
  y: number;
  /** Whether a click in its middle would reach it. */
  isOnTop: boolean;
  isFocused: boolean;
  /** Whether nothing around it is being animated. */
  isStill: boolean;
}

/** Runs in the page. Scrolls to the last visible match, as a dialog comes after what it covers. */
export function find({ role, name }: Target): Found | null {
  const selector = { button: 'button, summary', gridcell: '[role=gridcell]', textbox: 'input' }[
    role
  ];
  const nameOf = (element: HTMLInputElement) =>
    element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).textContent;
  const element = [...document.querySelectorAll<HTMLInputElement>(selector)]
    .filter((candidate) => candidate.getClientRects().length > 0)
    .filter((candidate) => new RegExp(`^${name}$`).test(nameOf(candidate).trim()))
    .at(-1);
  if (!element) return null;

  element.scrollIntoView({ block: 'nearest' });
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const [x, y] = [Math.round((left + right) / 2), Math.round((top + bottom) / 2)];
  const isOnTop = element.contains(document.elementFromPoint(x, y));
  const isStill = !document
    .getAnimations()
    .some(
      ({ effect, playState }) =>
        playState === 'running' && (effect as KeyframeEffect).target?.contains(element),
    );
  return { left, right, x, y, isOnTop, isStill, isFocused: element === document.activeElement };
}
