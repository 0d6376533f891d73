import type { Line } from '../board/clues';
import { areInLine, Extent, startOf } from '../board/extent';
import { Direction, DIRECTIONS, isOnBoard, Size, Square, squareAt } from '../board/geometry';
import type { Command, CommandId, Verb } from '../commands/command';
import { isOneOf, Phrases, takePhrase, wordsOf } from './phrases';

/** All that the reader knows of a language. Case, accents and punctuation do not count. */
export interface Vocabulary {
  readonly play: Phrases;
  readonly go: Phrases;
  /** Like `play`, they may come before a control's label. */
  readonly choose: Phrases;
  readonly directions: Readonly<Record<Direction, Phrases>>;
  /** In a dialog, as "down" does. */
  readonly readOn: Phrases;
  /** They may begin or end a line. */
  readonly please: Phrases;
  /** They ask what can be typed. */
  readonly choices: Phrases;
  /** They may stand between a verb and its square: "fire at B2". */
  readonly fillers: Phrases;
  /** They may come before a game's verb, or between it and its square: "mark B2 as water". */
  readonly mark: Phrases;
  /** "B2 to B5" */
  readonly through: Phrases;
  readonly lines: Readonly<Record<Line['kind'], Phrases>>;
  /** For A to Z, with what dictation writes for their sounds. */
  readonly letters: readonly Phrases[];
  /** For 0 and up, likewise. */
  readonly numbers: readonly Phrases[];
  /** Words that sound like a whole square, and that square. */
  readonly homophones: ReadonlyMap<string, string>;
  /** What a command answers to, besides its label. */
  readonly commands: Partial<Record<CommandId, Phrases>>;
  readonly close: Phrases;
  readonly yes: Phrases;
  readonly no: Phrases;
}

export type Fault =
  | {
      readonly fault:
        | 'empty'
        | 'too-long'
        | 'no-square'
        | 'no-column'
        | 'no-row'
        | 'not-one-square'
        | 'not-in-line'
        | 'off-board';
    }
  | { readonly fault: 'unknown-word'; readonly word: string };

/** With no square, it is the cursor's. */
interface Target {
  readonly square?: Square;
  readonly extent?: Extent;
}

export type Order =
  | ({ readonly verb: 'aim'; readonly aimed: Verb } & Target)
  | { readonly verb: 'play' | 'go'; readonly square: Square }
  | { readonly verb: 'run'; readonly command: Command }
  | { readonly verb: 'step'; readonly direction: Direction }
  | { readonly verb: 'read'; readonly square: Square; readonly line: Line['kind'] }
  | { readonly verb: 'close' | 'list' };

const LONGEST_LINE = 80;

export const isTooLong = (line: string): boolean => line.length > LONGEST_LINE;

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** A letter, by its place in the alphabet from 1, or a number, which is `spelled` if in words. */
interface Part {
  readonly kind: 'letter' | 'digits' | 'spelled';
  readonly value: number;
}

function partsOf(words: readonly string[], vocabulary: Vocabulary): Part[] | Fault {
  const known = [
    ...vocabulary.letters.map(
      (names, index) => [{ kind: 'letter', value: index + 1 }, names] as const,
    ),
    ...vocabulary.numbers.map((names, value) => [{ kind: 'spelled', value }, names] as const),
  ];
  const parts: Part[] = [];
  while (words.length > 0) {
    const [word, ...rest] = words;
    const phrase = takePhrase<Part>(known, words);
    if (phrase) parts.push(phrase.meaning);
    else if (/^\d+$/.test(word)) parts.push({ kind: 'digits', value: Number(word) });
    // No board is wide enough for a column of two letters to begin with any but A.
    else if (/^a?[a-z]$/.test(word))
      for (const letter of word)
        parts.push({ kind: 'letter', value: ALPHABET.indexOf(letter) + 1 });
    else return { fault: 'unknown-word', word };
    words = phrase?.rest ?? rest;
  }
  return parts;
}

