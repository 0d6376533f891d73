import { inject, Injectable, Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { BehaviorSubject, combineLatest, distinctUntilChanged, map, Observable } from 'rxjs';
import { Store } from '../platform/storage/store.service';
import { changedNames, OptionSet, resolve, settingsFormat, Values } from './option-set';
import { PREFERENCES, Preferences } from './preferences';

/** The preferences, with the options of every game that has been registered. */
export type Settings = Preferences & Values;

/** Stores options and previews changes to them. It knows no game's options by name. */
@Injectable({ providedIn: 'root' })
export class SettingsService {
  private readonly sets: OptionSet[] = [PREFERENCES];
  private readonly draft$ = new BehaviorSubject<Values>({});
  /** It checks the sets that are registered when it reads. */
  readonly format = settingsFormat(this.sets);
  private readonly stored = inject(Store).open(this.format);

  /** The settings in effect: those that are saved, with any preview laid over them. */
  readonly current$ = combineLatest([this.stored.value$, this.draft$]).pipe(
    map(() => this.current),
  );

  get current(): Settings {
    return this.with(this.draft$.value);
  }

  get saved(): Settings {
    return this.with({});
  }

  get defaults(): Values {
    return resolve(this.sets, {});
  }

  /** What `read` finds in the settings, now and whenever it changes. */
  watch<T>(read: () => T): Observable<T> {
    return this.current$.pipe(map(read), distinctUntilChanged());
  }

  /** From now on these options have their defaults, and what is stored for them is checked. */
  register(set: OptionSet): void {
    if (this.sets.includes(set)) return;
    this.sets.push(set);
    this.stored.recheck();
    this.draft$.next(this.draft$.value);
  }

  /** These two are typed for the owner of a set. Call the first in an injection context. */
  signalFor<Options extends object>(set: OptionSet<Options>): Signal<Options & Preferences> {
    this.register(set);
    const typed$ = this.current$.pipe(map((settings) => ({ ...set.defaults, ...settings })));
    return toSignal(typed$, { requireSync: true });
  }

  savedFor<Options extends object>(set: OptionSet<Options>): Options & Preferences {
    return { ...set.defaults, ...this.saved };
  }

  isPreviewing(names: readonly string[]): boolean {
    return changedNames(this.saved, this.current).some((name) => names.includes(name));
  }

  preview(changes: Values): void {
    this.draft$.next(changes);
  }

  endPreview(): void {
    this.draft$.next({});
  }

  /** Takes only what changed, so that another tab's changes survive. Tells whether it was stored. */
  save(changes: Values): boolean {
    return this.stored.update((chosen) => {
      const mended = this.with(changes);
      const names = Object.keys({ ...chosen, ...changes });
      return Object.fromEntries(names.map((name) => [name, mended[name]]));
    });
  }

  private with(changes: Values): Settings {
    return resolve(this.sets, { ...this.stored.value, ...changes }) as Settings;
  }
}
