import { openDialog } from '../../platform/stand-in-input';
import { flatIfShort, groupOf, ungrouped } from './groups';
import { Stop } from './stop';
import { StopReader } from './stop-reader';

const COVERS = '.tray, .result > *, app-notes-panel, app-go-to-square .card, app-notice-bar .card';
/** What has just appeared is what the player wants next. A tray comes with the button that closes it. */
const FIRST = ['.result', '.tray', 'app-command-trays > [aria-expanded=true]', 'app-notice-bar'];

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

/** The outermost loop, as the page is now. */
export function pageStops(turnOff: () => void): Stop[] {
  const dialog = openDialog();
  if (dialog) return new StopReader().read(dialog);

  const reader = new StopReader(all(COVERS));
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
    ...ungrouped(FIRST.flatMap(read)),
    ...commandGroup(read('.everyday, app-command-trays'), off('off, early')),
    ...read('.room, app-notes-panel'),
    ...group('aside', '.aside'),
    ...group('ways', 'app-ways-to-play'),
    ...read('main'),
    ...group('header', 'app-root > header'),
    off('off'),
  ];
}
