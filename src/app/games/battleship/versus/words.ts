import { Square } from '../../../core/grid';
import { LetterStyle, squareName } from '../../../core/square-names';
import { count, sentences } from '../../../core/words';
import { GameWords, Scene } from '../../../engine/game';
import { hintsUsed } from '../../../engine/words';
import { COVERED, WATER } from '../chart';
import { Options } from '../options';
import type { Advice } from '../solver/coach';
import { OPPONENT_NAMES, SHIP_NAMES, WORDS as SOLO } from '../words';
import { Battle, GIVE_UP, lastShooter, other, PROCEED, Side } from './battle';
import { headingOf, Objection } from './placing';
import { HIT, isSunk, SHIPS, Sightings, SIZE } from './sightings';

type Now = Scene<Options, Battle>;

export const ENEMY_WATERS = 'Enemy waters';
export const YOUR_FLEET = 'Your fleet';
export const ENEMY_FLEET = 'Enemy fleet';
export const HIT_STATE = 'hit';
export const MISS_STATE = 'miss';
export const EMPTY_STATE = 'empty';
export const SHIP_STATE = 'ship';
export const LIKELY = 'likely';
export const HELD_NOTE = 'held';
export const shipName = (ship: number) => SHIP_NAMES.classic[ship];
export const struck = (ship: number) => `${shipName(ship)}, hit`;
export const sunk = (ship: number) => `${shipName(ship)}, sunk`;
export const unfound = (ship: number) => `${shipName(ship)}, not found`;

export const OPPONENT = 'Opponent';
export const APART = 'Ships may not touch';
export const READY = 'Ready';
export const RETRY = 'Retry';
export const COMMANDS = {
  random: { label: 'Random fleet', purpose: 'Places every ship again.' },
  turn: { label: 'Turn ship', purpose: 'Turns the ship that you hold, or the one at the cursor.' },
  start: { label: 'Start battle', purpose: 'Goes on with your fleet as it stands.' },
  putBack: { label: 'Put back', purpose: 'Returns the ship that you hold to where it was.' },
  startOver: { label: 'Start over', purpose: 'Drops both fleets, after asking.' },
  giveUp: { label: 'Give up', purpose: 'Ends the battle as a loss, after asking.' },
  rematch: { label: 'Rematch', purpose: 'Sets up another battle against the same opponent.' },
};

export const GIVE_UP_QUESTION = {
  title: 'Give up this battle?',
  text: 'It will count as a loss.',
  no: 'Keep playing',
  yes: 'Give up',
};
export const START_OVER_QUESTION = {
  title: 'Start over?',
  text: 'Both fleets will be placed anew.',
  no: 'Keep playing',
  yes: 'Start over',
};

export const DAMAGED = 'The saved battle is damaged.';
export const ENEMY_FAILED = 'The enemy cannot take its turn right now. The battle is waiting.';
export const NO_SHIP = 'There is no ship here to pick up.';
export const NO_SHIP_TO_TURN = 'Pick up a ship first, or move to one.';
export const PICKED_UP = 'Picked up.';
export const PUT_DOWN = 'Placed.';
export const PUT_BACK = 'Put back.';
export const AT_EDGE = 'It cannot go off the board.';
export const SPREAD_OUT = 'Ships that touched were moved.';
export const RANDOM_FLEET = 'Fleet placed at random.';

const capital = (text: string) => text[0].toUpperCase() + text.slice(1);
const playerName = (side: Side) => `Player ${side + 1}`;

/** "Cruiser, C3 to C5, down." */
export function berth(ship: number, hull: readonly Square[], letters: LetterStyle): string {
  const [bow, stern] = [0, hull.length - 1].map((at) => squareName(SIZE, hull[at], letters));
  return `${capital(shipName(ship))}, ${bow} to ${stern}, ${headingOf(hull)}.`;
}

