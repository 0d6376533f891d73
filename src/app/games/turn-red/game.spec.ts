import fc from 'fast-check';
import { squareCount } from '../../board/geometry';
import { expectAlways, same } from '../../core/seeded.testing';
import * as history from '../../engine/progress';
import { playAll } from '../../engine/progress.testing';
import { TURN_RED } from './game';
import { anyRulesDeal, board, square } from './positions.testing';
import { press, unpressAll } from './rules';
import { TurnRed } from './types';

const [undo, redo] = [history.undo, history.redo].map(
  (step) => (progress: history.Progress<TurnRed>) => step(TURN_RED, progress) ?? progress,
);
const restart = (progress: history.Progress<TurnRed>) => history.replay(TURN_RED, progress, 0);
const play = (progress: history.Progress<TurnRed>, ...places: string[]) =>
  playAll(
    TURN_RED,
    progress,
    places.map((place) => square(place)),
  );

describe('TurnRed history', () => {
  const start = history.begin(TURN_RED, board('##. #.# .##'), 'a');
  const anyGame = fc
    .tuple(anyRulesDeal, fc.array(fc.nat(), { maxLength: 30 }))
    .map(([deal, moves]) =>
      playAll(
        TURN_RED,
        history.begin(TURN_RED, deal, 'a'),
        moves.map((move) => move % squareCount(deal.size)),
      ),
    );

  it('gives the start when every move is undone', () => {
    expectAlways(anyGame, (game) => {
      const undone = game.moves.reduce(undo, game);
      return undone.played === 0 && same(undone.state, game.puzzle);
    });
  });

  it('redoes every move after a restart', () => {
    expectAlways(anyGame, (game) => same(game.moves.reduce(redo, restart(game)).state, game.state));
  });

  it('forgets the undone moves at a new one', () => {
    const { moves, state } = play(undo(play(start, 'A1', 'B2')), 'C3');
    expect(moves).toEqual([square('A1'), square('C3')]);
    expect(state).toEqual(board('... ... ...'));
  });

  it('is unfinished from the first move until the win, also after a restart', () => {
    const moved = play(start, 'A1');
    expect(
      [start, moved, restart(moved), play(moved, 'C3')].map((game) => history.isUnfinished(game)),
    ).toEqual([false, true, true, false]);
  });
});

describe('a TurnRed solution on the board', () => {
  const [a1, b2, c3] = ['A1', 'B2', 'C3'].map((name) => square(name));

  const carry = (solution, from, at, fresh, step = press) =>
    TURN_RED.carryOver?.(solution, { from, move: at, to: step(from, at) }, fresh);
  const unpress = (position, at) => unpressAll(position, [at]);
  const start = board('##. #.# .##');

  it('is carried over a right move, a wrong move and an undo', () => {
    expect(carry([a1, c3], start, a1, null)).toEqual([c3]);
    expect(carry([a1, c3], start, b2, null)).toEqual([a1, b2, c3]);
    expect(carry([c3], board('... ..# .##'), a1, null, unpress)).toEqual([a1, c3]);
  });

  it('gives way only to a shorter one', () => {
    expect(carry([a1, c3], start, a1, [b2])).toEqual([c3]);
    expect(carry([a1, c3], start, b2, [b2])).toEqual([b2]);
  });

  it('counts in threes with three colors', () => {
    const from = board('22. 2.. ...', 'three');
    expect(carry([a1, a1], from, a1, null)).toEqual([a1]);
    expect(carry([a1, a1], from, b2, null)).toEqual([a1, a1, b2, b2]);
    expect(carry([a1, a1], from, b2, null, unpress)).toEqual([a1, a1, b2]);
  });
});
