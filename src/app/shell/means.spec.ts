// Whatever a mouse can do and undo, each means can. This finds the screens by pressing every control
// that it meets, so a new one is compared without being listed.
import { TestBed } from '@angular/core/testing';
import { pageStops } from '../features/scanning/page-stops';
import { Stop } from '../features/scanning/stop';
import { savedBattle } from '../games/battleship/versus/battles.testing';
import { nameOf } from '../platform/accessible-name';
import { LanguageService } from '../platform/language.service';
import { openDialog } from '../platform/stand-in-input';
import { controlsInView } from '../typed/page-controls';
import { fullNameOf, readControl } from '../typed/read-control';
import { TYPED_WORDS } from '../typed/words';
import { FakeBrowser } from './browser.testing';
import { Page } from './page.testing';
import { MINI, THREE_MOVES } from './tab.testing';

const CONTROLS =
  'button, a[href], summary, input, select, textarea, [role=gridcell], [role=option]';
const TEXT = 'textarea, input:not([type=radio], [type=checkbox], [type=range])';
/** Only a pointer can work these. Each has a control that does the same, which is compared. */
const STAND_INS = {
  'app-board-clues *': 'Fill line',
  'color-picker *': 'the sliders and the hex field',
  '.handle *': 'Board position and Space above',
};

const isShown = (element: Element) =>
  element.checkVisibility({ visibilityProperty: true }) && !element.closest('.lingering');
const isOff = (element: Element) => element.matches(':disabled, [aria-disabled=true]');
const isSquare = (element: Element) => element.matches('main [role=gridcell]');
const labeled = (element: Element) => `${element.localName} "${nameOf(element).slice(0, 40)}"`;

/** The controls, and all else that shows a hand to the mouse and is part of none. */
function byMouse(): HTMLElement[] {
  const within = openDialog() ?? document.querySelector('app-root');
  const isBare = (element: Element) =>
    !element.closest(`${CONTROLS}, label, mat-slider, mat-checkbox, mat-radio-button`) &&
    /pointer|grab|move/.test(getComputedStyle(element).cursor) &&
    !element.querySelector(CONTROLS);
  return [...(within?.querySelectorAll<HTMLElement>('*') ?? [])]
    .filter((element) => element.matches(CONTROLS) || isBare(element))
    .filter((element) => !element.matches(Object.keys(STAND_INS).join()))
    .filter((element) => isShown(element) && !isOff(element));
}

const controlsOf = (stops: readonly Stop[]): unknown[] =>
  stops.flatMap(({ control, inside = [] }) => [control, ...controlsOf(inside)]);

function isCovered(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  const top = document.elementFromPoint(x + width / 2, y + height / 2);
  return !!top?.closest('.card') && !top.closest('.card')?.contains(element);
}

/** For each means, whether it reaches a control. */
function means(): Record<string, (control: HTMLElement) => boolean> {
  const scanned = controlsOf(pageStops(() => undefined));
  const words = TYPED_WORDS.in(TestBed.inject(LanguageService).current());
  const typed = controlsInView(words);
  return {
    // In a grid, a list, a calendar or a group of radio buttons, the arrows go on from one tab stop.
    keyboard: (control) =>
      control.tabIndex >= 0 ||
      !!control
        .closest('[role=grid], [role=listbox], [role=radiogroup], app-daily-calendar')
        ?.querySelector('[tabindex="0"]'),
    'screen reader': (control) =>
      control.matches(CONTROLS) && nameOf(control) !== '' && !control.closest('[aria-hidden=true]'),
    // A switch cannot type, and passes by a square where a press would do nothing.
    switch: (control) =>
      scanned.includes(control) ||
      control.matches(`${TEXT}, [data-spent], [aria-readonly=true] *`) ||
      isCovered(control),
    'typed line'(control) {
      if (isSquare(control) || control.closest('app-go-to-square')) return true;
      const own = typed.find(({ element }) => element === control);
      const choice =
        own && readControl(fullNameOf(own), typed.filter(isLike(own)), words.vocabulary);
      return !!choice && 'control' in choice;
    },
  };
}

/** Only a control whose label begins alike can be a rival, and reading them all takes long. */
const isLike =
  (own) =>
  ({ label }) =>
    label.slice(0, 8) === own.label.slice(0, 8);