export const objection = ({ kind, ship }: Objection) =>
  kind === 'overlaps'
    ? `It cannot go here: it overlaps the ${shipName(ship)}.`
    : `It cannot go here: it touches the ${shipName(ship)}.`;

export function heading({ stage, side, opponent }: Battle): string {
  if (opponent !== 'two') {
    return stage === 'placing'
      ? 'Place your fleet'
      : `Battle against ${OPPONENT_NAMES.get(opponent)}`;
  }
  if (stage === 'placing') return `${playerName(side)}, place your fleet`;
  return stage === 'aiming' ? `${playerName(side)}’s turn` : 'Two players';
}

export const passTo = (side: Side) => `Pass the device to ${playerName(side)}`;
export const lookAway = (side: Side) =>
  `Both fleets are hidden. Go on when only ${playerName(side)} can see and hear.`;

function found({ squares }: Sightings, square: Square, water: string): string {
  if (squares[square] === WATER) return water;
  return squares[square] === HIT ? HIT_STATE : sunk(squares[square]);
}

const shotAt = (seen: Sightings, square: Square, letters: LetterStyle, water = 'water') =>
  `${squareName(SIZE, square, letters)}, ${found(seen, square, water)}.`;

const lastShot = (seen: Sightings, letters: LetterStyle, water?: string) =>
  shotAt(seen, seen.shots[seen.shots.length - 1], letters, water);

/** The latest shot, as its shooter hears it. */
export const latestShot = (battle: Battle, letters: LetterStyle) =>
  lastShot(battle.seen[lastShooter(battle)], letters);

/** "B2, hit. Enemy fires at F7, miss." */
function turn({ state, settings: { letters } }: Now): string {
  if (state.opponent === 'two' || lastShooter(state) === 0) return latestShot(state, letters);
  const [own, reply] = state.seen;
  return `${lastShot(own, letters)} Enemy fires at ${lastShot(reply, letters, MISS_STATE)}`;
}

function lastIncoming({ state: { seen, side, opponent }, settings }: Now): string | false {
  const enemy = opponent === 'two' ? playerName(other(side)) : 'Enemy';
  const incoming = seen[other(side)];
  return (
    incoming.shots.length > 0 &&
    `${enemy} fired at ${lastShot(incoming, settings.letters, MISS_STATE)}`
  );
}

const afloat = (seen: Sightings) => SHIPS.flatMap((_, ship) => (isSunk(seen, ship) ? [] : ship));

const left = ({ state: { seen, side } }: Now) =>
  `Ships afloat: ${afloat(seen[side]).length} of the enemy’s, ${afloat(seen[other(side)]).length} of yours.`;

function bothFleets({ state: { seen, side, fleet } }: Now): string {
  const incoming = seen[other(side)];
  const theirs = afloat(seen[side]).map((ship) => `${shipName(ship)} ${SHIPS[ship].length}`);
  const yours = afloat(incoming).map((ship) => {
    const hits = fleet[ship].filter((square) => incoming.squares[square] !== COVERED).length;
    return hits > 0 ? `${shipName(ship)} with ${count(hits, 'hit')}` : shipName(ship);
  });
  return `Enemy afloat: ${theirs.join(', ') || 'none'}. Yours afloat: ${yours.join(', ') || 'none'}.`;
}

const score = (shots: number) => count(shots, 'shot');

function youWon({ state: { end, opponent } }: Now): string {
  if (opponent === 'two') return `${playerName(end?.winner ?? 0)} won`;
  return end?.winner === 0 ? 'You won' : 'You lost';
}

function verdict({ state: { end, opponent, seen, side }, hints, revealed }: Now): string {
  if (!end) return '';
  const loser = opponent === 'two' ? playerName(side) : 'You';
  return sentences(
    end.gaveUp ? `${loser} gave up.` : `It took ${score(seen[end.winner].shots.length)}.`,
    hints > 0 && hintsUsed(hints),
    revealed && 'The odds were shown.',
  );
}

