import { filter, map, merge, Observable } from 'rxjs';
import { textOf } from '../../platform/accessible-name';
import { onWindow } from '../../platform/on-window';

/** Each new key or touch. A key that is held counts once. */
export const actions$ = merge(
  onWindow('keydown').pipe(filter(({ repeat }) => !repeat)),
  onWindow('pointerdown'),
);

/** Each character that is typed. */
export const typed$ = onWindow('input').pipe(
  map((event) => (event instanceof InputEvent ? (event.data ?? '') : '')),
  filter(Boolean),
);

/** What a dialog is first filled with is not, and nor is a change in a closed section. */
function isNews(region: Element): boolean {
  const dialog = region.closest('[role=dialog]');
  const focused = document.activeElement;
  const isOpening = dialog && (!dialog.contains(focused) || focused?.matches('h2'));
  return !isOpening && !region.closest('details:not([open])') && textOf(region) !== '';
}

/** The new text of any live region: the announcer's, or a form's note or error. */
export const messages$ = new Observable<string>((subscriber) => {
  const observer = new MutationObserver((records) => {
    const regions = records.map(({ target }) =>
      (target instanceof Element ? target : target.parentElement)?.closest('[aria-live]'),
    );
    for (const region of new Set(regions)) {
      if (region && isNews(region)) subscriber.next(textOf(region));
    }
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  return () => observer.disconnect();
});
