import { afterRenderEffect, Directive, inject, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Square } from '../../../board/geometry';
import { Clock } from '../../../platform/clock.service';
import { onWindow } from '../../../platform/on-window';
import { PressGuard } from '../../../platform/press-guard.service';
import { GameTable } from '../../../table/game-table';
import { Press } from './press';
import { VersusService } from './versus.service';

/** The longest pause within a double tap. */
const DOUBLE_TAP_MS = 500;

/**
 * A held ship follows the cursor, unless a pointer has moved that: a press means nothing until it is
 * a tap or a drag. The CDK drags whole elements only.
 */
@Directive({
  host: {
    '(document:pointerdown)': 'begin($event)',
    '(document:pointermove)': 'move($event)',
    '(document:pointerup)': 'end($event)',
    '(document:pointercancel)': 'cancel()',
  },
})
export class ShipHandling {
  private readonly table = inject(GameTable);
  private readonly service = inject(VersusService);
  private readonly guard = inject(PressGuard);
  private readonly clock = inject(Clock);
  private press: Press | null = null;
  private isDragging = false;
  private isRepeat = false;
  /** The last press, if it was a tap with a ship in hand. */
  private lastTap: { press: Press; ship: number; at: number } | null = null;

  constructor() {
    let hasArrived = false;
    afterRenderEffect(() => {
      const cursor = this.table.cursor();
      if (hasArrived && !this.press) untracked(() => this.service.handle('carry', cursor));
      hasArrived = true;
    });
    onWindow('touchmove')
      .pipe(takeUntilDestroyed())
      .subscribe((touch) => this.claim(touch));
  }

  protected begin(down: PointerEvent): void {
    // A second finger means a pinch or a scroll.
    this.cancel();
    const grid = down.target instanceof Element && down.target.closest('main [role=grid]');
    if (grid && down.isPrimary && down.button === 0)
      this.press = new Press(down, grid, this.service.battle().sea.size);
    this.isRepeat = this.endsDoubleTap(down);
    this.lastTap = null;
    if (this.isRepeat) this.guard.holdClick();
  }

  protected move(event: PointerEvent): void {
    const { press, service } = this;
    if (!press?.owns(event)) return;
    // A menu may have taken the release.
    if (!event.buttons) return this.cancel();
    const square = press.squareUnder(event);
    if (!this.isDragging) {
      if (
        !press.hasSlid(event) ||
        square === press.start ||
        !service.fleet().flat().includes(press.start)
      )
        return;
      this.isDragging = true;
      service.handle('lift', press.start);
    }
    service.handle('drag', square);
    this.pointAt(service.held()?.grip);
  }

  protected end(up: PointerEvent): void {
    const { press, service } = this;
    if (!press?.owns(up)) return;
    if (this.isDragging) {
      this.guard.holdClick();
      if (press.isAstray(up)) return this.cancel();
      this.pointAt(service.letGo('drop'));
    } else if (press.isTap(up)) {
      this.tap(press, up);
    } else {
      this.guard.holdClick();
      this.pointAt(service.held()?.grip);
    }
    this.press = null;
    this.isDragging = false;
  }

  protected cancel(): void {
    if (!this.press) return;
    this.pointAt(this.isDragging ? this.service.letGo('put-back') : this.service.held()?.grip);
    this.guard.holdClick();
    this.press = null;
    this.isDragging = false;
  }

  /**
   * Chromium takes a quick drag for a fling, and would spend the next tap on stopping it. Only the
   * first move can refuse that, and it comes before the ship is lifted.
   */
  private claim(touch: TouchEvent): void {
    const { press } = this;
    const isOnShip = press && this.service.fleet().flat().includes(press.start);
    const isOurs = this.isDragging || (isOnShip && press.isUnsteady(touch.touches[0]));
    if (isOurs && touch.cancelable) touch.preventDefault();
  }

  private tap(press: Press, up: PointerEvent): void {
    const held = this.service.held();
    if (held) this.lastTap = { press, ship: held.ship, at: this.clock.stamp(up) };
    if (this.isRepeat || press.squareUnder(up) === press.start) return;
    // It slid over an edge, so its click would go to the next square, or to none.
    this.guard.holdClick();
    this.pointAt(press.start);
    this.service.play(press.start);
  }

  /** The first tap has put a ship down, and this one would pick it up again. */
  private endsDoubleTap(down: PointerEvent): boolean {
    const { press, lastTap, service } = this;
    if (!press || !lastTap || service.held()) return false;
    const isOnIt = service.fleet()[lastTap.ship].includes(press.start);
    const isSoon = this.clock.stamp(down) - lastTap.at < DOUBLE_TAP_MS;
    return isSoon && (isOnIt || !lastTap.press.hasSlid(down));
  }

  private pointAt(square: Square | null = null): void {
    if (square !== null) this.table.grid().focus(square, { scroll: false });
  }
}
