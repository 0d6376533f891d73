import { computed, inject, Injectable, Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormRecord } from '@angular/forms';
import { Subject } from 'rxjs';
import { OptionSet, Values } from '../../preferences/option-set';
import { SettingsService } from '../../preferences/settings.service';
import { speechInUse } from '../../preferences/speech-in-use';

/**
 * What the player has changed so far, which every section of the form edits and the page previews.
 * The rest follows the saved settings, so the form stays true when another tab changes them.
 */
@Injectable()
export class OptionsDraft {
  private readonly settings = inject(SettingsService);
  private readonly changed = new Subject<Values>();
  private readonly restored = new Subject<void>();
  private all: Values = {};

  readonly values = toSignal(this.settings.current$, { requireSync: true });
  /** The typed fields, whose text need not be a value yet. OK waits until they are all valid. */
  readonly fields = new FormRecord({});
  readonly changed$ = this.changed.asObservable();
  readonly restored$ = this.restored.asObservable();

  get changes(): Values {
    return this.all;
  }

  valuesOf<Options extends object>(set: OptionSet<Options>): Signal<Options> {
    this.settings.register(set);
    return computed(() => ({ ...set.defaults, ...this.values() }));
  }

  /** A value is kept as it was given, even while it must be mended to go with the others. */
  change(changes: Values): void {
    this.all = { ...this.all, ...changes };
    this.settings.preview(this.all);
    this.changed.next(changes);
  }

  /** All but speech and scanning, which a player may need to get out of the dialog. */
  restoreDefaults(): void {
    const { scanning, scanStep } = this.values();
    this.all = {
      ...this.settings.defaults,
      ...speechInUse(this.values()),
      ...(scanning !== 'off' && { scanning, scanStep }),
    };
    this.settings.preview(this.all);
    this.restored.next();
  }
}
