/**
 * Every message, by section. Each `words.ts` declares a section here, typed by its English, so a
 * language that lacks a message fails the type check.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- the sections are merged in
export interface Translation {}

/** English has no translation: its words load with the code that says them. */
export interface Language {
  readonly code: string;
  readonly translation?: Translation;
}

export const ENGLISH: Language = { code: 'en' };

/** A text that is not yet in any language, such as a parser's fault or a notice. */
export type Phrase = (language: Language) => string;

/** One section of the words, in every language. */
export class Words<Name extends keyof Translation> {
  constructor(
    private readonly name: Name,
    private readonly english: Translation[Name],
  ) {}

  in({ translation }: Language): Translation[Name] {
    return translation?.[this.name] ?? this.english;
  }

  phrase(pick: (words: Translation[Name], language: Language) => string): Phrase {
    return (language) => pick(this.in(language), language);
  }
}
