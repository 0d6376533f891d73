import { filter, map, merge, Observable, tap } from 'rxjs';
import { onWindow } from '../../platform/on-window';

export type Press = 'step' | 'choose';

const KEYS: Record<'one' | 'two', Record<string, Press>> = {
  one: { ' ': 'choose', Enter: 'choose' },
  two: { ' ': 'step', Enter: 'choose' },
};

/** Whoever has begun a line in the typed field has a keyboard, and needs Space and Enter for it. */
const isTyping = ({ target }: Event) =>
  target instanceof HTMLInputElement &&
  target.matches(':is(app-go-to-square, app-dialog-line) *') &&
  target.value !== '';

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** The presses of the switches, which the page itself then never gets. A held one counts once. */
export function presses(switches: 'one' | 'two'): Observable<Press> {
  const keys$ = onWindow('keydown', 'keyup').pipe(
    filter((event) => event.key in KEYS[switches] && !isTyping(event)),
    tap<KeyboardEvent>(swallow),
    filter(({ type, repeat }) => type === 'keydown' && !repeat),
    map(({ key }) => KEYS[switches][key]),
  );
  // A screen reader in browse mode turns Enter into a click on what has focus.
  const highlight$ = onWindow('click').pipe(
    filter(({ target }) => target instanceof Element && target.matches('[appHighlight]')),
  );
  const pointer$ = onWindow('pointerdown', 'mousedown', 'touchstart', 'click').pipe(
    // A click that no pointer made is the scan's own, or the page's.
    filter(({ type, detail }) => switches === 'one' && (type !== 'click' || detail > 0)),
    tap(swallow),
    filter((event) => event.type === 'pointerdown' && (event as PointerEvent).isPrimary),
  );
  return merge(keys$, merge(highlight$, pointer$).pipe(map((): Press => 'choose')));
}
