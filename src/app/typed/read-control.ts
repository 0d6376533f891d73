import { isOneOf, takePhrase, wordsOf } from './phrases';
import { Vocabulary, withoutPlease } from './read-line';

/** A control on the page, as the reader of lines knows it. */
export interface Labeled {
  readonly label: string;
  /** The name of the group that it is in, if any. It tells two controls with one label apart. */
  readonly group: string;
  /** What may follow its label: any text, a number, or one of a list. */
  readonly takes?: 'text' | 'number' | readonly string[];
}

export type Choice<Control> =
  | { readonly control: Control; readonly value?: string }
  | { readonly control: Control; readonly badValue: string }
  | { readonly rivals: readonly Control[] };

/** A long label goes by its first part too: "Level 2, 3x3, par 1". */
export const shortened = (label: string): string => label.split(/\s?[,:.](?:\s|$)/)[0];

export const fullNameOf = ({ group, label }: Labeled): string =>
  `${shortened(group)} ${label}`.trim();

/** "Level two." and "level 2" are the same. */
function plain(text: string, vocabulary: Vocabulary): string {
  const spelled = vocabulary.numbers.map((names, value) => [`${value}`, names] as const);
  const words: string[] = [];
  for (let left = withoutPlease(wordsOf(text), vocabulary); left.length > 0;) {
    const number = takePhrase(spelled, left);
    words.push(number?.meaning ?? left[0]);
    left = number?.rest ?? left.slice(1);
  }
  return words.join(' ');
}

const namesOf = (control: Labeled) =>
  [control.label, fullNameOf(control)].flatMap((name) => [name, shortened(name)]);

function valueFor(takes: Labeled['takes'], text: string, vocabulary: Vocabulary) {
  if (takes === 'text') return text;
  const wanted = plain(text, vocabulary);
  if (takes === 'number') return /^\d+$/.test(wanted) ? wanted : undefined;
  return takes?.find((option) => plain(option, vocabulary) === wanted);
}

/** "Click" or "please click on", which may come before a label. */
function isVerb(text: string, vocabulary: Vocabulary): boolean {
  const { play, choose, fillers } = vocabulary;
  const verb = takePhrase(
    [['verb', [...play, ...choose]]],
    withoutPlease(wordsOf(text), vocabulary),
  );
  return !!verb?.rest.every((word) => isOneOf(fillers, [word]));
}

/** Finds the control that a line names, with any value for it. Undefined if it names none. */
export function readControl<Control extends Labeled>(
  line: string,
  controls: readonly Control[],
  vocabulary: Vocabulary,
): Choice<Control> | undefined {
  const named = controls.map((control) => ({
    control,
    names: namesOf(control).map((name) => plain(name, vocabulary)),
  }));
  const parts = line.trim().split(/\s+/);
  const starts = [...parts.keys()].filter(
    (at) => at === 0 || isVerb(parts.slice(0, at).join(' '), vocabulary),
  );
  // A label may itself begin with a verb, or end with a number, so the longest is tried first.
  for (const start of starts) {
    for (let end = parts.length; end > start; end--) {
      const name = plain(parts.slice(start, end).join(' '), vocabulary);
      const rest = parts.slice(end).join(' ');
      const hasValue = rest !== '' && !isOneOf(vocabulary.please, wordsOf(rest));
      const alike = named.filter(
        ({ control, names }) => names.includes(name) && (control.takes || !hasValue),
      );
      // "Goal color" is that field, though "Goal color: Hue" goes by the same first part.
      const exact = alike.filter(({ names }) => [names[0], names[2]].includes(name));
      const found = (exact.length > 0 ? exact : alike).map(({ control }) => control);
      if (!name || found.length === 0) continue;
      // One action can have two buttons, as Rematch has.
      if (new Set(found.map(fullNameOf)).size > 1) return { rivals: found };
      const [control] = found;
      if (!hasValue) return { control };
      const value = valueFor(control.takes, rest, vocabulary);
      return value === undefined ? { control, badValue: rest } : { control, value };
    }
  }
  return undefined;
}
