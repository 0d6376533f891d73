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
import { PanelLocation } from '../preferences/preferences';
import { SettingsService } from '../preferences/settings.service';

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
  private readonly view = inject(ChangeDetectorRef);
  private readonly area = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly panel = viewChild.required<ElementRef<HTMLElement>>('panel');
  private readonly settings = toSignal(inject(SettingsService).current$, { requireSync: true });

  /** Where a drag that is under way has brought it. */
  readonly dragged = signal<PanelLocation | null>(null);
  protected readonly location = computed(() => this.dragged() ?? this.settings().panel);

  draw(): void {
    this.view.detectChanges();
  }

  boxes(): Record<'area' | 'panel', DOMRect> {
    return {
      area: this.area.getBoundingClientRect(),
      panel: this.panel().nativeElement.getBoundingClientRect(),
    };
  }
}
