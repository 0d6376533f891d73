import { inject, Injectable } from '@angular/core';
import { BehaviorSubject, combineLatest, map } from 'rxjs';
import { Store } from '../platform/storage/store.service';
import { mergeSettings, Settings, SETTINGS_FORMAT } from './preferences';

@Injectable({ providedIn: 'root' })
export class SettingsService {
  private readonly stored = inject(Store).open(SETTINGS_FORMAT);
  private readonly draft$ = new BehaviorSubject<Partial<Settings>>({});

  /** The settings in effect: those that are saved, with any preview laid over them. */
  readonly current$ = combineLatest([this.stored.value$, this.draft$]).pipe(
    map(() => this.current),
  );

  get current(): Settings {
    return mergeSettings(this.saved, this.draft$.value);
  }

  get saved(): Settings {
    return this.stored.value;
  }

  isPreviewing(names: readonly (keyof Settings)[]): boolean {
    return names.some((name) => name in this.draft$.value);
  }

  preview(changes: Partial<Settings>): void {
    this.draft$.next(changes);
  }

  endPreview(): void {
    this.draft$.next({});
  }

  /** Takes only what changed, so that another tab's changes to other settings survive. */
  save(changes: Partial<Settings>): void {
    this.stored.update((settings) => mergeSettings(settings, changes));
  }
}
