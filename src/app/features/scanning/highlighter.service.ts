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
import { openDialog } from '../../platform/stand-in-input';
import { Stop } from './stop';

/** Puts the highlight, and focus, on a stop. */
@Injectable({ providedIn: 'root' })
export class Highlighter {
  private readonly environmentInjector = inject(EnvironmentInjector);
  private shown?: ComponentRef<Highlight>;
  /** It stays, unseen, for one more step: Orca can go silent if focus leaves what is being removed. */
  private passed?: ComponentRef<Highlight>;

  get element(): HTMLElement | undefined {
    return this.shown?.location.nativeElement;
  }

  /** Each stop gets a new element, because a new name on the focused one is not spoken. */
  show(stop: Stop): void {
    remove(this.passed);
    this.passed = this.shown;
    this.passed?.setInput('isPassed', true);
    this.passed?.changeDetectorRef.detectChanges();
    this.shown = createComponent(Highlight, { environmentInjector: this.environmentInjector });
    this.shown.setInput('stop', stop);
    const element: HTMLElement = this.shown.location.nativeElement;
    // Only what is in a dialog is drawn over it, and heard while it is open.
    (openDialog() ?? document.querySelector('main'))?.append(element);
    bringIntoView(stop.outlined);
    this.redraw();
    (stop.control ?? element).focus({ preventScroll: true });
  }

  /** For when what it frames has moved. */
  redraw(): void {
    if (!this.shown) return;
    const { outlined } = this.shown.instance.stop();
    this.shown.setInput('box', outlined.length > 0 ? outlineOf(outlined) : undefined);
    this.shown.changeDetectorRef.detectChanges();
  }

  hide(): void {
    const { element, shown, passed } = this;
    this.shown = this.passed = undefined;
    if (element === document.activeElement) focusMain();
    [shown, passed].forEach(remove);
  }
}

function remove(highlight?: ComponentRef<Highlight>): void {
  highlight?.destroy();
  highlight?.location.nativeElement.remove();
}
