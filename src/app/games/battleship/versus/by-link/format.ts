import { isDate } from '../../../../core/calendar';
import { Format, isBoolean, isList, isOneOf, isRecord, isText } from '../../../../core/format';
import { Progress } from '../../../../engine/progress';
import { BATTLE_FORMAT } from '../game';
import { Versus } from '../types';
import { Correspondence, ROLES } from './correspondence';
import { readLink, writeLink } from './link';
import { LINK_WORDS } from './words';

export interface Mail {
  /** Oldest first. */
  readonly battles: readonly Correspondence[];
  /** A challenge that is being set up, apart from the battle with the computer. */
  readonly draft: Progress<Versus> | null;
}

/** A game is kept as that battle is: a list of one, or here of none. */
const writeGame = (game: Progress<Versus> | null) => BATTLE_FORMAT.write(game ? [game] : []);

const readGame = (data: unknown, faults: string[], version: number) =>
  BATTLE_FORMAT.read(data, faults, version).at(0) ?? null;

function readBattle(data: unknown, faults: string[], version: number): Correspondence | null {
  if (!isRecord(data)) return null;
  const { role, link, day, isSent } = data;
  if (!isOneOf(...ROLES)(role) || !isText(link) || !isDate(day) || !isBoolean(isSent)) return null;
  const [opened, game] = [readLink(link), readGame(data['game'], faults, version)];
  if ('fault' in opened) return null;
  const { letter } = opened;
  const isOwnChallenge = role === 'challenger' && letter.kind === 'challenge';
  return isOwnChallenge === !game ? { role, letter, day, isSent, game } : null;
}

export const MAIL_FORMAT: Format<Mail> = {
  key: 'battleship.links',
  version: BATTLE_FORMAT.version,
  label: LINK_WORDS.phrase((words) => words.stored),
  empty: { battles: [], draft: null },
  write: ({ battles, draft }) => ({
    battles: battles.map(({ role, letter, day, isSent, game }) => ({
      ...{ role, link: writeLink(letter), day, isSent },
      game: writeGame(game),
    })),
    draft: writeGame(draft),
  }),
  read(data, faults, version) {
    const { battles, draft } = isRecord(data) ? data : {};
    if (!isList(battles)) faults.push('battles');
    const readOrNote = (each: unknown, index: number) => {
      const battle = readBattle(each, faults, version);
      if (!battle) faults.push(`${index + 1}`);
      return battle ?? [];
    };
    return {
      battles: (isList(battles) ? battles : []).flatMap(readOrNote),
      draft: readGame(draft, faults, version),
    };
  },
};

/** All that Versus stores. */
export const FORMATS = [BATTLE_FORMAT, MAIL_FORMAT];
