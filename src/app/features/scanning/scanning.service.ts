import { afterNextRender, inject, Injectable, Injector, OnDestroy } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { firstValueFrom, fromEvent, Subscription } from 'rxjs';
import { Announcer } from '../../platform/announcer.service';
import { Clock } from '../../platform/clock.service';
import { DialogService } from '../../platform/dialogs/dialog.service';
import { injectWords } from '../../platform/language.service';
import { onWindow } from '../../platform/on-window';
import { PressGuard } from '../../platform/press-guard.service';
import { openDialog } from '../../platform/stand-in-input';
import { Preferences } from '../../preferences/preferences';
import { SettingsService } from '../../preferences/settings.service';
import { Aiming } from './aiming';
import { Highlighter } from './highlighter.service';
import { Pacer } from './pacer.service';
import { pageStops } from './page-stops';
import { Scan } from './scan';
import { Stop } from './stop';
import { placeOf } from './stop-reader';
import { Press, presses } from './switches';
import { SCANNING_WORDS } from './words';

/** A second choice this soon is a tremor or a bounce. The stop after a choice lasts this much longer. */
const GUARD_MS = 500;

/** A change that comes this soon after a choice was made by the switch. An import takes a while. */
const BY_SWITCH_MS = 10_000;
const TRIAL_SECONDS = 30;

type Means = Pick<Preferences, 'scanning' | 'scanStep'>;

/** Another switch, a pointer, or a much quicker press. */
const asksMore = (wanted: Means, now: Means) =>
  now.scanning !== 'off' &&
  (wanted.scanning === 'one'
    ? wanted.scanStep < now.scanStep * (2 / 3)
    : wanted.scanning !== now.scanning);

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
  private readonly aiming = new Aiming((square) =>
    this.announcer.say(this.words().aimedAt(placeOf(square))),
  );
  private listeners: Subscription[] = [];
  private timer?: Subscription;
  private chosenAt = -Infinity;
  /** It differs from the saved settings while a change is on trial. */
  private running: Means = { scanning: 'off', scanStep: 0 };

  constructor() {
    this.settings
      .watch(() => JSON.stringify(this.saved))
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        const isBySwitch = this.clock.now() - this.chosenAt < BY_SWITCH_MS;
        if (isBySwitch && asksMore(this.saved, this.running)) void this.tryOut(this.saved);
        else this.run(this.saved);
      });
  }

  ngOnDestroy(): void {
    this.end();
  }

  private get saved(): Means {
    const { scanning, scanStep } = this.settings.saved;
    return { scanning, scanStep };
  }

  private get mode(): Means['scanning'] {
    return this.running.scanning;
  }

  private run(means: Means): void {
    const before = this.mode;
    this.running = means;
    if (means.scanning === before) return;
    this.end();
    if (means.scanning !== 'off') this.begin(means.scanning);
  }

  /**
   * A change that could leave the player without a means holds only once the new means has
   * confirmed it. Until then the old one stays saved, so that a reload goes back too.
   */
  private async tryOut(wanted: Means): Promise<void> {
    const kept = this.running;
    // The settings are in the middle of being saved.
    await Promise.resolve();
    this.settings.save(kept);
    // Options may have a question of its own to ask first.
    do await firstValueFrom(this.clock.after(GUARD_MS / 2));
    while (this.dialogs.isOpen);
    this.run(wanted);
    const limit = this.clock.after(1000 * TRIAL_SECONDS).subscribe(() => this.dialogs.cancel());
    const question = this.words().trials[wanted.scanning](TRIAL_SECONDS);
    const isConfirmed = await this.dialogs.confirm(question);
    limit.unsubscribe();
    if (!isConfirmed) return this.run(this.saved);
    this.settings.save(wanted);
    if (wanted.scanning === 'off') this.turnOff();
  }

  private begin(switches: 'one' | 'two'): void {
    this.listeners = [
      presses(switches).subscribe((press) => {
        this.onPress(press);
        // A switch is the same key every time, and has a pause of its own.
        this.guard.forget();
      }),
      onWindow('keydown').subscribe((event) => this.onKey(event)),
      onWindow('click').subscribe((event) => this.warnOfPicker(event)),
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
    this.aiming.cancel();
  }

  /** While a dialog's code loads, the page is no longer the player's and the dialog is not yet. */
  private read() {
    return this.dialogs.isOpen && !openDialog()
      ? []
      : pageStops(() => void this.tryOut({ ...this.running, scanning: 'off' }), this.aiming);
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

  /** Once it is open, a switch can neither choose a file nor close it. */
  private async warnOfPicker(click: MouseEvent): Promise<void> {
    const { target } = click;
    if (!(target instanceof HTMLInputElement && target.type === 'file')) return;
    if (this.clock.now() - this.chosenAt >= GUARD_MS) return;
    click.preventDefault();
    if (await this.dialogs.confirm(this.words().filePicker)) target.showPicker();
  }

  private onFocus(): void {
    if (this.scan.follow(document.activeElement)) this.stepLater(GUARD_MS);
  }

  private onVisibility(): void {
    if (document.hidden && this.mode === 'one') this.rest();
  }

  private stepLater(extraMs = 0): void {
    this.timer?.unsubscribe();
    if (this.mode !== 'one') return;
    this.timer = this.pacer.nextStep(this.running.scanStep + extraMs).subscribe(() => {
      if (document.hidden || this.scan.isIdle) return this.rest();
      this.scan.step();
      this.stepLater();
    });
  }

  private rest(): void {
    this.timer?.unsubscribe();
    this.scan.rest();
  }

  private turnOff(): void {
    this.run({ ...this.running, scanning: 'off' });
    this.settings.save({ scanning: 'off' });
    this.announcer.say(this.words().isOff, { important: true });
  }
}
