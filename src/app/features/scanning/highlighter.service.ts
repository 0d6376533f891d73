import {
  ComponentRef,
  createComponent,
  EnvironmentInjector,
  inject,
  Injectable,
} from '@angular/core';
import { focusMain } from '../../platform/main-focus';
import { Highlight } from './highlight';
import { bringIntoView, outlineOf } from './outline';
import { openDialog } from './page-stops';
import { Stop } from './stop';

/** Puts the highlight, and focus, on a stop. */
@Injectable({ providedIn: 'root' })
export class Highlighter {
  private readonly environmentInjector = inject(EnvironmentInjector);
  private shown?: ComponentRef<Highlight>;

  get element(): HTMLElement | undefined {
    return this.shown?.location.nativeElement;
  }

  /** Each stop gets a new element, because a new name on the focused one is not spoken. */
  show(stop: Stop): void {
    const [last, lastElement] = [this.shown, this.element];
    this.shown = createComponent(Highlight, { environmentInjector: this.environmentInjector });
    this.shown.setInput('stop', stop);
    const element: HTMLElement = this.shown.location.nativeElement;
    // Only what is in a dialog is drawn over it, and heard while it is open.
    (openDialog() ?? document.querySelector('main'))?.append(element);
    bringIntoView(stop.outlined);
    this.redraw();
    (stop.control ?? element).focus({ preventScroll: true });
    last?.destroy();
    lastElement?.remove();
  }

  /** For when what it frames has moved. */
  redraw(): void {
    if (!this.shown) return;
    const { outlined } = this.shown.instance.stop();
    this.shown.setInput('box', outlined.length > 0 ? outlineOf(outlined) : undefined);
    this.shown.changeDetectorRef.detectChanges();
  }

  hide(): void {
    const { element, shown } = this;
    this.shown = undefined;
    if (element === document.activeElement) focusMain();
    shown?.destroy();
    element?.remove();
  }
}