describe('every means of play', () => {
  const browser = new FakeBrowser();
  const page = new Page(browser);

  /** Of many alike, such as days or levels, one is enough. */
  const kindOf = (control: Element) =>
    control.matches('[role=gridcell], [role=option], app-lesson-list *, app-sound-samples *')
      ? `${control.closest('app-level-list, app-lesson-list, mat-dialog-container')?.localName}`
      : nameOf(control);
  const leadsOn = (control: Element) =>
    control.matches('button, a, summary, [role=option], main [type=radio]');
  const outline = () => [page.address, ...page.dialogs, ...new Set(byMouse().map(kindOf))].join();

  async function press(kind: string): Promise<void> {
    const control = byMouse().find((each) => leadsOn(each) && kindOf(each) === kind);
    const route = control?.getAttribute('href')?.slice(1);
    control?.addEventListener('click', (event) => route && event.preventDefault(), { once: true });
    page.sendKey('Tab', document.body);
    control?.click();
    if (route) await page.open(route);
    await page.letDialogGo();
  }

  async function leaveDialogs(): Promise<void> {
    for (let depth = 0; depth < 3 && openDialog(); depth++) {
      await page.keys('Tab', 'Escape');
      await page.letDialogGo();
    }
    expect(openDialog()).toBeNull();
  }

  /** Gives the kinds of control that it pressed. */
  async function walk(start: () => Promise<unknown>, skipped: RegExp): Promise<string[]> {
    spyOn(navigator.clipboard, 'writeText').and.rejectWith();
    const met = new Set<string>();
    const paths: string[][] = [[]];
    let standing: string | undefined;
    for (const path of paths) {
      // A press that changed nothing leaves the screen ready for the next one.
      if (standing !== path.slice(0, -1).join()) {
        await leaveDialogs();
        browser.useCleanProfile();
        await start();
        for (const kind of path.slice(0, -1)) await press(kind);
      }
      const before = path.length > 0 && outline();
      if (path.length > 0) await press(path[path.length - 1]);
      standing = (before === outline() ? path.slice(0, -1) : path).join();
      if (before === outline()) continue;

      const controls = byMouse();
      for (const [name, reaches] of Object.entries(means()))
        expect(
          controls
            .filter((control) => !reaches(control))
            .map(labeled)
            .join(', '),
        )
          .withContext(`out of reach by ${name} after: ${path.join(' > ')}`)
          .toBe('');
      // Escape and "close" leave any dialog. A switch needs a button for that.
      if (openDialog())
        expect(controls.map(nameOf).join('|'))
          .withContext(`the way out of: ${path.join(' > ')}`)
          .toMatch(/(^|\|)(Close|Cancel|Done|Stay here|Keep [^|]+)(\||$)/);
      for (const kind of controls.filter(leadsOn).map(kindOf))
        if (!met.has(kind) && !skipped.test(kind) && met.add(kind)) paths.push([...path, kind]);
    }
    await leaveDialogs();
    return [...met];
  }

  /** These lead out of the page, or to where another walk starts. */
  const ELSEWHERE = /^(Export|Import|TurnRed|Battleship|Sonar|Versus)$/;
  const ALIKE = /^(Help|Statistics|Options|More|Ask the board|Daily.*|Free play)$/;
  const skipping = (...patterns: RegExp[]) =>
    new RegExp(patterns.map(({ source }) => source).join('|'));

  const WALKS: [string, () => Promise<unknown>, RegExp, string[]][] = [
    [
      'TurnRed, its levels and lessons, and every dialog',
      () => page.open(THREE_MOVES).then(() => page.play('A1')),
      ELSEWHERE,
      ['Close notes', 'Back to the grid', 'Continue', 'Keep statistics', 'Restore defaults'],
    ],
    [
      'a win and its review',
      () => page.open(MINI).then(() => page.play('A1', 'A2', 'A4', 'B4')),
      skipping(ELSEWHERE, ALIKE),
      ['Share result', 'Next step', 'Close review'],
    ],
    [
      'Sonar',
      () => page.open('/sonar').then(() => page.play('A1')),
      skipping(ELSEWHERE, /^(Help|Statistics|Options|Ask the board|Daily.*|Past puzzles)$/),
      ['Check', 'Fill line', 'Lessons', 'Open'],
    ],
    [
      'battles',
      async () => {
        browser.storage.write('battleship.versus', savedBattle('easy'));
        await page.open('/battleship/versus');
      },
      skipping(ELSEWHERE, ALIKE),
      ['Done', 'Give up', 'Send challenge'],
    ],
    [
      'two players',
      async () => {
        browser.storage.write('battleship.versus', savedBattle('two', 1, undefined, 'salvo'));
        await page.open('/battleship/versus');
      },
      skipping(ELSEWHERE, ALIKE),
      ['Ready', 'Start battle', 'Hint'],
    ],
  ];

  for (const [name, start, skipped, landmarks] of WALKS) {
    it(`reaches all that a mouse does in ${name}`, async () => {
      expect(await walk(start, skipped)).toEqual(jasmine.arrayContaining(landmarks));
    }, 240_000);
  }
});
