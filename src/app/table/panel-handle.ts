import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { fromEvent, takeUntil } from 'rxjs';
import { shortcutOf } from '../board/shortcut';
import { Announcer } from '../platform/announcer.service';
import { injectWords } from '../platform/language.service';
import { PanelLocation } from '../preferences/preferences';
import { SettingsService } from '../preferences/settings.service';
import { MovablePanel } from './movable-panel';
import { HANDLE_WORDS } from './handle-words';

const STEP = 24;
const NUDGES: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

const clamp = (value: number, max: number) => Math.max(0, Math.min(value, max));

/** Moves the panel that it is in, by a drag or by the arrow keys. */
@Component({
  selector: 'app-panel-handle',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <button
      type="button"
      class="button"
      [attr.aria-label]="words().moveBoard"
      [title]="words().howToMove"
      (keydown)="nudge($event)"
      (pointerdown)="drag($event)"
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3" />
      </svg>
    </button>
  `,
  styleUrl: './panel-handle.scss',
})
export class PanelHandle {
  protected readonly words = injectWords(HANDLE_WORDS);
  private readonly announcer = inject(Announcer);
  private readonly settings = inject(SettingsService);
  private readonly panel = inject(MovablePanel);

  protected nudge(event: KeyboardEvent): void {
    const nudge = NUDGES[shortcutOf(event)];
    if (!nudge) return;
    event.preventDefault();
    const panel = this.measure()(...nudge);
    if (panel) this.settings.save({ panel });
    // The next key may come before the next frame, and it measures from here.
    this.panel.draw();
    this.announcer.say(panel ? this.words().panelMoved : this.words().panelAtEdge);
  }

  /** The CDK's drag moves by transform, which could leave the panel off screen in a smaller window. */
  protected drag({ currentTarget: handle, pointerId, button, x, y }: PointerEvent): void {
    if (button !== 0 || !(handle instanceof Element)) return;
    const movedBy = this.measure();
    handle.setPointerCapture(pointerId);
    const events$ = (type: string) =>
      fromEvent<PointerEvent>(handle, type).pipe(
        takeUntil(fromEvent(handle, 'lostpointercapture')),
      );
    events$('pointermove').subscribe({
      next: (move) => this.panel.dragged.set(movedBy(move.x - x, move.y - y)),
      complete: () => this.panel.dragged.set(null),
    });
    // A drag that the browser cancels ends without this.
    events$('pointerup').subscribe(() => {
      if (this.panel.dragged()) this.settings.save({ panel: this.panel.dragged() });
    });
  }

  /**
   * Gives the location at an offset from where the panel is now, or null if there is no room. A
   * direction in which it cannot move keeps its saved place, which a larger window may have room for.
   */
  private measure(): (right: number, down: number) => PanelLocation | null {
    const { area, panel } = this.panel.boxes();
    const saved = this.settings.current.panel;
    const [left, top] = [panel.left - area.left, panel.top - area.top];
    const spareWidth = area.width - panel.width;
    return (right, down) => {
      const newLeft = clamp(left + right, spareWidth);
      const newTop = clamp(top + down, area.height - panel.height);
      const x = Math.abs(newLeft - left) >= 1 ? Number((newLeft / spareWidth).toFixed(4)) : null;
      const y = Math.abs(newTop - top) >= 1 ? Math.round(newTop) : null;
      return x === null && y === null ? null : { x: x ?? saved.x, y: y ?? saved.y };
    };
  }
}
