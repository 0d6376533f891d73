import { labelOf, nameOf } from '../../platform/accessible-name';
import { adjustStop, pressStop, readStop } from './control-stops';
import { flatIfShort, groupOf, linesOf, runsOf } from './groups';
import { Stop } from './stop';

const PRESSED =
  'button, a[href], summary, [type=checkbox], [type=radio], [role=gridcell], [role=option]';
const ADJUSTED = 'select, [type=range]';
/** A board's frame is a group only to be spoken. Its rows are scanned without entering it. */
const GROUP =
  'nav, fieldset, details, [role=radiogroup], [role=group]:not([tabindex], app-board-grid *)';
/** The board's handle works only by dragging and by arrow keys. */
const SKIPPED = `[hidden], [inert], [aria-hidden=true], :disabled, [aria-disabled=true],
  details:not([open]) > :not(summary), .handle, [appHighlight]`;
const UNPLAYABLE = '[data-spent], [aria-readonly=true]';

/** "B2, blue" is at "B2". */
export const placeOf = (square: Element) => nameOf(square).split(',')[0];
const lastOf = <T>(items: readonly T[]) => items[items.length - 1];

export function spanOf(run: Stop[]): Stop[] {
  const [first, last] = [run[0].anchor, lastOf(run).anchor];
  return groupOf(
    first,
    `run of ${run[0].kind}`,
    (words) => words.span(placeOf(first), placeOf(last)),
    run,
  );
}

/** One reading of the page, by role. It gives each element once, to whoever asks first. */
export class StopReader {
  private readonly taken = new Set<Element>();
  private readonly covers;

  /** `covers` float over the rest. With `aim`, any square can be chosen, and is given to it unplayed. */
  constructor(
    covers: readonly Element[] = [],
    private readonly aim?: (square: Element) => void,
  ) {
    this.covers = covers
      .filter((cover) => getComputedStyle(cover).visibility === 'visible')
      .map((cover) => ({ cover, box: cover.getBoundingClientRect() }));
  }

  read(element: Element): Stop[] {
    if (!(element instanceof HTMLElement) || this.taken.has(element)) return [];
    this.taken.add(element);
    const { aim } = this;
    if (element.matches(SKIPPED) || (!aim && element.matches(UNPLAYABLE))) return [];
    if (element.matches(PRESSED)) {
      const stop = { ...pressStop(element), ...(aim && { act: () => aim(element) }) };
      return this.isInView(element) ? [stop] : [];
    }
    if (element.matches(ADJUSTED))
      return this.isInView(element) ? [adjustStop(element as HTMLInputElement)] : [];
    // A dialog that is fading in is already there to be used.
    if (getComputedStyle(element).opacity === '0' && !element.closest('[role=dialog]')) return [];
    if (element.matches('[role=grid]')) return this.readRows(element);

    const inner = this.readChildren(element);
    const stops = element.querySelector(':scope > [role=option]')
      ? linesOf(inner).flatMap(spanOf)
      : inner;
    const name = element.matches(GROUP) && labelOf(element);
    if (name) return groupOf(element, 'group', () => name, flatIfShort(stops));
    const isPassage = element.matches('div[tabindex="0"], [role=group][tabindex="0"]');
    return isPassage && this.isInView(element) ? [readStop(element), ...stops] : stops;
  }

  private readChildren(element: Element): Stop[] {
    return [...element.children].flatMap((child) => this.read(child));
  }

  private readRows(grid: Element): Stop[] {
    const rows = [...grid.querySelectorAll('[role=row]')].flatMap((row, index) => {
      const number = index + 1;
      const runs = runsOf(this.readChildren(row)).flatMap(spanOf);
      const stops = groupOf(row, 'row', (words) => words.row(number), runs);
      return stops.map((stop) => ({ stop, number }));
    });
    return runsOf(rows).flatMap((run) =>
      groupOf(
        run[0].stop.anchor,
        'rows',
        (words) => words.rows(run[0].number, lastOf(run).number),
        run.map(({ stop }) => stop),
      ),
    );
  }

  /** What is only scrolled out of sight counts: the highlight brings it back. */
  private isInView(element: Element): boolean {
    const { left, top, width, height } = element.getBoundingClientRect();
    if (width + height === 0 || getComputedStyle(element).visibility !== 'visible') return false;
    const [x, y] = [left + width / 2, top + height / 2];
    return this.covers.every(
      ({ cover, box }) =>
        cover.contains(element) || x < box.left || x > box.right || y < box.top || y > box.bottom,
    );
  }
}
