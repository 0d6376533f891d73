import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  distinctUntilChanged,
  firstValueFrom,
  fromEvent,
  map,
  merge,
  shareReplay,
  switchMap,
} from 'rxjs';
import { LANGUAGE_LIST, LanguageEntry, LanguageService } from '../platform/language.service';
import { Loader } from '../platform/loader.service';
import { SettingsService } from '../preferences/settings.service';

/** The first of the wanted that there is: "fr-CA" finds "fr". */
const firstOf = (languages: readonly LanguageEntry[], wanted: readonly string[]) =>
  wanted
    .map((tag) => tag.toLowerCase().split('-')[0])
    .flatMap((want) => languages.filter(({ code }) => code === want))
    .at(0) ?? languages[0];

/** Keeps the page in the chosen language. The first paint waits for it, so that no English flashes. */
export function followLanguage(): Promise<unknown> {
  const languages = inject(LANGUAGE_LIST);
  const settings = inject(SettingsService);
  const loader = inject(Loader);
  const page = inject(LanguageService);
  const settled$ = merge(settings.current$, fromEvent(window, 'languagechange')).pipe(
    map(() => firstOf(languages, [settings.current.language, ...navigator.languages])),
    distinctUntilChanged(),
    switchMap(async ({ code, load }) => ({ code, words: load && (await loader.load(load)) })),
    // Words that fail to load leave the page as it is, with a notice.
    map(({ code, words }) => words !== null && page.use({ code, translation: words?.default })),
    takeUntilDestroyed(),
    shareReplay(1),
  );
  return firstValueFrom(settled$, { defaultValue: null });
}
