import { effect } from '@angular/core';

/** A route's own title would not follow a change of language. Call it in an injection context. */
export function keepTitle(page: () => string): void {
  effect(() => (document.title = `${page()} - Gridplay`));
}
