import frozen from '../../../e2e/samples/storage-v2.json';
import { unwrap, wrap } from '../core/format';
import { isPlay } from '../engine/play-log/play';
import { keyOf } from '../engine/play-log/play-database.service';
import { FORMATS } from './formats.testing';

describe('what version 2 stored', () => {
  for (const [key, text] of Object.entries(frozen.localStorage)) {
    it(`opens whole under ${key}`, () => {
      const [format] = FORMATS.filter((format) => `gridplay.${format.key}` === key);
      const reading = unwrap(format, JSON.parse(text));
      if (reading === 'newer') return fail('It was taken for a newer version.');
      expect(reading.faults).toEqual([]);
      expect(wrap(format, reading.value)).toEqual(JSON.parse(text));
    });
  }

  it('has plays that can be read, each under its own key', () => {
    const { plays } = frozen.indexedDB;
    expect(Object.values(plays).filter(isPlay).map(keyOf)).toEqual(Object.keys(plays));
  });
});
