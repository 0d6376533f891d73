import { afterRenderEffect, Directive, inject, untracked } from '@angular/core';
import {
  distinctUntilChanged,
  filter,
  fromEvent,
  map,
  merge,
  skipWhile,
  take,
  takeUntil,
} from 'rxjs';
import { Size, Square, squareAt } from '../../../board/geometry';
import { PressGuard } from '../../../platform/press-guard.service';
import { GameTable } from '../../../table/game-table';
import { VersusService } from './versus.service';

const gridOf = ({ target }: Event) =>
  target instanceof Element ? target.closest('main [role=grid]') : null;

/** The nearest one, for a pointer that has left the board. */
function squareUnder({ x, y }: PointerEvent, grid: Element, size: Size): Square {
  const { left, top, width, height } = grid.getBoundingClientRect();
  const lineAt = (share: number, lines: number) =>
    Math.max(0, Math.min(Math.floor(share * lines), lines - 1));
  return squareAt(
    size,
    lineAt((y - top) / height, size.rows),
    lineAt((x - left) / width, size.columns),
  );
}

/** A held ship follows the cursor, and a drag moves the cursor. The CDK drags whole elements only. */
@Directive({
  host: { '(document:pointerdown)': 'drag($event)' },
})
export class ShipHandling {
  private readonly table = inject(GameTable);
  private readonly service = inject(VersusService);
  private readonly guard = inject(PressGuard);

  constructor() {
    let hasArrived = false;
    afterRenderEffect(() => {
      const cursor = this.table.cursor();
      if (hasArrived) untracked(() => this.service.handle('carry', cursor));
      hasArrived = true;
    });
  }

  protected drag(down: PointerEvent): void {
    const grid = gridOf(down);
    if (!grid || down.button !== 0) return;
    const { size } = this.service.battle().sea;
    const start = squareUnder(down, grid, size);
    const events$ = (type: string) =>
      fromEvent<PointerEvent>(document, type).pipe(
        filter(({ pointerId }) => pointerId === down.pointerId),
      );
    const end$ = merge(events$('pointerup'), events$('pointercancel')).pipe(take(1));
    let isDragging = false;
    events$('pointermove')
      .pipe(
        takeUntil(end$),
        map((move) => squareUnder(move, grid, size)),
        skipWhile((square) => square === start),
        distinctUntilChanged(),
      )
      .subscribe((square) => {
        if (!isDragging) this.service.handle('lift', start);
        isDragging ||= this.service.held() !== null;
        if (!isDragging) return;
        this.table.grid().focus(square, { scroll: false });
        // The drop may come before the next frame.
        this.service.handle('carry', square);
      });
    end$.pipe(filter(() => isDragging)).subscribe(({ type }) => {
      if (type === 'pointerup') {
        this.guard.holdClick();
        this.service.handle('drop', this.table.cursor());
      } else {
        this.service.handle('put-back', start);
        this.table.grid().focus(start, { scroll: false });
      }
    });
  }
}
