import fc from 'fast-check';
import { expectAlways } from '../core/seeded.testing';
import { resolve, settingsFormat } from '../preferences/option-set';
import { OPTION_SETS } from './formats.testing';

const DEFAULT_SETTINGS = resolve(OPTION_SETS, {});

function read(data: unknown) {
  const faults: string[] = [];
  const chosen = settingsFormat(OPTION_SETS).read(data, faults, 1);
  return { settings: resolve(OPTION_SETS, chosen), faults };
}

describe('stored settings', () => {
  it('keep the good values and default the bad ones', () => {
    expect(
      read({ goalColor: '#00aa00', rows: 5, columns: 33, squareSize: '60', panel: { x: 2, y: 0 } }),
    ).toEqual({
      settings: { ...DEFAULT_SETTINGS, goalColor: '#00aa00', rows: 5 },
      faults: ['squareSize', 'panel', 'columns'],
    });
  });

  it('take a missing value as its default, with no fault', () => {
    expect(read({})).toEqual({ settings: DEFAULT_SETTINGS, faults: [] });
  });

  it('mend values that do not go together', () => {
    expect(read({ rows: 2, columns: 2, shuffleMoves: 50 }).settings['shuffleMoves']).toBe(4);
    expect(read({ goalColor: '#111111', otherColor: '#111111' }).settings['otherColor']).toBe(
      DEFAULT_SETTINGS['otherColor'],
    );
  });

  it('keep a side above 12 or below 3 with Classic only', () => {
    const sides = (rules: string) => {
      const { rows, columns, shuffleMoves } = resolve(OPTION_SETS, {
        rules,
        rows: 32,
        columns: 2,
        shuffleMoves: 64,
      });
      return [rows, columns, shuffleMoves];
    };
    expect([sides('classic'), sides('wrap')]).toEqual([
      [32, 2, 64],
      [12, 3, 36],
    ]);
  });

  it('give way with the third color, and no fault, to a color chosen before there was one', () => {
    const goalColor = DEFAULT_SETTINGS['thirdColor'];
    const { settings, faults } = read({ goalColor });
    expect([settings['goalColor'], faults]).toEqual([goalColor, []]);
    expect([goalColor, settings['otherColor']]).not.toContain(settings['thirdColor']);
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
