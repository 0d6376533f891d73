import fc from 'fast-check';
import frozen from '../../../e2e/samples/backup-v1.json';
import { readBackup, writeBackup } from '../features/backup/backup-file';
import { squareCount } from '../core/grid';
import { newAttempt } from '../engine/progress';
import { anySeed, expectAlways, isValueOrNamedError } from '../core/seeded.testing';
import { SETTINGS_FORMAT } from '../preferences/preferences';
import { PLAYS_FORMAT } from '../engine/play-log/play';
import { SAVED_GAME as BATTLESHIP } from './battleship/saved-game';
import { stateAfter } from './battleship/state';
import { anyDeal } from './turn-red/positions.testing';
import { SAVED_GAME as TURN_RED } from './turn-red/saved-game';
import { begin, play, undo } from './turn-red/state';

const TEXT = JSON.stringify(frozen);
const utf8 = (text: string) => new TextEncoder().encode(text);
const utf16 = (text: string, littleEndian: boolean) =>
  new Uint8Array(
    [...text]
      .map((character) => character.charCodeAt(0))
      .flatMap((code) => (littleEndian ? [code & 255, code >> 8] : [code >> 8, code & 255])),
  );
const read = (bytes: Uint8Array) =>
  readBackup(bytes, [SETTINGS_FORMAT, TURN_RED, BATTLESHIP, PLAYS_FORMAT]);

function rewritten(bytes: Uint8Array) {
  const backup = read(bytes);
  return 'error' in backup ? backup.error : JSON.parse(writeBackup(backup.value));
}

describe('a backup', () => {
  const reordered = JSON.stringify(frozen, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );

  for (const [form, bytes] of Object.entries({
    'as it was written': utf8(TEXT),
    'with a byte order mark and CRLF': utf8(
      `\ufeff${JSON.stringify(frozen, null, 2).replaceAll('\n', '\r\n')}`,
    ),
    'in UTF-16 LE': utf16(`\ufeff${TEXT}`, true),
    'in UTF-16 BE': utf16(`\ufeff${TEXT}`, false),
    'in UTF-16 with no byte order mark': utf16(TEXT, true),
    'with its keys reordered': utf8(reordered),
  })) {
    it(`of version 1 opens whole ${form}`, () => expect(rewritten(bytes)).toEqual(frozen));
  }

  for (const [text, fault] of [
    ['', 'empty'],
    [TEXT.slice(0, -20), 'not valid JSON'],
    ['{"name":"gridplay"}', 'not a Gridplay backup'],
    [TEXT.replace('"version":1', '"version":2'), 'newer version'],
    [
      TEXT.replace('"battleship":{"version":1', '"battleship":{"version":2'),
      'from a newer version',
    ],
    [TEXT.replace('"turn-red":', '"chess":'), 'does not know: “chess”'],
    [TEXT.replace('"rows":6', '"rows":60'), 'settings, this is missing or not valid: rows'],
    [TEXT.replace('[0,7,24]', '[0,7,25]'), 'TurnRed game, this is missing or not valid: moves'],
    [
      TEXT.replace('[0,44,45,99]', '[0,44,44]'),
      'Battleship game, this is missing or not valid: clicks',
    ],
    [
      TEXT.replace('"result":1', '"result":-1'),
      'statistics, this is missing or not valid: entry 1',
    ],
  ]) {
    it(`is refused with "${fault}"`, () => expect(rewritten(utf8(text))).toContain(fault));
  }

  it('round-trips both games', () => {
    const puzzle = fc.record(
      { fleet: fc.constantFrom('mini', 'classic'), seed: anySeed },
      { noNullPrototype: true },
    );
    expectAlways(
      fc.tuple(anyDeal, puzzle, fc.uniqueArray(fc.nat(15), { minLength: 1 })),
      ([deal, fleet, squares]) => {
        const moves = squares.map((square) => square % squareCount(deal.size));
        const parts = [
          { format: TURN_RED, value: undo(moves.reduce(play, begin(deal, newAttempt()))) },
          { format: BATTLESHIP, value: stateAfter(fleet, newAttempt('2026-01-31'), squares) },
        ];
        return JSON.stringify(read(utf8(writeBackup(parts)))) === JSON.stringify({ value: parts });
      },
    );
  });

  it('gives a value or a named error for any bytes', () => {
    expectAlways(fc.uint8Array(), (bytes) => isValueOrNamedError(read(bytes)), 1000);
  });

  it('gives a value or a named error with any one value replaced', () => {
    expectAlways(
      fc.tuple(fc.nat(80), fc.jsonValue()),
      ([target, junk]) => {
        let seen = 0;
        return isValueOrNamedError(
          read(utf8(JSON.stringify(frozen, (_, value) => (seen++ === target ? junk : value)))),
        );
      },
      2000,
    );
  });
});