function squareOf(parts: readonly Part[], size: Size): Square | Fault {
  const letters = parts.filter(({ kind }) => kind === 'letter');
  const numbers = parts.filter(({ kind }) => kind !== 'letter');
  if (parts.length === 0) return { fault: 'no-square' };
  if (letters.length === 0) return { fault: 'no-column' };
  if (numbers.length === 0) return { fault: 'no-row' };
  // The row may come first only in digits: "to be" and "for you" are not squares.
  const isInOrder = parts.at(-1) === numbers[0] || parts[0].kind === 'digits';
  if (numbers.length > 1 || letters.length > 2 || !isInOrder) return { fault: 'not-one-square' };
  const row = numbers[0].value - 1;
  const column = letters.reduce((sum, { value }) => sum * ALPHABET.length + value, 0) - 1;
  return isOnBoard(size, row, column) ? squareAt(size, row, column) : { fault: 'off-board' };
}

/** The words as they are, then with each leading filler dropped in turn. */
function withFewerFillers(words: readonly string[], vocabulary: Vocabulary): (readonly string[])[] {
  const filler = takePhrase([['filler', vocabulary.fillers]], words);
  return [words, ...(filler ? withFewerFillers(filler.rest, vocabulary) : [])];
}

/** A filler can sound like a letter, as the Spanish "a" does, so exactly one reading must be a square. */
function readPlace(words: readonly string[], size: Size, vocabulary: Vocabulary): Square | Fault {
  const readings = withFewerFillers(words, vocabulary).map((place) => {
    const spelled = place.flatMap((word) => wordsOf(vocabulary.homophones.get(word) ?? word));
    const parts = partsOf(spelled, vocabulary);
    return Array.isArray(parts) ? squareOf(parts, size) : parts;
  });
  const squares = readings.filter((reading) => typeof reading === 'number');
  if (squares.length > 1) return { fault: 'not-one-square' };
  return squares.at(0) ?? readings[readings.length - 1];
}

function takeLineKind(words: readonly string[], vocabulary: Vocabulary) {
  const kinds = (['row', 'column'] as const).map((kind) => [kind, vocabulary.lines[kind]] as const);
  return withFewerFillers(words, vocabulary)
    .map((rest) => takePhrase(kinds, rest))
    .find(Boolean);
}

/** "row 3", "column C", or the cursor's "row". */
function readWholeLine(
  kind: Line['kind'],
  words: readonly string[],
  size: Size,
  vocabulary: Vocabulary,
): Target | Fault {
  const parts = partsOf(words, vocabulary);
  if (!Array.isArray(parts)) return parts;
  if (parts.length === 0) return { extent: kind };
  if (parts.length > 1 || (parts[0].kind === 'letter') !== (kind === 'column'))
    return { fault: kind === 'row' ? 'no-row' : 'no-column' };
  const index = parts[0].value - 1;
  if (index < 0 || index >= size[`${kind}s`]) return { fault: 'off-board' };
  return { square: startOf(size, { kind, index }), extent: kind };
}

/** A whole line, a square, or the run from one square to another. */
function readTarget(words: readonly string[], size: Size, vocabulary: Vocabulary): Target | Fault {
  const line = takeLineKind(words, vocabulary);
  if (line) return readWholeLine(line.meaning, line.rest, size, vocabulary);
  const square = readPlace(words, size, vocabulary);
  if (typeof square === 'number') return { square };
  for (const at of words.keys()) {
    const end = takePhrase([['through', vocabulary.through]], words.slice(at));
    const [from, to] = [words.slice(0, at), end?.rest ?? []].map((place) =>
      readPlace(place, size, vocabulary),
    );
    if (typeof from === 'number' && typeof to === 'number')
      return areInLine(size, from, to) ? { square: from, extent: to } : { fault: 'not-in-line' };
  }
  return square;
}

/** A square, with any direction before or after it: "at A1 across". */
function readHeaded(
  words: readonly string[],
  headings: NonNullable<Verb['headings']>,
  size: Size,
  vocabulary: Vocabulary,
): Target | Fault {
  const kinds = (['row', 'column'] as const).map((kind) => [kind, headings[kind]] as const);
  const found = words.map((_, at) => takePhrase(kinds, words.slice(at)));
  const at = found.findIndex(Boolean);
  const heading = found[at];
  const square = readPlace(
    heading ? [...words.slice(0, at), ...heading.rest] : words,
    size,
    vocabulary,
  );
  return typeof square === 'number' ? { square, extent: heading?.meaning } : square;
}

