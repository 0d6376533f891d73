import fc from 'fast-check';
import { expectAlways } from '../core/seeded.testing';
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from '../preferences/preferences';

function read(data: unknown) {
  const faults: string[] = [];
  return { settings: SETTINGS_FORMAT.read(data, faults), faults };
}

describe('stored settings', () => {
  it('keep the good values and default the bad ones', () => {
    expect(
      read({ goalColor: '#00aa00', rows: 5, columns: 33, squareSize: '60', panel: { x: 2, y: 0 } }),
    ).toEqual({
      settings: { ...DEFAULT_SETTINGS, goalColor: '#00aa00', rows: 5 },
      faults: ['squareSize', 'columns', 'panel'],
    });
  });

  it('take a missing value as its default, with no fault', () => {
    expect(read({})).toEqual({ settings: DEFAULT_SETTINGS, faults: [] });
  });

  it('mend values that do not go together', () => {
    expect(read({ rows: 2, columns: 2, shuffleMoves: 50 }).settings.shuffleMoves).toBe(4);
    expect(read({ goalColor: '#111111', otherColor: '#111111' }).settings.otherColor).toBe(
      DEFAULT_SETTINGS.otherColor,
    );
  });

  it('are valid after one reading, whatever was stored', () => {
    const junk = fc.dictionary(
      fc.constantFrom(...Object.keys(DEFAULT_SETTINGS)),
      fc.oneof(fc.jsonValue(), fc.nat(40)),
    );
    expectAlways(
      fc.oneof(junk, fc.jsonValue()),
      (data) => read(read(data).settings).faults.length === 0,
    );
  });
});
