import { computed, inject, Injectable, InjectionToken, Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { BehaviorSubject } from 'rxjs';
import { ENGLISH, Language, Translation, Words } from '../core/language';

/** What is known of a language before its words are loaded. */
export interface LanguageEntry {
  readonly code: string;
  /** In the language itself. */
  readonly name: string;
  readonly load?: () => Promise<{ readonly default: Translation }>;
}

export const LANGUAGE_LIST = new InjectionToken<readonly LanguageEntry[]>('the list of languages');

/** The language that the page is in. */
@Injectable({ providedIn: 'root' })
export class LanguageService {
  private readonly language = new BehaviorSubject(ENGLISH);

  readonly current$ = this.language.asObservable();
  readonly current = toSignal(this.language, { requireSync: true });

  use(language: Language): void {
    document.documentElement.lang = language.code;
    this.language.next(language);
  }
}

/** A section of the words, which follows the page's language. */
export function injectWords<Name extends keyof Translation>(
  words: Words<Name>,
): Signal<Translation[Name]> {
  const { current } = inject(LanguageService);
  return computed(() => words.in(current()));
}