/** A game's verb, before or after what it is aimed at. Undefined if the line has none. */
function readAimed(
  line: readonly string[],
  size: Size,
  commands: readonly Command[],
  vocabulary: Vocabulary,
): Order | Fault | undefined {
  const verbs = commands.flatMap(({ verb }) => (verb ? [[verb, verb.names] as const] : []));
  const words = line.filter((word) => !isOneOf(vocabulary.mark, [word]));
  const [first, ...later] = words.map((_, at) => takePhrase(verbs, words.slice(at)));
  const at = later.findIndex((found) => found?.rest.length === 0);
  const found = first ?? later[at];
  if (!found) return undefined;
  const place = first?.rest ?? words.slice(0, at + 1);
  const { headings } = found.meaning;
  const target = headings
    ? readHeaded(place, headings, size, vocabulary)
    : place.length > 0
      ? readTarget(place, size, vocabulary)
      : {};
  return 'fault' in target ? target : { verb: 'aim', aimed: found.meaning, ...target };
}

export function withoutPlease(all: readonly string[], { please }: Vocabulary): readonly string[] {
  const words = takePhrase([['please', please]], all)?.rest ?? all;
  const end = words.findIndex((_, at) => isOneOf(please, words.slice(at)));
  return end < 0 ? words : words.slice(0, end);
}

/** "row 3" reads that row. */
function readLineToRead(words: readonly string[], size: Size, vocabulary: Vocabulary) {
  const line = takeLineKind(words, vocabulary);
  if (!line?.rest.length) return undefined;
  const target = readWholeLine(line.meaning, line.rest, size, vocabulary);
  if ('fault' in target) return target;
  return { verb: 'read', square: target.square ?? 0, line: line.meaning } as const;
}

/**
 * Reads a typed or dictated line. Every word must have a meaning: nothing is skipped or guessed.
 * "Play" alone is for the square that has just been `named`, if one has.
 */
export function readLine(
  line: string,
  size: Size,
  commands: readonly Command[],
  vocabulary: Vocabulary,
  named?: Square,
): Order | Fault {
  if (isTooLong(line)) return { fault: 'too-long' };
  const words = withoutPlease(wordsOf(line), vocabulary);
  if (words.length === 0) return { fault: 'empty' };
  if (isOneOf(vocabulary.close, words)) return { verb: 'close' };
  if (isOneOf(vocabulary.choices, words)) return { verb: 'list' };
  const pressed = takePhrase([['press', [...vocabulary.play, ...vocabulary.choose]]], words);
  const command =
    commands.find(({ id, label }) =>
      // The German for "say that again" ends in "please".
      [words, wordsOf(line)].some((said) =>
        isOneOf([label, ...((id && vocabulary.commands[id]) ?? [])], said),
      ),
    ) ?? commands.find(({ label, unlisted }) => !unlisted && isOneOf([label], pressed?.rest ?? []));
  if (command) return { verb: 'run', command };

  const aimed = readAimed(words, size, commands, vocabulary);
  if (aimed) return aimed;
  const verbs = (['play', 'go'] as const).map((verb) => [verb, vocabulary[verb]] as const);
  // German puts the verb last: "B2 spielen".
  const verbFirst = [...words.slice(-1), ...words.slice(0, -1)];
  const { meaning: verb = 'go', rest = words } =
    takePhrase(verbs, words) ?? takePhrase(verbs.slice(0, 1), verbFirst) ?? {};
  if (verb === 'play' && rest.length === 0 && named !== undefined) return { verb, square: named };
  if (verb === 'go') {
    const direction = DIRECTIONS.find((each) => isOneOf(vocabulary.directions[each], rest));
    const order = direction
      ? ({ verb: 'step', direction } as const)
      : readLineToRead(rest, size, vocabulary);
    if (order) return order;
  }
  const square = readPlace(rest, size, vocabulary);
  return typeof square === 'number' ? { verb, square } : square;
}

/** Reads the answer to a question, whose own two buttons count too. Null if it is neither. */
export function readAnswer(
  line: string,
  buttons: { readonly yes: string; readonly no: string },
  vocabulary: Vocabulary,
): boolean | null {
  if (isTooLong(line)) return null;
  const words = withoutPlease(wordsOf(line), vocabulary);
  if (isOneOf([buttons.yes, ...vocabulary.yes], words)) return true;
  return isOneOf([buttons.no, ...vocabulary.no, ...vocabulary.close], words) ? false : null;
}
