import { drawnBoard } from './boards.testing';
import { animateMove, START_AFTER_MS } from './motion';

describe('the motion of a move', () => {
  beforeEach(() => jasmine.clock().install());
  afterEach(() => jasmine.clock().uninstall());

  /** Gives a function that lists the squares in motion. */
  function move(from: string, to: string) {
    const before = drawnBoard(from);
    const cells = before.squares.map(() => document.createElement('div'));
    const spies = cells.map((cell) => spyOn(cell, 'animate'));
    animateMove(before, { ...drawnBoard(to), motion: 'turn' }, (square) => cells[square]);
    return () => spies.flatMap((spy, square) => (spy.calls.any() ? [square] : []));
  }

  it("turns the changed squares after the move's frame, and asks for no frame before that", () => {
    const requestFrame = spyOn(window, 'requestAnimationFrame');
    const moving = move('##. #..', '... ...');
    expect(moving()).toEqual([]);
    jasmine.clock().tick(START_AFTER_MS);
    expect(moving()).toEqual([0, 1, 3]);
    expect(requestFrame).not.toHaveBeenCalled();
  });

  it('leaves a new board still', () => {
    const moving = move('##### #####', '..... .....');
    jasmine.clock().tick(START_AFTER_MS);
    expect(moving()).toEqual([]);
  });

  it('leaves every square still under reduced motion', () => {
    spyOn(window, 'matchMedia').and.returnValue({ matches: true } as MediaQueryList);
    const moving = move('##. #..', '... ...');
    jasmine.clock().tick(START_AFTER_MS);
    expect(moving()).toEqual([]);
  });
});
