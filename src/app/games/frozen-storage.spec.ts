import battles from '../../../e2e/samples/battles-v3.json';
import lessons from '../../../e2e/samples/lessons-v1.json';
import links from '../../../e2e/samples/link-battles-v3.json';
import sonar from '../../../e2e/samples/sonar-v1.json';
import more from '../../../e2e/samples/storage-v2-more.json';
import frozen from '../../../e2e/samples/storage-v2.json';
import { unwrap, wrap } from '../core/format';
import { isPlay, keyOf } from '../engine/play-log/play';
import { FORMATS } from './formats.testing';

const BATTLE = 'gridplay.battleship.versus';
/** What is rewritten in a later version. All else is written back as it was. */
const UPGRADED = new Map([
  [frozen.localStorage[BATTLE], battles['under way against Hard']],
  [more.localStorage[BATTLE], battles['with a ship in hand']],
]);

describe('what earlier releases stored', () => {
  const entries = [frozen, more, sonar, links, lessons].flatMap(({ localStorage }) =>
    Object.entries(localStorage),
  );
  for (const text of Object.values(battles)) entries.push([BATTLE, text]);
  for (const [index, [key, text]] of entries.entries()) {
    it(`opens whole under ${key}, sample ${index + 1}`, () => {
      const [format] = FORMATS.filter((format) => `gridplay.${format.key}` === key);
      const reading = unwrap(format, JSON.parse(text));
      if (reading === 'newer') return fail('It was taken for a newer version.');
      expect(reading.faults).toEqual([]);
      expect(wrap(format, reading.value)).toEqual(JSON.parse(UPGRADED.get(text) ?? text));
    });
  }

  it('has plays that can be read, each under its own key', () => {
    const { plays } = frozen.indexedDB;
    expect(Object.values(plays).filter(isPlay).map(keyOf)).toEqual(Object.keys(plays));
  });
});
