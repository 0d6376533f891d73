import { TestKey } from '@angular/cdk/testing';
import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { BoardGrid } from './board-grid';
import { BoardHarness } from './board-harness.testing';
import { drawnBoard } from './boards.testing';

@Component({
  imports: [BoardGrid],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @for (name of ['Mine', 'Theirs']; track name) {
      <app-board-grid
        [board]="board"
        [label]="name"
        [description]="name + ' help'"
        [squareSize]="30"
        (activated)="played.push(name + ' ' + $event)"
      />
    }
  `,
})
class TwoBoards {
  readonly board = drawnBoard('.. .#');
  readonly played: string[] = [];
}

describe('a board that is on a page twice', () => {
  it('keeps a cursor and moves of its own', async () => {
    const fixture = TestBed.createComponent(TwoBoards);
    const [mine, theirs] =
      await TestbedHarnessEnvironment.loader(fixture).getAllHarnesses(BoardHarness);
    await (await theirs.square('B1')).focus();
    await theirs.press(TestKey.DOWN_ARROW);
    await theirs.press(TestKey.ENTER);
    expect([await mine.tabStops(), await theirs.tabStops()]).toEqual([['A1, red'], ['B2, blue']]);
    expect(fixture.componentInstance.played).toEqual(['Theirs 3']);
  });

  it('keeps a description of its own', async () => {
    await TestBed.createComponent(TwoBoards).whenStable();
    const descriptions = [...document.querySelectorAll('[role=grid]')].map(
      (grid) => document.getElementById(grid.getAttribute('aria-describedby') ?? '')?.textContent,
    );
    expect(descriptions).toEqual(['Mine help', 'Theirs help']);
  });
});
