import { ENGLISH, Phrase } from './language';

/** A parser's result, with its fault and its note as an English player reads them. */
export function inEnglish<T extends object>(result: T): object {
  const { error, note } = result as { error?: Phrase; note?: Phrase };
  return {
    ...result,
    ...(error && { error: error(ENGLISH) }),
    ...(note && { note: note(ENGLISH) }),
  };
}
