import type { LanguageEntry } from '../platform/language.service';

/** Options lists them in this order. The first is for a browser that asks for none of them. */
export const LANGUAGES: readonly LanguageEntry[] = [
  { code: 'en', name: 'English' },
  { code: 'es', name: 'Español', load: () => import('./es/es') },
  { code: 'fr', name: 'Français', load: () => import('./fr/fr') },
  { code: 'de', name: 'Deutsch', load: () => import('./de/de') },
];
