import { TestKey } from '@angular/cdk/testing';
import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { TestBed } from '@angular/core/testing';
import { BoardGrid } from './board-grid';
import { BoardHarness } from './board-harness.testing';
import { drawnBoard } from './boards.testing';
import { Clue, Line } from './clues';

const ROWS: Clue[] = [
  { figure: '1', words: 'row of 1' },
  { figure: '2', words: 'row of 2' },
];
const COLUMNS: Clue[] = [
  { figure: '3', words: 'column of 3' },
  { figure: '4', words: 'column of 4', status: 'met' },
  { figure: '5', words: 'column of 5', status: 'exceeded' },
];

async function show(viewOnly = false) {
  const fixture = TestBed.createComponent(BoardGrid);
  const setRows = (rows: Clue[]) =>
    fixture.componentRef.setInput('board', {
      ...drawnBoard('... ...'),
      clues: { rows, columns: COLUMNS },
    });
  setRows(ROWS);
  for (const [name, value] of Object.entries({ label: 'Board', description: '', viewOnly }))
    fixture.componentRef.setInput(name, value);
  const pressed: Line[] = [];
  fixture.componentInstance.cluePressed.subscribe((line) => pressed.push(line));
  const board = await TestbedHarnessEnvironment.harnessForFixture(fixture, BoardHarness);
  await (await board.square('A1')).focus();
  const element: HTMLElement = fixture.nativeElement;
  const drawn = (figure: string) =>
    [...element.querySelectorAll<HTMLElement>('app-board-clues span')].filter(
      ({ textContent }) => textContent === figure,
    )[0];
  return { board, element, drawn, pressed, setRows };
}

describe('a board with clues', () => {
  it('gives both clues on the way in, and then that of each line entered', async () => {
    const { board } = await show();
    const heard = [await board.focusedName()];
    for (const key of [TestKey.RIGHT_ARROW, TestKey.DOWN_ARROW, TestKey.END]) {
      await board.press(key);
      heard.push(await board.focusedName());
    }
    await board.press(TestKey.HOME, { control: true });
    expect([...heard, await board.focusedName()]).toEqual([
      'A1, red, row of 1, column of 3',
      'B1, red, column of 4',
      'B2, red, row of 2',
      'C2, red, column of 5',
      'A1, red, row of 1, column of 3',
    ]);
  });

  it('has both clues ready at its tab stop, and at no other square, once focus has left', async () => {
    const { board } = await show();
    await board.press(TestKey.RIGHT_ARROW);
    await (await board.square('B1')).blur();
    expect((await board.names()).filter((name) => name.includes(' of '))).toEqual([
      'B1, red, row of 1, column of 4',
    ]);
  });

  it('gives a clue as it now stands', async () => {
    const { board, setRows } = await show();
    setRows([ROWS[0], { figure: '2', words: 'row done', status: 'met' }]);
    await board.press(TestKey.DOWN_ARROW);
    expect(await board.focusedName()).toBe('A2, red, row done');
  });

  it('draws each clue at the end of its line, where a screen reader does not meet it', async () => {
    const { element, drawn } = await show();
    const last = element.querySelectorAll('[role=gridcell]')[5].getBoundingClientRect();
    const [row, column] = ['2', '5'].map((figure) => drawn(figure).getBoundingClientRect());
    expect(row.left).toBeGreaterThan(last.right);
    expect(row.top + row.height / 2).toBeCloseTo(last.top + last.height / 2, 0);
    expect(column.top).toBeGreaterThan(last.bottom);
    expect(column.left + column.width / 2).toBeCloseTo(last.left + last.width / 2, 0);
    expect(drawn('2').closest('[aria-hidden=true]')).not.toBeNull();
    expect(element.scrollWidth).toBe(element.clientWidth);
  });

  it('strikes out a clue that is met, and boxes one that is exceeded', async () => {
    const { drawn } = await show();
    const looks = ['3', '4', '5'].map((figure) => getComputedStyle(drawn(figure)));
    expect(looks.map((look) => [look.textDecorationLine, look.borderTopStyle])).toEqual([
      ['none', 'none'],
      ['line-through', 'none'],
      ['none', 'solid'],
    ]);
  });

  it('reports a press on a clue, unless it is only for viewing', async () => {
    const presses = async (viewOnly: boolean) => {
      const { drawn, pressed } = await show(viewOnly);
      for (const figure of ['2', '3']) drawn(figure).click();
      return pressed;
    };
    expect(await presses(false)).toEqual([
      { kind: 'row', index: 1 },
      { kind: 'column', index: 0 },
    ]);
    expect(await presses(true)).toEqual([]);
  });
});
