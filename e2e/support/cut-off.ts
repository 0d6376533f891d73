/** Runs in the page. Lists what scrolls sideways, sticks out of the window or hides its own text. */
export function findCutOff() {
  const dialog = document.querySelector('[role=dialog]');
  const scrollers = [
    document.documentElement,
    ...document.querySelectorAll('mat-dialog-content, .mat-mdc-dialog-surface'),
  ];
  const texts = [
    ...(dialog ?? document).querySelectorAll<HTMLElement>(
      'h1, h2, p, li, td, a, button, label, legend, summary',
    ),
  ].filter(
    (element) =>
      element.checkVisibility() && !element.closest('.cdk-visually-hidden, [aria-hidden]'),
  );
  const isOutside = (element: Element) => {
    const { left, right } = element.getBoundingClientRect();
    return left < -1 || right > innerWidth + 1;
  };
  const overflows = (element: Element) => element.scrollWidth > element.clientWidth + 1;
  const isClipped = (element: Element) =>
    getComputedStyle(element).overflowX !== 'visible' && overflows(element);
  // A button's text may not run over its edge either.
  const spills = (element: Element) => element.matches('.button') && overflows(element);
  return [
    ...scrollers.filter(overflows),
    ...texts.filter((element) => isOutside(element) || isClipped(element) || spills(element)),
  ].map((element) => `${element.tagName} ${element.textContent.slice(0, 30)}`);
}
