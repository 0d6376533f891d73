import fc from 'fast-check';
import { squareCount } from '../../core/grid';
import { newAttempt } from '../../engine/progress';
import { expectAlways } from '../../core/seeded.testing';
import { anyDeal, board, picture, square } from './positions.testing';
import { samePosition } from './rules';
import { begin, carryOver, isInProgress, play, redo, restart, undo } from './state';

describe('TurnRed history', () => {
  const start = begin(board('##. #.# .##'), newAttempt());
  const anyGame = fc
    .tuple(anyDeal, fc.array(fc.nat(), { maxLength: 30 }))
    .map(([deal, moves]) =>
      moves.map((move) => move % squareCount(deal.size)).reduce(play, begin(deal, newAttempt())),
    );

  it('gives the start when every move is undone', () => {
    expectAlways(anyGame, (game) => {
      const undone = game.moves.reduce(undo, game);
      return undone.played === 0 && samePosition(undone.position, game.start);
    });
  });

  it('redoes every move after a restart', () => {
    expectAlways(anyGame, (game) =>
      samePosition(game.moves.reduce(redo, restart(game)).position, game.position),
    );
  });

  it('forgets the undone moves at a new one', () => {
    const state = play(undo(play(play(start, square('A1')), square('B2'))), square('C3'));
    expect(state.moves).toEqual([square('A1'), square('C3')]);
    expect(picture(state.position)).toBe('... ... ...');
  });

  it('is in progress from the first move until the win', () => {
    const moved = play(start, square('A1'));
    expect([start, moved, play(moved, square('C3'))].map(isInProgress)).toEqual([
      false,
      true,
      false,
    ]);
  });

  it('carries a solution over a right move, a wrong move and an undo', () => {
    const [a1, b2, c3] = ['A1', 'B2', 'C3'].map((name) => square(name));
    expect(carryOver([a1, c3], play(start, a1))).toEqual([c3]);
    expect(carryOver([a1, c3], play(start, b2))).toEqual([a1, c3, b2]);
    expect(carryOver([c3], undo(play(start, a1)))).toEqual([c3, a1]);
    expect(carryOver([b2], start)).toBeNull();
  });
});
