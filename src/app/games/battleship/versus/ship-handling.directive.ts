import { afterRenderEffect, Directive, inject, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { distinctUntilChanged, filter, fromEvent, map, merge, skipWhile, takeUntil } from 'rxjs';
import { Square, squareAt } from '../../../board/geometry';
import { GameTable } from '../../../table/game-table';
import { BattleSlot } from './battle-slot.service';
import { Shipyard } from './shipyard.service';
import { CLASSIC_SEA } from './sea';

/** A click on the board this soon after a drop is the end of the drag. */
const DROP_MS = 100;

const gridOf = ({ target }: Event) =>
  target instanceof Element ? target.closest('main [role=grid]') : null;

/** The nearest one, for a pointer that has left the board. */
function squareUnder({ x, y }: PointerEvent, grid: Element): Square {
  const { left, top, width, height } = grid.getBoundingClientRect();
  const [row, column] = [(y - top) / height, (x - left) / width].map((share) =>
    Math.max(0, Math.min(Math.floor(share * CLASSIC_SEA.size.rows), CLASSIC_SEA.size.rows - 1)),
  );
  return squareAt(CLASSIC_SEA.size, row, column);
}

/** A held ship follows the cursor, and a drag moves the cursor. The CDK drags whole elements only. */
@Directive({
  host: { '(document:pointerdown)': 'drag($event)' },
})
export class ShipHandling {
  private readonly table = inject(GameTable);
  private readonly shipyard = inject(Shipyard);
  private readonly battle = inject(BattleSlot).battle;
  private droppedAt = -Infinity;

  constructor() {
    let hasArrived = false;
    afterRenderEffect(() => {
      const cursor = this.table.grid().cursor();
      if (hasArrived) untracked(() => this.shipyard.carryTo(cursor));
      hasArrived = true;
    });
    fromEvent(document, 'click', { capture: true })
      .pipe(
        filter((click) => gridOf(click) !== null && click.timeStamp - this.droppedAt < DROP_MS),
        takeUntilDestroyed(),
      )
      .subscribe((click) => click.stopPropagation());
  }

  protected drag(down: PointerEvent): void {
    const grid = gridOf(down);
    if (!grid || down.button !== 0) return;
    const start = squareUnder(down, grid);
    const events$ = (type: string) =>
      fromEvent<PointerEvent>(document, type).pipe(
        filter(({ pointerId }) => pointerId === down.pointerId),
      );
    let isDragging = false;
    events$('pointermove')
      .pipe(
        takeUntil(merge(events$('pointerup'), events$('pointercancel'))),
        map((move) => squareUnder(move, grid)),
        skipWhile((square) => square === start),
        distinctUntilChanged(),
      )
      .subscribe({
        next: (square) => {
          isDragging ||= this.battle().held !== null || this.shipyard.lift(start);
          if (!isDragging) return;
          this.table.grid().focus(square, { scroll: false });
          // The drop may come before the next frame.
          this.shipyard.carryTo(square);
        },
        complete: () => {
          if (!isDragging) return;
          this.droppedAt = performance.now();
          this.shipyard.drop();
        },
      });
  }
}
