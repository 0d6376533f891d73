import { range } from '../../../src/app/board/geometry';
import { seededRandom } from '../../../src/app/core/random';
import { randomLayout } from '../../../src/app/games/battleship/versus/layouts';
import { adviseShot } from '../../../src/app/games/battleship/versus/opponent/advice';
import {
  classicSea,
  layoutWithin,
  oddSightings,
  shotsToSink,
} from '../../../src/app/games/battleship/versus/opponent/battles.testing';
import { nextShot } from '../../../src/app/games/battleship/versus/opponent/opponent';
import { placeFleet } from '../../../src/app/games/battleship/versus/opponent/place-fleet';
import { Sightings } from '../../../src/app/games/battleship/versus/sightings';
import { median, timed } from '../measure';
import { inMilliseconds, report, reportAgainst, reportHintTime } from '../report';
import { seedsTo } from './battles';

const BATTLES = 10;
const ODD_POSITIONS = 200;
const MOST_HABITS = 20;
const REPLY_MILLISECONDS = 150;

/** Every turn of some battles, then aimless shots at crowded fleets, which are the hardest to read. */
function positions(apart: boolean): Sightings[] {
  const found: Sightings[] = [];
  for (const seed of seedsTo(BATTLES)) {
    const noting = (seen: Sightings) => {
      found.push(seen);
      return nextShot({ level: 'hard', seed, seen, habits: [] });
    };
    shotsToSink(noting, placeFleet('easy', seed, classicSea(apart)), classicSea(apart));
  }
  const random = seededRandom(1);
  const isCrowded = (row: number, column: number) => Math.max(row, column) < (apart ? 8 : 5);
  return found.concat(
    range(ODD_POSITIONS).map(() =>
      oddSightings(random, layoutWithin(random, classicSea(apart), isCrowded), classicSea(apart)),
    ),
  );
}

export function measureReplies(apart: boolean): void {
  const random = seededRandom(1);
  const habits = range(MOST_HABITS).map(() => randomLayout(classicSea(apart), random));
  const all = positions(apart);
  const replies = all.map(
    (seen) => timed(() => nextShot({ level: 'hard', seed: 1, seen, habits })).milliseconds,
  );
  report(`Hard's reply, median of ${all.length}`, inMilliseconds(median(replies)));
  // The first reply on a sea also builds the tables of its habits.
  const [first, ...later] = replies;
  for (const [name, time] of Object.entries({ first, 'slowest later': Math.max(...later) })) {
    const isMet = time <= REPLY_MILLISECONDS;
    reportAgainst(`Hard's reply, ${name}`, inMilliseconds(time), `${REPLY_MILLISECONDS} ms`, isMet);
  }

  const hints = all.map((seen) => timed(() => adviseShot(seen)).milliseconds);
  report('Hint with odds, median', inMilliseconds(median(hints)));
  reportHintTime('Hint with odds, slowest', Math.max(...hints));

  const placings = seedsTo(ODD_POSITIONS).map(
    (seed) => timed(() => placeFleet('hard', seed, classicSea(apart))).milliseconds,
  );
  report("Placing Hard's fleet, median", inMilliseconds(median(placings)));
}
