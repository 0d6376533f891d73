import fc from 'fast-check';
import frozen from '../../../e2e/samples/backup-v1.json';
import battles from '../../../e2e/samples/battles-v3.json';
import frozen2 from '../../../e2e/samples/backup-v2.json';
import { squareCount } from '../board/geometry';
import { ENGLISH } from '../core/language';
import { anySeed, expectAlways, isValueOrNamedError, same } from '../core/seeded.testing';
import { begin, undo } from '../engine/progress';
import { playAll } from '../engine/progress.testing';
import { dailiesFormat, freeGameFormat } from '../engine/saved-game';
import { readBackup, writeBackup } from '../features/backup/backup-file';
import { BATTLESHIP } from './battleship/game';
import { FORMATS } from './formats.testing';
import { TURN_RED } from './turn-red/game';
import { anyDeal } from './turn-red/positions.testing';

const [won, daily, classic] = frozen.parts.statistics.data;
const NO_AIDS = { hint: null, showing: false };
const REWRITTEN = {
  kind: 'gridplay-backup',
  version: 2,
  parts: {
    settings: frozen.parts.settings,
    'turn-red': {
      version: 2,
      data: {
        id: '2026-12-25',
        daily: '2026-12-25',
        puzzle: { size: '5x5', board: '60867b8' },
        played: 2,
        moves: [0, 7, 24],
        hints: 1,
        revealed: false,
        ...NO_AIDS,
      },
    },
    battleship: {
      version: 2,
      data: {
        id: 'exh1o4kiwmn9',
        daily: null,
        puzzle: { seed: '12345', fleet: 'classic' },
        played: 4,
        moves: [0, 44, 45, 99],
        hints: 0,
        revealed: true,
        ...NO_AIDS,
      },
    },
    statistics: {
      version: 2,
      data: [
        { ...won, way: 'free', rules: 'classic', order: 0 },
        { ...daily, way: 'daily', rules: 'classic', order: 1 },
        { ...classic, way: 'free', rules: 'classic', order: 2 },
      ],
    },
  },
};

const TEXT = JSON.stringify(frozen);
const utf8 = (text: string) => new TextEncoder().encode(text);
const utf16 = (text: string, littleEndian: boolean) =>
  new Uint8Array(
    [...text]
      .map((character) => character.charCodeAt(0))
      .flatMap((code) => (littleEndian ? [code & 255, code >> 8] : [code >> 8, code & 255])),
  );
const read = (bytes: Uint8Array) => readBackup(bytes, FORMATS);

function rewritten(bytes: Uint8Array) {
  const backup = read(bytes);
  return 'error' in backup ? backup.error(ENGLISH) : JSON.parse(writeBackup(backup.value));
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
    it(`of version 1 opens whole ${form}`, () => expect(rewritten(bytes)).toEqual(REWRITTEN));
  }

  it('of version 2 opens whole', () => {
    expect(rewritten(utf8(JSON.stringify(frozen2)))).toEqual({
      ...frozen2,
      parts: {
        ...frozen2.parts,
        'battleship.versus': JSON.parse(battles['under way against Hard']),
      },
    });
  });

  for (const [text, fault] of [
    ['', 'empty'],
    [TEXT.slice(0, -20), 'not valid JSON'],
    ['{"name":"gridplay"}', 'not a Gridplay backup'],
    [TEXT.replace('"version":1', '"version":3'), 'newer version'],
    [
      TEXT.replace('"battleship":{"version":1', '"battleship":{"version":3'),
      'from a newer version',
    ],
    [TEXT.replace('"turn-red":', '"chess":'), 'does not know: “chess”'],
    [TEXT.replace('"rows":6', '"rows":60'), 'settings, this is missing or not valid: rows'],
    [TEXT.replace('[0,7,24]', '[0,7,25]'), 'TurnRed game, this is missing or not valid: moves'],
    [
      TEXT.replace('[0,44,45,99]', '[0,44,44]'),
      'Battleship game, this is missing or not valid: moves',
    ],
    [
      TEXT.replace('"result":1', '"result":-1'),
      'statistics, this is missing or not valid: entry 1',
    ],
  ]) {
    it(`is refused with "${fault}"`, () => expect(rewritten(utf8(text))).toContain(fault));
  }

  it('round-trips both games', () => {
    const DATE = '2026-01-31';
    const saved = (progress) => ({ ...progress, step: undefined });
    const puzzle = fc.record(
      { fleet: fc.constantFrom('mini', 'classic'), seed: anySeed },
      { noNullPrototype: true },
    );
    expectAlways(
      fc.tuple(anyDeal, puzzle, fc.uniqueArray(fc.nat(15), { minLength: 1 })),
      ([deal, fleet, squares]) => {
        const moves = squares.map((square) => square % squareCount(deal.size));
        const played = playAll(TURN_RED, begin(TURN_RED, deal, 'a'), moves);
        const turnRed = saved({
          ...played,
          ...undo(TURN_RED, played),
          hint: moves[0],
          showing: true,
        });
        const battleship = saved(playAll(BATTLESHIP, begin(BATTLESHIP, fleet, DATE), squares));
        const parts = [
          { format: freeGameFormat(TURN_RED), value: turnRed },
          { format: dailiesFormat(BATTLESHIP), value: [{ ...battleship, daily: DATE }] },
          { format: freeGameFormat(BATTLESHIP), value: battleship },
        ];
        return same(read(utf8(writeBackup(parts))), { value: parts });
      },
    );
  });

  it('gives a value or a named error for any bytes', () => {
    expectAlways(fc.uint8Array(), (bytes) => isValueOrNamedError(read(bytes)), 1000);
  });

  for (const [backup, values, runs] of [
    [frozen, 80, 2000],
    [frozen2, 200, 300],
  ] as const) {
    it(`of version ${backup.version} gives a value or a named error with any one value replaced`, () => {
      expectAlways(
        fc.tuple(fc.nat(values), fc.jsonValue()),
        ([target, junk]) => {
          let seen = 0;
          return isValueOrNamedError(
            read(utf8(JSON.stringify(backup, (_, value) => (seen++ === target ? junk : value)))),
          );
        },
        runs,
      );
    });
  }
});
