import { ENGLISH } from '../core/language';
import { namesIn } from '../preferences/option-set';
import { PREFERENCES } from '../preferences/preferences';
import { GAMES } from './games';

describe('the list of games', () => {
  for (const { path, title, load } of GAMES) {
    it(`has the path and the title of ${path}`, async () => {
      const { game } = (await load()).default;
      expect([game.key, game.words(ENGLISH).title]).toEqual([path, title(ENGLISH)]);
    });

    it(`deals ${path} from options of its own`, async () => {
      const { game } = (await load()).default;
      expect(namesIn(game.options)).toEqual(jasmine.arrayContaining(game.dealOptions));
    });
  }

  it('uses no option name twice, since all are stored side by side', async () => {
    const sets = await Promise.all(
      GAMES.map(async ({ load }) => (await load()).default.game.options),
    );
    const names = [PREFERENCES, ...sets].flatMap(namesIn);
    expect(names).toEqual([...new Set(names)]);
  });
});