/** The ships that the loser did not sink. With two players, the winner may be looking at its own. */
function neverFound({
  state: { end, seen, side, fleet, opponent },
  settings,
}: Now): string | false {
  if (!end || (end.winner === side && opponent !== 'two')) return false;
  const hulls = end.winner === side ? fleet : end.enemyFleet;
  const ships = afloat(seen[other(end.winner)]);
  return `Still afloat: ${ships.map((ship) => berth(ship, hulls[ship], settings.letters)).join(' ')}`;
}

const ending = (now: Now) => sentences(`${youWon(now)}.`, verdict(now), neverFound(now));

function status(now: Now): string {
  const { stage, side, fleet, held, seen } = now.state;
  const { letters } = now.settings;
  if (stage === 'handover') return `${passTo(side)}.`;
  if (stage === 'over') return ending(now);
  if (stage === 'placing') {
    const ships = fleet.map((hull, ship) =>
      ship === held?.ship
        ? `${berth(ship, held.hull, letters)} ${PICKED_UP}`
        : berth(ship, hull, letters),
    );
    return ships.join(' ');
  }
  return sentences(
    `${score(seen[side].shots.length)}.`,
    bothFleets(now),
    stage === 'waiting' ? 'The enemy is about to fire.' : lastIncoming(now),
  );
}

function moved(now: Now, move: number): string {
  const { stage, side, opponent } = now.state;
  if (stage === 'waiting') return '';
  if (stage === 'handover') return sentences(move !== PROCEED && turn(now), `${passTo(side)}.`);
  if (opponent === 'two') return sentences(`${heading(now.state)}.`, lastIncoming(now));
  if (move === PROCEED) return `${heading(now.state)}. You fire first, at Enemy waters.`;
  return sentences(turn(now), now.settings.announcements === 'full' && left(now));
}

const HOW_TO_PLACE = 'Drag a ship, or choose it and then its new place. Turn ship turns it.';

function rules({ state: { stage, seen } }: Now): string {
  if (stage === 'placing') return HOW_TO_PLACE;
  const touching = seen[0].apart ? 'No two ships touch.' : 'Ships may touch.';
  return stage === 'handover' ? '' : `Take turns, and sink all five ships first. ${touching}`;
}

export const WORDS: GameWords<Options, Battle, Advice> = {
  ...SOLO,
  newGame: COMMANDS.rematch.label,
  rulesInPlay: undefined,
  rules,
  help: () => [
    'Each side hides five ships. You take turns, one shot each, and you fire first. A shot is water or a hit, and a ship is named only when it sinks. Sink the whole enemy fleet to win.',
    `${HOW_TO_PLACE} With keys, Enter picks a ship up, the arrow keys move it, T turns it, Enter puts it down and Escape puts it back.`,
    'In the battle, O moves between Enemy waters and Your fleet. The questions work on both.',
    'The computer never sees your fleet. Hard remembers where you put ships in past battles on this device, and Clear statistics makes it forget.',
    'Two players share this device. A hand-over screen hides both fleets between turns.',
  ],
  counters: ({ state: { isUnderWay, stage, seen, side } }) =>
    isUnderWay && stage !== 'handover'
      ? [
          { label: 'Shots', value: seen[side].shots.length },
          { label: 'Sunk', value: SHIPS.length - afloat(seen[side]).length },
          { label: 'Lost', value: SHIPS.length - afloat(seen[other(side)]).length },
        ]
      : [],
  left,
  youWon,
  score,
  verdict,
  status,
  moved,
  refused: ({ state: { seen, side }, settings }, square) =>
    `${shotAt(seen[side], square, settings.letters)} Already fired at. It is still your turn.`,
  won: (now, move) => sentences(move !== GIVE_UP && turn(now), ending(now)),
  hint: (now, advice) => SOLO.hint({ ...now, state: { fleet: 'classic', squares: [] } }, advice),
};
