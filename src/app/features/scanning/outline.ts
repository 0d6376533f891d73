export type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

const combine = (boxes: readonly Box[], start: typeof Math.min, end: typeof Math.min): Box => ({
  left: start(...boxes.map(({ left }) => left)),
  top: start(...boxes.map(({ top }) => top)),
  right: end(...boxes.map(({ right }) => right)),
  bottom: end(...boxes.map(({ bottom }) => bottom)),
});

const boxOf = (element: Element) => element.getBoundingClientRect();

function scrollersOf({ parentElement: parent }: Element): Element[] {
  if (!parent) return [];
  const scrolls = ['auto', 'scroll'].includes(getComputedStyle(parent).overflowY);
  return [...(scrolls ? [parent] : []), ...scrollersOf(parent)];
}

/** The box around as much of the elements as is scrolled into view, if any is. */
export function outlineOf(elements: readonly Element[]): Box | undefined {
  const around = combine(elements.map(boxOf), Math.min, Math.max);
  const box = combine([around, ...scrollersOf(elements[0]).map(boxOf)], Math.max, Math.min);
  return box.right > box.left && box.bottom > box.top ? box : undefined;
}

/** Where not all of them fit, the first does. */
export function bringIntoView(elements: readonly Element[]): void {
  for (const element of [elements.at(-1), elements.at(0)])
    element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
