import { levelAfter } from './level-keys';
import { LEVELS, pathOf } from './levels';

describe('a key in a level list that is 7 wide', () => {
  for (const [from, key, to] of [
    ['classic/1', 'ArrowUp', 'classic/1'],
    ['classic/3', 'ArrowDown', 'classic/10'],
    ['classic/56', 'ArrowDown', 'classic/60'],
    ['classic/57', 'ArrowDown', 'wrap/1'],
    ['wrap/2', 'ArrowUp', 'classic/58'],
    ['wrap/7', 'ArrowUp', 'classic/60'],
    ['wrap/1', 'ArrowLeft', 'classic/60'],
    ['wrap/9', 'PageUp', 'wrap/1'],
    ['wrap/1', 'PageUp', 'classic/1'],
    ['three/4', 'PageDown', 'three/30'],
    ['three/30', 'ArrowDown', 'three/30'],
  ]) {
    it(`goes from ${from} to ${to} on ${key}`, () => {
      const [level] = LEVELS.filter((level) => pathOf(level) === `levels/${from}`);
      expect(pathOf(levelAfter(key, level, 7) ?? level)).toBe(`levels/${to}`);
    });
  }
});
