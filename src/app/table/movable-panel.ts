import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  computed,
  ElementRef,
  inject,
  signal,
  viewChild,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { fromEvent, takeUntil } from 'rxjs';
import { shortcutOf } from '../board/shortcut';
import { Announcer } from '../platform/announcer.service';
import { injectWords } from '../platform/language.service';
import { PanelLocation } from '../preferences/preferences';
import { SettingsService } from '../preferences/settings.service';
import { TABLE_WORDS } from './words';

const STEP = 24;
const NUDGES: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

const clamp = (value: number, max: number) => Math.max(0, Math.min(value, max));

/**
 * A panel that moves like a desktop window. Its location sets the sizes of spacers that can only
 * take spare room, so no window size can put it off screen or over the navigation.
 */
@Component({
  selector: 'app-movable-panel',
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './movable-panel.html',
  styleUrl: './movable-panel.scss',
})
export class MovablePanel {
  private readonly words = injectWords(TABLE_WORDS);
  private readonly view = inject(ChangeDetectorRef);
  private readonly announcer = inject(Announcer);
  private readonly settings = inject(SettingsService);
  private readonly area = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly panel = viewChild.required<ElementRef<HTMLElement>>('panel');
  private readonly current = toSignal(this.settings.current$, { requireSync: true });
  private readonly dragged = signal<PanelLocation | null>(null);

  protected readonly location = computed(() => this.dragged() ?? this.current().panel);

  nudge(event: KeyboardEvent): void {
    const nudge = NUDGES[shortcutOf(event)];
    if (!nudge) return;
    event.preventDefault();
    const panel = this.measure()(...nudge);
    if (panel) this.settings.save({ panel });
    // The next key may come before the next frame, and it measures from here.
    this.view.detectChanges();
    this.announcer.say(panel ? this.words().panelMoved : this.words().panelAtEdge);
  }

  /** The CDK's drag would have to load first, and would miss the drag that asked for it. */
  drag({ currentTarget: handle, pointerId, button, x, y }: PointerEvent): void {
    if (button !== 0 || !(handle instanceof Element)) return;
    const movedBy = this.measure();
    handle.setPointerCapture(pointerId);
    const events$ = (type: string) =>
      fromEvent<PointerEvent>(handle, type).pipe(
        takeUntil(fromEvent(handle, 'lostpointercapture')),
      );
    events$('pointermove').subscribe({
      next: (move) => this.dragged.set(movedBy(move.x - x, move.y - y)),
      complete: () => this.dragged.set(null),
    });
    // A drag that the browser cancels ends without this.
    events$('pointerup').subscribe(() => {
      if (this.dragged()) this.settings.save({ panel: this.dragged() });
    });
  }

  /**
   * Gives the location at an offset from where the panel is now, or null if there is no room. A
   * direction in which it cannot move keeps its saved place, which a larger window may have room for.
   */
  private measure(): (right: number, down: number) => PanelLocation | null {
    const area = this.area.getBoundingClientRect();
    const panel = this.panel().nativeElement.getBoundingClientRect();
    const saved = this.current().panel;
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
