import { SENTENCE_END } from '../../address/destination';
import { Format, isBoolean, isList, isRecord, isText, isWhole } from '../../core/format';
import { Language } from '../../core/language';
import { PuzzleGame } from '../../engine/game';
import { Verdict } from '../../engine/report';
import { RESULT_WORDS } from './result-words';

/** A friend's result, from the link that they shared. */
export interface Rival {
  readonly result: number;
  readonly helped: boolean;
}

/** `link` is the puzzle's own, as Share gives it. */
export type KeptRival = Rival & { readonly link: string };

const PARAMETER = 'beat';

/** Where a game has no score, its result is itself the help. */
export const asRival = ({ result, score, scene }: Verdict): Rival => ({
  result: result ?? 0,
  helped: !!score && (scene.hints > 0 || scene.revealed),
});

export function inWords(game: PuzzleGame, { result, helped }: Rival, language: Language): string {
  const { helps, withHelp } = RESULT_WORDS.in(language);
  const score = game.words(language).score?.(result);
  return score && helped ? withHelp(score) : (score ?? helps(result));
}

export const withRival = (link: string, { result, helped }: Rival): string =>
  `${link}${link.includes('?') ? '&' : '?'}${PARAMETER}=${result}${helped ? 'h' : ''}`;

/** Undefined if the link has no result, and null if it has a bad one. */
export function rivalIn(
  query: Readonly<Record<string, string>>,
  least: number,
): Rival | null | undefined {
  const value = Object.entries(query).find(
    ([name]) => name.trim().toLowerCase() === PARAMETER,
  )?.[1];
  if (value === undefined) return undefined;
  const [, digits, help] = /^(\d{1,6})(h?)$/i.exec(value.replace(SENTENCE_END, '')) ?? [];
  return Number(digits) >= least ? { result: Number(digits), helped: help !== '' } : null;
}

const isKeptRival = (data: unknown): data is KeptRival =>
  isRecord(data) && isText(data['link']) && isWhole(0)(data['result']) && isBoolean(data['helped']);

/** The page looks for this key, to know whether to load any of this. */
export const RIVALS_FORMAT: Format<readonly KeptRival[]> = {
  key: 'to-beat',
  version: 1,
  label: RESULT_WORDS.phrase((words) => words.stored),
  empty: [],
  write: (rivals) => rivals,
  read(data, faults) {
    if (!isList(data) || !data.every(isKeptRival)) faults.push('data');
    return isList(data) ? data.filter(isKeptRival) : [];
  },
};
