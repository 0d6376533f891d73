import type { CDPSession, Page } from '@playwright/test';
import { seededRandom } from '../../src/app/core/random';

/** A window as the page sees it: CSS pixels after any zoom, and the browser's font in percent. */
export interface Fit {
  readonly width: number;
  readonly height: number;
  readonly font: number;
}

type Range = readonly [least: number, most: number];

export interface FitRanges {
  readonly width: Range;
  readonly height: Range;
  /** These two are in percent. */
  readonly zoom?: Range;
  readonly font?: Range;
}

export const nameOfFit = ({ width, height, font }: Fit) => `${width}x${height}, ${font}% font`;

/** The same windows for the same seed. Faults gather at the ends of a range, so the draws do too. */
export function drawFits(seed: number, count: number, ranges: FitRanges): Fit[] {
  const random = seededRandom(seed);
  const draw = ([least, most]: Range = [100, 100]) => {
    const share = [0, 1, random(1000) / 1000][Math.min(random(6), 2)];
    return Math.round(least * (most / least) ** share);
  };
  return Array.from({ length: count }, () => {
    const zoom = draw(ranges.zoom) / 100;
    return {
      width: Math.round(draw(ranges.width) / zoom),
      height: Math.round(draw(ranges.height) / zoom),
      font: draw(ranges.font),
    };
  });
}

const sessions = new WeakMap<Page, CDPSession>();

/** Resizes the page and sets the browser's own font size, with no reload. */
export async function applyFit(page: Page, { width, height, font }: Fit): Promise<void> {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  const fontSizes = { standard: Math.round(0.16 * font), fixed: Math.round(0.13 * font) };
  await sessions.get(page).send('Page.setFontSizes', { fontSizes });
  await page.setViewportSize({ width, height });
  await page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
}

/**
 * Runs in the page. Lists the text and controls in `selector` that are cut, clipped or out of reach,
 * what scrolls sideways, and what scrolls beside something else. A board may scroll sideways, and a
 * text field may scroll its own text.
 */
export function findMisfits(selector: string): string[] {
  const root = document.querySelector(selector);
  const page = document.documentElement;
  const faults = new Set<string>();
  const note = (fault: string, { localName, ariaLabel, textContent }: Element) =>
    faults.add(`${fault}: ${localName} "${(ariaLabel ?? textContent).trim().slice(0, 30)}"`);
  const isDrawn = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('.cdk-visually-hidden, [role=gridcell] > *');

  const AXES = [
    ['left', 'right', 'overflowX', 'scrollWidth', 'clientWidth'],
    ['top', 'bottom', 'overflowY', 'scrollHeight', 'clientHeight'],
  ] as const;
  const scrolls = (element: Element, [, , overflow, whole, shown]: (typeof AXES)[number]) =>
    element[whole] > element[shown] + 1 &&
    (element === page ? /auto|scroll|visible/ : /auto|scroll/).test(
      getComputedStyle(element)[overflow],
    );

  const windowBox = new DOMRect(0, 0, page.clientWidth, page.clientHeight);
  const check = (element: Element, box: DOMRect) => {
    for (const axis of AXES) {
      const [start, end, overflow] = axis;
      let inner = box;
      for (let frame = element; frame; frame = frame.parentElement) {
        const style = getComputedStyle(frame);
        const outer = frame === page ? windowBox : frame.getBoundingClientRect();
        // What is a pixel wide is there for screen readers alone.
        if (style.position === 'absolute' && outer.width <= 1) return;
        if (scrolls(frame, axis)) {
          const scrolled = start === 'top' ? frame.scrollTop : frame.scrollLeft;
          if (inner[start] + scrolled < outer[start] - 2) note(`Out of reach, ${start}`, element);
          inner = outer;
        } else if (frame === page || style[overflow] !== 'visible' || frame.matches('button')) {
          // A line's box may be a little taller than its letters.
          const slack = start === 'top' ? Math.max(1, box.height / 6) : 1;
          if (inner[start] < outer[start] - slack || inner[end] > outer[end] + slack)
            note(`Cut, ${start} or ${end}`, element);
        }
      }
    }
  };

  const elements = [root, ...root.querySelectorAll('*')].filter(isDrawn);
  for (const element of elements) {
    if (element.matches('button, a, input, select, textarea, mat-slider, [role=img] > *'))
      check(element, element.getBoundingClientRect());
    if (element.matches('select')) {
      const twin = element.cloneNode() as HTMLSelectElement;
      twin.append((element as HTMLSelectElement).selectedOptions[0].cloneNode(true));
      twin.style.cssText = 'position: fixed; width: auto; min-width: 0; max-width: none';
      element.after(twin);
      if (twin.offsetWidth > element.getBoundingClientRect().width + 1) note('Clipped', twin);
      twin.remove();
    } else if (element.matches('input:not([type]), input[type=text]')) {
      if (element.scrollWidth > element.clientWidth + 1) note('Clipped', element);
    } else if (!element.matches('textarea, option')) {
      for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
        const range = new Range();
        range.selectNodeContents(text);
        if (text.data.trim()) check(element, range.getBoundingClientRect());
      }
    }
  }

  const frames = [...new Set([page, ...elements])].filter((frame) => !frame.matches('textarea'));
  const board = document.querySelector('main app-board-grid');
  const holdsWideBoard = (frame: Element) =>
    frame.matches('app-board-grid') ||
    (frame.contains(board) && frame.scrollWidth <= Math.ceil(board.scrollWidth) + 1);
  // One part of the page does not answer for how wide the rest is.
  for (const frame of root.matches('main *') ? frames.slice(1) : frames) {
    if (scrolls(frame, AXES[0]) && !holdsWideBoard(frame)) note('Scrolls sideways', frame);
  }
  const scrollers = frames.filter((frame) => scrolls(frame, AXES[1]));
  if (scrollers.length > 1) for (const frame of scrollers) note('One of several to scroll', frame);
  return [...faults];
}
