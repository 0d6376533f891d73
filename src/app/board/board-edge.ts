import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  inject,
  signal,
  viewChild,
} from '@angular/core';

/**
 * Shades the edge of the view, with arrows, while the board goes on beyond it. Phones hide their
 * scroll bars, and a board that is cut between two rows looks whole.
 */
@Component({
  selector: 'app-board-edge',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { 'aria-hidden': 'true' },
  styleUrl: './board-edge.scss',
  template: '<div class="shade" [class.shown]="!isEndInView()"></div><div #end class="end"></div>',
})
export class BoardEdge {
  private readonly end = viewChild.required<ElementRef<HTMLElement>>('end');
  protected readonly isEndInView = signal(true);

  constructor() {
    const observer = new IntersectionObserver((entries) =>
      this.isEndInView.set(entries[entries.length - 1].isIntersecting),
    );
    afterNextRender(() => observer.observe(this.end().nativeElement));
    inject(DestroyRef).onDestroy(() => observer.disconnect());
  }
}
