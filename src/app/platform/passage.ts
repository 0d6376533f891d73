import { textOf } from './accessible-name';

/** It takes focus so that it can be scrolled, and has no browse mode here to read it with. */
export const PASSAGE = '[role=group][tabindex="0"]';

/** A long table is cut into sections too. */
const ROWS_IN_A_SECTION = 5;
/** The share of a passage's height that one page scrolls, so that a line or two stays in view. */
const PAGE = 0.8;

/** A voice would run a caption or a button into the text that follows it. */
function endWithPause(line: Element): void {
  const text = textOf(line);
  if (/[\p{L}\d]$/u.test(text)) line.textContent = `${text}.`;
}

/** Its text, cut at each heading. */
export function sectionsOf(passage: Element): string[] {
  const rows = `tr:nth-child(${ROWS_IN_A_SECTION}n + ${ROWS_IN_A_SECTION + 1})`;
  const starts = [...passage.querySelectorAll(`h3, summary, .tray li, ${rows}`)];
  return [null, ...starts].flatMap((start, index) => {
    const range = new Range();
    range.selectNodeContents(passage);
    if (start) range.setStartBefore(start);
    if (index < starts.length) range.setEndBefore(starts[index]);
    const copy = document.createElement('div');
    copy.append(range.cloneContents());
    copy.querySelectorAll('summary, p, button, th').forEach(endWithPause);
    return textOf(copy) || [];
  });
}

/** The section at an index. After the last comes the first again, since a switch can only go on. */
export function sectionAt(passage: Element, wanted: number) {
  const sections = sectionsOf(passage);
  const index = Math.max(0, wanted) % Math.max(1, sections.length);
  return { index, count: sections.length, text: sections.at(index) };
}

/** On a short window the whole dialog or page scrolls, and its passage does not. */
const scrollerOf = (element: Element): Element =>
  element.parentElement && !/auto|scroll/.test(getComputedStyle(element).overflowY)
    ? scrollerOf(element.parentElement)
    : element;

/** After the last page comes the first again, since a switch can only go on. */
export function turnPage(passage: Element, step = 1): void {
  const scroller = scrollerOf(passage);
  const { scrollTop, clientHeight, scrollHeight } = scroller;
  const isOnPage = scroller !== passage && !passage.closest('[role=dialog]');
  const isAtEnd =
    scrollTop + clientHeight >= scrollHeight - 1 ||
    (isOnPage && passage.getBoundingClientRect().bottom <= innerHeight);
  const covered = scroller.querySelector('app-dialog-line')?.clientHeight ?? 0;
  if (step < 0 || !isAtEnd) scroller.scrollTop += step * (clientHeight - covered) * PAGE;
  else if (isOnPage) passage.scrollIntoView();
  else scroller.scrollTop = 0;
}

const STEPS: Partial<Record<string, number>> = {
  ArrowDown: 1,
  PageDown: 1,
  ArrowUp: -1,
  PageUp: -1,
};

/** How many sections a key or a tap on a passage goes on by. A switch's "Read on" is a tap. */
export const stepOf = (event: Event): number =>
  event instanceof KeyboardEvent ? (STEPS[event.key] ?? 0) : Number(event.type === 'click');
