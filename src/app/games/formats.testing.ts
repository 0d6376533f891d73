import { Format } from '../core/format';
import { PLAYS_FORMAT } from '../engine/play-log/plays-format';
import { dailiesFormat, freeGameFormat } from '../engine/saved-game';
import { OptionSet, settingsFormat } from '../preferences/option-set';
import { PREFERENCES } from '../preferences/preferences';
import { BATTLESHIP } from './battleship/game';
import { TURN_RED } from './turn-red/game';

export const OPTION_SETS: OptionSet[] = [PREFERENCES, TURN_RED.options, BATTLESHIP.options];

/** Every part of a backup, in its order. */
export const FORMATS: Format<unknown>[] = [
  settingsFormat(OPTION_SETS),
  ...[TURN_RED, BATTLESHIP].flatMap((game) => [dailiesFormat(game), freeGameFormat(game)]),
  PLAYS_FORMAT,
];
