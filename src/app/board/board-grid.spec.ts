import { TestKey } from '@angular/cdk/testing';
import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { TestBed } from '@angular/core/testing';
import { BoardGrid } from './board-grid';
import { BoardHarness } from './board-harness.testing';
import { drawnBoard } from './boards.testing';

async function show(drawing: string, focusAt = 'A1', more = {}) {
  const fixture = TestBed.createComponent(BoardGrid);
  const inputs = {
    board: drawnBoard(drawing),
    label: 'Board',
    description: 'Help',
    squareSize: 30,
    reach: () => [],
    ...more,
  };
  for (const [name, value] of Object.entries(inputs)) fixture.componentRef.setInput(name, value);
  const events: (number | string)[] = [];
  fixture.componentInstance.activated.subscribe((square) => events.push(square));
  fixture.componentInstance.edgeReached.subscribe((direction) => events.push(direction));
  fixture.componentInstance.otherKey.subscribe(({ key }) => events.push(key));
  const board = await TestbedHarnessEnvironment.harnessForFixture(fixture, BoardHarness);
  await (await board.square(focusAt)).focus();
  const redraw = async (next: string) => {
    fixture.componentRef.setInput('board', drawnBoard(next));
    await fixture.whenStable();
  };
  return { board, events, redraw, element: fixture.nativeElement };
}

describe('the board', () => {
  const FIVE_BY_FIVE = '..... ..... ..... ..... .....';

  it('names each square by its place, then its state', async () => {
    const { board } = await show('#.. .!#');
    expect(await board.names()).toEqual([
      'A1, blue',
      'B1, red',
      'C1, red',
      'A2, red',
      'B2, red, hint',
      'C2, blue',
    ]);
  });

  it('prints plain names on request, where a screen reader does not meet them', async () => {
    const printed = ({ element }: { element: Element }) =>
      [...element.querySelectorAll('[role=gridcell] [aria-hidden=true]')].map(
        ({ textContent }) => textContent,
      );
    expect(printed(await show('#. ..'))).toEqual([]);
    const nameOf = (_, square: number) => `Square ${square + 1}`;
    const named = await show('#. ..', 'Square 1', { printsNames: true, nameOf });
    expect(printed(named)).toEqual(['A1', 'B1', 'A2', 'B2']);
  });

  it('has one tab stop, which follows focus', async () => {
    const { board } = await show('... ...', 'B2');
    expect(await board.tabStops()).toEqual(['B2, red']);
  });

  for (const [key, control, place] of [
    ['UP_ARROW', false, 'C2'],
    ['DOWN_ARROW', false, 'C4'],
    ['LEFT_ARROW', false, 'B3'],
    ['RIGHT_ARROW', false, 'D3'],
    ['HOME', false, 'A3'],
    ['END', false, 'E3'],
    ['PAGE_UP', false, 'C1'],
    ['PAGE_DOWN', false, 'C5'],
    ['HOME', true, 'A1'],
    ['END', true, 'E5'],
  ] as const) {
    it(`goes from C3 to ${place} on ${control ? 'Ctrl+' : ''}${key}`, async () => {
      const { board } = await show(FIVE_BY_FIVE, 'C3');
      await board.press(TestKey[key], { control });
      expect(await board.focusedName()).toBe(`${place}, red`);
    });
  }

  it('stops at an edge, and reports it', async () => {
    const { board, events } = await show('.. ..', 'B1');
    await board.press(TestKey.RIGHT_ARROW);
    expect(await board.focusedName()).toBe('B1, red');
    expect(events).toEqual(['right']);
  });

  it('activates on Enter, Space and a click', async () => {
    const { board, events } = await show('.. ..', 'B1');
    await board.press(TestKey.ENTER);
    await board.press(' ');
    await (await board.square('B2')).click();
    expect(events).toEqual([1, 1, 3]);
  });

  it('can be explored but not played when it is only for viewing', async () => {
    const { board, events, element } = await show('.. .#', 'B1', { viewOnly: true });
    await board.press(TestKey.ENTER);
    await (await board.square('A2')).click();
    await board.press(TestKey.RIGHT_ARROW);
    expect(await board.focusedName()).toBe('B2, blue');
    expect(events).toEqual([]);
    expect(element.querySelector('[role=grid]').ariaReadOnly).toBe('true');
  });

  it('leaves Alt with an arrow to the browser', async () => {
    const { board, events } = await show('.. ..', 'B1');
    await board.press(TestKey.LEFT_ARROW, { alt: true });
    expect(await board.focusedName()).toBe('B1, red');
    expect(events).toEqual(['ArrowLeft']);
  });

  it('keeps focus when it shrinks from under it', async () => {
    const { board, redraw } = await show(FIVE_BY_FIVE, 'E5');
    await redraw('.. .#');
    expect(await board.focusedName()).toBe('B2, blue');
  });

  it("draws whole squares with none of the page's styles", async () => {
    const { element } = await show('#. ..');
    const sheets = [...document.styleSheets].filter(({ href }) => href);
    expect(sheets).not.toEqual([]);
    for (const sheet of sheets) sheet.disabled = true;
    const square = element.querySelector('[role=gridcell]');
    const { backgroundSize, borderTopWidth } = getComputedStyle(square);
    const look = [square.offsetWidth, square.offsetHeight, backgroundSize, borderTopWidth];
    for (const sheet of sheets) sheet.disabled = false;
    expect(look).toEqual([30, 30, 'contain', '1px']);
  });

  it('touches only the squares that changed', async () => {
    const { redraw, element } = await show('... ... ...');
    const touched = new Set();
    new MutationObserver((records) => {
      for (const { target } of records) {
        touched.add(
          (target instanceof Element ? target : target.parentElement)
            ?.closest('[role=gridcell]')
            ?.textContent.trim(),
        );
      }
    }).observe(element, { subtree: true, attributes: true, characterData: true, childList: true });
    await redraw('... .#. ..#');
    expect(touched).toEqual(new Set(['B2, blue', 'C3, blue']));
  });
});
