import { afterNextRender, inject, Injectable, Injector, OnDestroy } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent, Subscription } from 'rxjs';
import { Announcer } from '../../platform/announcer.service';
import { Clock } from '../../platform/clock.service';
import { DialogService } from '../../platform/dialogs/dialog.service';
import { injectWords } from '../../platform/language.service';
import { onWindow } from '../../platform/on-window';
import { PressGuard } from '../../platform/press-guard.service';
import { SettingsService } from '../../preferences/settings.service';
import { Highlighter } from './highlighter.service';
import { Pacer } from './pacer.service';
import { openDialog, pageStops } from './page-stops';
import { Scan } from './scan';
import { Stop } from './stop';
import { Press, presses } from './switches';
import { SCANNING_WORDS } from './words';

/** A second choice this soon is a tremor or a bounce. The stop after a choice lasts this much longer. */
const GUARD_MS = 500;

/** Runs the scan while the saved settings ask for it. A preview does not start or stop it. */
@Injectable({ providedIn: 'root' })
export class Scanning implements OnDestroy {
  private readonly words = injectWords(SCANNING_WORDS);
  private readonly injector = inject(Injector);
  private readonly announcer = inject(Announcer);
  private readonly clock = inject(Clock);
  private readonly dialogs = inject(DialogService);
  private readonly guard = inject(PressGuard);
  private readonly highlighter = inject(Highlighter);
  private readonly pacer = inject(Pacer);
  private readonly settings = inject(SettingsService);
  private readonly scan = new Scan(() => this.read(), this.highlighter);
  private listeners: Subscription[] = [];
  private timer?: Subscription;
  private chosenAt = -Infinity;

  constructor() {
    this.settings
      .watch(() => this.settings.saved.scanning)
      .pipe(takeUntilDestroyed())
      .subscribe((switches) => {
        this.end();
        if (switches !== 'off') this.begin(switches);
      });
  }

  ngOnDestroy(): void {
    this.end();
  }

  private begin(switches: 'one' | 'two'): void {
    this.listeners = [
      presses(switches).subscribe((press) => {
        this.onPress(press);
        // A switch is the same key every time, and has a pause of its own.
        this.guard.forget();
      }),
      onWindow('keydown').subscribe((event) => this.onKey(event)),
      onWindow('input').subscribe(() => this.stepLater(GUARD_MS)),
      onWindow('focusin').subscribe(() => this.onFocus()),
      onWindow('scroll', 'resize', 'transitionend').subscribe(() => this.highlighter.redraw()),
      fromEvent(document, 'visibilitychange').subscribe(() => this.onVisibility()),
    ];
    // After "Options saved", which would take its place on the message line.
    afterNextRender(() => this.announcer.say(this.words().isOn[switches], { important: true }), {
      injector: this.injector,
    });
    this.onFocus();
  }

  private end(): void {
    for (const running of [...this.listeners, this.timer]) running?.unsubscribe();
    this.highlighter.hide();
  }

  /** While a dialog's code loads, the page is no longer the player's and the dialog is not yet. */
  private read() {
    return this.dialogs.isOpen && !openDialog() ? [] : pageStops(() => void this.askToTurnOff());
  }

  private onPress(press: Press): void {
    if (press === 'step') return this.scan.step();
    if (Math.abs(this.clock.now() - this.chosenAt) < GUARD_MS) return;
    this.chosenAt = this.clock.now();
    const acted = this.scan.choose();
    this.stepLater(GUARD_MS);
    if (acted) this.afterAction(acted);
  }

  private afterAction({ outcome }: Stop): void {
    const report = () => {
      this.highlighter.redraw();
      if (outcome) this.announcer.say(outcome(), { show: false });
    };
    afterNextRender(report, { injector: this.injector });
    // A page whose code had to load comes later.
    this.clock.after(GUARD_MS).subscribe(() => this.highlighter.redraw());
  }

  /** In a dialog Escape cancels, as ever, and a second one turns scanning off. */
  private onKey({ key, repeat }: KeyboardEvent): void {
    if (key === 'Escape' && !repeat && !this.dialogs.isOpen) this.turnOff();
  }

  private onFocus(): void {
    if (this.scan.follow(document.activeElement)) this.stepLater(GUARD_MS);
  }

  private onVisibility(): void {
    if (document.hidden && this.settings.saved.scanning === 'one') this.rest();
  }

  private stepLater(extraMs = 0): void {
    this.timer?.unsubscribe();
    if (this.settings.saved.scanning !== 'one') return;
    this.timer = this.pacer.nextStep(extraMs).subscribe(() => {
      if (document.hidden || this.scan.isIdle) return this.rest();
      this.scan.step();
      this.stepLater();
    });
  }

  private rest(): void {
    this.timer?.unsubscribe();
    this.scan.rest();
  }

  /** One stray press must not strand a player who has only the switch. */
  private async askToTurnOff(): Promise<void> {
    if (await this.dialogs.confirm(this.words().turnOffQuestion)) this.turnOff();
  }

  private turnOff(): void {
    this.settings.save({ scanning: 'off' });
    this.announcer.say(this.words().isOff, { important: true });
  }
}
