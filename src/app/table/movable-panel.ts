import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  computed,
  DestroyRef,
  ElementRef,
  inject,
  Injector,
  viewChild,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Announcer } from '../platform/announcer.service';
import { shortcutOf } from '../board/shortcut';
import { SettingsService } from '../preferences/settings.service';
import { Clock } from '../platform/clock.service';
import { Loader } from '../platform/loader.service';
import { PANEL_AT_EDGE, PANEL_MOVED } from './words';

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
  private readonly injector = inject(Injector);
  private readonly destroyRef = inject(DestroyRef);
  private readonly view = inject(ChangeDetectorRef);
  private readonly loader = inject(Loader);
  private readonly announcer = inject(Announcer);
  private readonly settings = inject(SettingsService);
  private readonly area = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly panel = viewChild.required<ElementRef<HTMLElement>>('panel');
  private readonly handle = viewChild.required<ElementRef<HTMLElement>>('handle');
  private readonly current = toSignal(this.settings.current$, { requireSync: true });
  private dragging?: Promise<void>;

  protected readonly location = computed(() => this.current().panel);

  constructor() {
    // A finger gives no warning before it drags, as a mouse does by hovering.
    if (navigator.maxTouchPoints > 0)
      void inject(Clock)
        .afterPaint()
        .then(() => this.prepareDrag());
  }

  protected prepareDrag(): void {
    const isDocked = this.destroyRef.destroyed || this.handle().nativeElement.offsetWidth === 0;
    if (!isDocked) this.dragging ??= this.enableDrag();
  }

  protected nudge(event: KeyboardEvent): void {
    const nudge = NUDGES[shortcutOf(event)];
    if (!nudge) return;
    event.preventDefault();
    this.announcer.say(this.settle(...nudge) ? PANEL_MOVED : PANEL_AT_EDGE);
  }

  private async enableDrag(): Promise<void> {
    const code = await this.loader.load(() => import('./drag'));
    if (!code || this.destroyRef.destroyed) return;
    const drag = code
      .createDragRef(this.injector, this.panel())
      .withHandles([this.handle()])
      .withBoundaryElement(this.area);
    drag.ended.subscribe(() => {
      this.settle(0, 0);
      drag.reset();
    });
    this.destroyRef.onDestroy(() => drag.dispose());
  }

  /** Saves where the panel is on screen, plus an offset. Tells whether the offset had any room. */
  private settle(right: number, down: number): boolean {
    const area = this.area.getBoundingClientRect();
    const panel = this.panel().nativeElement.getBoundingClientRect();
    const spareWidth = area.width - panel.width;
    const [left, top] = [panel.left - area.left, panel.top - area.top];
    const newLeft = clamp(left + right, spareWidth);
    const newTop = clamp(top + down, area.height - panel.height);
    const x =
      spareWidth >= 1 ? Math.round((newLeft / spareWidth) * 10_000) / 10_000 : this.location().x;
    this.settings.save({ panel: { x, y: Math.round(newTop) } });
    // The next key may come before the next frame, and it measures from here.
    this.view.detectChanges();
    return Math.hypot(newLeft - left, newTop - top) >= 1;
  }
}
