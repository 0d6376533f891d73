import { openDialog } from '../../platform/stand-in-input';
import { Aiming } from './aiming';
import { flatIfShort, groupOf, runsOf, ungrouped } from './groups';
import { Stop } from './stop';
import { spanOf, StopReader } from './stop-reader';

const COVERS = '.tray, .result > *, app-notes-panel, app-go-to-square .card, app-notice-bar .card';
const OPENER = 'app-command-trays > [aria-expanded=true]';
/** What has just appeared is what the player wants next. A tray comes with the button that closes it. */
const FIRST = ['.result', '.tray', OPENER, 'app-notice-bar'];
/** The four sides of a hit, and a hint. More are a group. */
const MOST_URGENT = 5;

const all = (selector: string) => [...document.querySelectorAll(selector)];

/** It has a way to turn scanning off as well, since the other is beyond all the rows. */
function commandGroup(commands: Stop[], off: Stop): Stop[] {
  if (commands.length < 2) return commands;
  // On a phone Ask is above the board, and a frame that took it in would go around the whole page.
  const framed = commands.map(({ anchor }) => anchor).filter((button) => !button.matches('.ask'));
  return groupOf(
    document.body,
    'commands',
    (words) => words.groups.commands,
    [...commands, off],
    framed,
  );
}

/** The squares that J would stop at, and a hint's. They are in their rows too. */
function urgentStops(covers: readonly Element[]): Stop[] {
  const reader = new StopReader(covers);
  const stops = all('.room:not(.second) [role=grid]:not([aria-readonly]) :is(.urgent, .pointed)')
    .flatMap((square) => reader.read(square))
    .map((stop) => ({ ...stop, kind: 'urgent' }));
  if (stops.length <= MOST_URGENT) return stops;
  return groupOf(document.body, 'urgent', (words) => words.urgent, runsOf(stops).flatMap(spanOf));
}

/** The outermost loop, as the page is now. */
export function pageStops(turnOff: () => void, aiming?: Aiming): Stop[] {
  const dialog = openDialog();
  if (dialog) return new StopReader().read(dialog);
  const squares = aiming?.stops();
  if (squares) return squares;

  const reader = new StopReader(all(COVERS));
  const opener = document.querySelector<HTMLElement>(OPENER);
  // Board as text has no squares to choose.
  const aim = opener && aiming && all('app-board-text').length === 0 ? [aiming.offer(opener)] : [];
  // Most questions are about the cursor's square, and few of the other commands are.
  const [aimFirst, aimLast] = opener?.matches('.ask') ? [aim, []] : [[], aim];
  const read = (selector: string) => all(selector).flatMap((element) => reader.read(element));
  const group = (part: 'aside' | 'ways' | 'header', selector: string) =>
    groupOf(document.body, part, (words) => words.groups[part], flatIfShort(read(selector)));
  const off = (kind: string): Stop => ({
    anchor: document.body,
    kind,
    outlined: [],
    name: (words) => words.turnOff,
    act: turnOff,
  });
  return [
    ...aimFirst,
    ...ungrouped(FIRST.flatMap(read)),
    ...aimLast,
    ...urgentStops(all(COVERS)),
    ...commandGroup(read('.everyday, app-command-trays'), off('off, early')),
    ...read('.room, app-notes-panel'),
    ...group('aside', '.aside'),
    ...group('ways', 'app-ways-to-play'),
    ...read('main'),
    ...group('header', 'app-root > header'),
    off('off'),
  ];
}
