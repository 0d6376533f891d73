import { columnOf, range, rowOf, Square } from '../../../board/geometry';
import { Language, Translation } from '../../../core/language';
import { sizeCode } from '../../../core/sizes';
import { columnName } from '../../../core/square-names';
import { sentences } from '../../../core/words';
import { colored, named, Sight, twiced } from '../coach/naming';
import { Variant } from '../method/clearing';
import { Method } from '../method/cures';
import { methodsOf, mixesOf } from '../method/methods';
import { boardPicture, Picture, pressesPicture } from '../mini/picture';
import { colorNames } from '../narration';
import { RULE_SETS, Solution, solvedPosition, tally } from '../rules';
import { TURN_RED_WORDS } from '../words';
import { NOTES_WORDS } from './words';

/** Past this many quiet patterns, only those that the rest are mixed from are listed. */
const MOST_PATTERNS = 15;

interface Entry {
  /** The first leads to the second. */
  readonly pictures: readonly Picture[];
  readonly text: string;
}

interface Section {
  readonly heading: string;
  readonly text: string;
  readonly entries: readonly Entry[];
}

export interface Notes {
  readonly title: string;
  readonly method: readonly string[];
  readonly sections: readonly Section[];
}

/** One part of a finished board, with all that it takes to write about it. */
interface Subject extends Sight {
  readonly method: Method;
  readonly language: Language;
  readonly words: Translation['notes'];
}

const leftoversOf = ({ squares, clearers }: Method) =>
  squares.filter((square) => !clearers.has(square));

const drawPresses = ({ state }: Subject, presses: Solution, squares: readonly Square[]) =>
  pressesPicture(state.size, tally(state, presses), squares);

/** Where those squares go around a corner or skip rows, the rest shows where they are. */
function framed({ state, method }: Subject, squares: readonly Square[]): readonly Square[] {
  const [first, last] = [squares[0], squares[squares.length - 1]].map((at) =>
    rowOf(state.size, at),
  );
  return method.squares.filter(
    (at) => rowOf(state.size, at) >= first && rowOf(state.size, at) <= last,
  );
}

/** What clearing has left, as a picture and in words. */
function describeLeft(subject: Subject, steps: readonly number[]) {
  const { settings, method, language } = subject;
  const state = { ...subject.state, steps };
  const squares = leftoversOf(method).filter((square) => steps[square]);
  return {
    picture: boardPicture(state, settings, framed(subject, leftoversOf(method))),
    names: named(subject, squares, language),
    colors: colored({ state, settings }, squares, language),
  };
}

function cures(subject: Subject): Section {
  const { state, settings, method, language, words } = subject;
  const entry = (left: string, presses: Solution, ...pictures: Picture[]): Entry => ({
    pictures: [...pictures, drawPresses(subject, presses, framed(subject, method.openers))],
    text: words.cure(left, named(subject, presses, language)),
  });
  if (method.table) {
    const entries = method.table.map(({ left, presses }) => {
      const { colors, picture } = describeLeft(subject, left);
      return entry(colors, presses, picture);
    });
    return { heading: words.cures, text: entries.length > 0 ? '' : words.noCures, entries };
  }
  const byKeys = state.rules === 'three' ? words.byKeysOfThree : words.byKeys;
  return {
    heading: words.cures,
    text: byKeys(colorNames(settings, language)),
    entries: [...method.keys].map(([key, cure]) => entry(named(subject, [key], language)[0], cure)),
  };
}

function effects(subject: Subject): Section {
  const { state, settings, method, language, words } = subject;
  const entries = [...method.effects].map(([opener, steps]): Entry => {
    const [press] = named(subject, [opener], language);
    const { picture, names, colors } = describeLeft(subject, steps);
    const change =
      state.rules === 'three'
        ? words.turns(press, colors, colorNames(settings, language)[0])
        : words.flips(press, names);
    return {
      pictures: [drawPresses(subject, [opener], framed(subject, method.openers)), picture],
      text: names.length > 0 ? change : words.changesNothing(press),
    };
  });
  return { heading: words.effects, text: words.effectsText(words.openers[state.rules]), entries };
}

/** Rows that are alike are said together, which is shorter to hear than a list of squares. */
function byRows({ state: { size }, settings, language, words }: Subject, pattern: Solution) {
  const rows = range(size.rows).map((row) =>
    pattern
      .filter((square) => rowOf(size, square) === row)
      .map((square) => columnName(columnOf(size, square), settings.letters))
      .join(),
  );
  return [...new Set(rows)].filter(Boolean).map((columns) => {
    const alike = rows.flatMap((other, row) => (other === columns ? `${row + 1}` : []));
    return words.rows(alike, twiced(columns.split(','), language));
  });
}

function quiet(subject: Subject): Section {
  const { state, method, words } = subject;
  const all = RULE_SETS[state.rules].colors ** method.quiet.length - 1;
  const isLong = all > MOST_PATTERNS;
  const use =
    state.rules === 'three' ? words.quietTextOfThree : words.quietText(words.openers[state.rules]);
  return {
    heading: words.quiet,
    text: all > 0 ? sentences(use, isLong && words.mixes(all)) : words.noQuiet,
    entries: (isLong ? method.quiet : mixesOf(state, method.quiet)).map((pattern) => ({
      pictures: [drawPresses(subject, pattern, method.squares)],
      text: sentences(words.presses(pattern.length), ...byRows(subject, pattern)),
    })),
  };
}

/** It is given no position, so it can give none away. */
export function notesFor(
  { rules, size }: Variant,
  settings: Sight['settings'],
  language: Language,
): Notes {
  const words = NOTES_WORDS.in(language);
  const state = solvedPosition(size, rules);
  const subjects = methodsOf(state).map((method) => ({ state, settings, method, language, words }));
  const sections = [cures, effects, quiet].flatMap((write) => {
    const written = subjects.map(write);
    return written.map(({ heading, text, entries }, half) => ({
      heading:
        written.length > 1
          ? words.inHalf(heading, named(subjects[0], [half], language)[0])
          : heading,
      text: text === written[half - 1]?.text && entries.length > 0 ? '' : text,
      entries,
    }));
  });
  return {
    title: words.title(`${TURN_RED_WORDS.in(language).ruleTitles[rules]} ${sizeCode(size)}`),
    method: [words.method(colorNames(settings, language))[rules], words.onePass],
    sections,
  };
}
