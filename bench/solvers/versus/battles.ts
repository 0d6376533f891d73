import { range } from '../../../src/app/board/geometry';
import { seededRandom } from '../../../src/app/core/random';
import { Layout } from '../../../src/app/games/battleship/rules';
import { randomLayout } from '../../../src/app/games/battleship/versus/layouts';
import {
  classicSea,
  shotsToSink,
} from '../../../src/app/games/battleship/versus/opponent/battles.testing';
import { Level, nextShot } from '../../../src/app/games/battleship/versus/opponent/opponent';
import { FULL_RUN_FLEETS } from '../classic';
import { report, reportAgainst } from '../report';
import { densestSquare } from './density';

export const seedsTo = (last: number): number[] => range(last).map((index) => index + 1);

export const randomFleets = (count: number, apart: boolean): Layout[] =>
  seedsTo(count).map((seed) => randomLayout(classicSea(apart), seededRandom(seed)));

/** The shooter's seed is not the fleet's, so that their numbers have nothing in common. */
export const shotsBy = (
  level: Level,
  game: number,
  layout: Layout,
  apart: boolean,
  habits: readonly Layout[] = [],
): number =>
  shotsToSink(
    (seen) => nextShot({ level, seed: FULL_RUN_FLEETS + game, seen, habits }),
    layout,
    classicSea(apart),
  ).length;

export const shotsByDensity = (layout: Layout, apart: boolean): number =>
  shotsToSink(densestSquare, layout, classicSea(apart)).length;

export const minus = (a: readonly number[], b: readonly number[]): number[] =>
  a.map((value, index) => value - b[index]);

/** One rule about touching, and how its figures are reported. */
export interface Run {
  readonly fleets: number;
  readonly apart: boolean;
  readonly judge: typeof reportAgainst;
}

/** The targets are for a full run in which ships may touch. */
export const runOf = (fleets: number, apart: boolean): Run => ({
  fleets,
  apart,
  judge: apart || fleets < FULL_RUN_FLEETS ? report : reportAgainst,
});
