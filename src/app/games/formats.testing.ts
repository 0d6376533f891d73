import { Format } from '../core/format';
import { PLAYS_FORMAT } from '../engine/play-log/plays-format';
import { dailiesFormat, freeGameFormat, savedListFormat } from '../engine/saved-game';
import { OptionSet, settingsFormat } from '../preferences/option-set';
import { PREFERENCES } from '../preferences/preferences';
import { BATTLESHIP } from './battleship/game';
import { MAIL_FORMAT } from './battleship/versus/by-link/format';
import { BATTLE_FORMAT } from './battleship/versus/game';
import { SONAR } from './sonar/game';
import { LESSONS_FORMAT as SONAR_LESSONS } from './sonar/learn/format';
import { TURN_RED } from './turn-red/game';
import { LESSONS_FORMAT as TURN_RED_LESSONS } from './turn-red/learn/format';

export const OPTION_SETS: OptionSet[] = [
  PREFERENCES,
  TURN_RED.options,
  BATTLESHIP.options,
  SONAR.options,
];

/** Every part of a backup, in its order. */
export const FORMATS: Format<unknown>[] = [
  settingsFormat(OPTION_SETS),
  dailiesFormat(TURN_RED),
  freeGameFormat(TURN_RED),
  savedListFormat(TURN_RED, 'levels'),
  TURN_RED_LESSONS,
  dailiesFormat(BATTLESHIP),
  freeGameFormat(BATTLESHIP),
  BATTLE_FORMAT,
  MAIL_FORMAT,
  dailiesFormat(SONAR),
  freeGameFormat(SONAR),
  SONAR_LESSONS,
  PLAYS_FORMAT,
];
