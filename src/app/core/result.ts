import { Phrase } from './language';

/** What a parser gives: a value, or a sentence that names the fault. */
export type Result<T> = { readonly value: T } | { readonly error: Phrase };
