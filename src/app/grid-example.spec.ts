import { TestKey } from '@angular/cdk/testing';
import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { TestBed } from '@angular/core/testing';
import { BoardHarness } from './board/board-harness.testing';
import { App } from './grid-example.testing';

describe('the example in docs/accessible-grid.md', () => {
  it('takes and frees a seat by keyboard, and says so', async () => {
    const fixture = TestBed.createComponent(App);
    const seats = await TestbedHarnessEnvironment.loader(fixture).getHarness(BoardHarness);
    const said = () => fixture.nativeElement.querySelector('[aria-live]').textContent;
    await (await seats.square('A1')).focus();
    for (const key of [TestKey.RIGHT_ARROW, TestKey.DOWN_ARROW, TestKey.ENTER])
      await seats.press(key);
    expect([await seats.focusedName(), said()]).toEqual(['B2, taken', 'B2, taken.']);
    await seats.press(TestKey.ENTER);
    expect([await seats.focusedName(), said()]).toEqual(['B2, free', 'B2, free.']);
  });
});
