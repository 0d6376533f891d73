import { Words } from '../../../core/language';
import { capital, count } from '../../../core/words';

/** A player is 1 or 2, and a ship is one of Battleship's names. A shot is told as "F7, miss." */
const english = {
  enemyWaters: 'Enemy waters',
  yourFleet: 'Your fleet',
  enemyFleet: 'Enemy fleet',
  states: { hit: 'hit', miss: 'miss', empty: 'empty', ship: 'ship', held: 'held' },
  struck: (ship: string) => `${ship}, hit`,
  unfound: (ship: string) => `${ship}, not found`,

  opponent: 'Opponent',
  apart: 'Ships may not touch',
  commands: {
    random: { label: 'Random fleet', purpose: 'Places every ship again.' },
    turn: {
      label: 'Turn ship',
      purpose: 'Turns the ship that you hold, or the one at the cursor.',
    },
    start: { label: 'Start battle', purpose: 'Goes on with your fleet as it stands.' },
    putBack: { label: 'Put back', purpose: 'Returns the ship that you hold to where it was.' },
    startOver: { label: 'Start over', purpose: 'Drops both fleets, after asking.' },
    giveUp: { label: 'Give up', purpose: 'Ends the battle as a loss, after asking.' },
    rematch: { label: 'Rematch', purpose: 'Sets up another battle against the same opponent.' },
  },
  giveUpQuestion: {
    title: 'Give up this battle?',
    text: 'It will count as a loss.',
    no: 'Keep playing',
    yes: 'Give up',
  },
  startOverQuestion: {
    title: 'Start over?',
    text: 'Both fleets will be placed anew.',
    no: 'Keep playing',
    yes: 'Start over',
  },

  place: 'Place your fleet',
  playerPlaces: (player: number) => `Player ${player}, place your fleet`,
  howToPlace: 'Drag a ship, or choose it and then its new place. Turn ship turns it.',
  berth: (ship: string, bow: string, stern: string, isDown: boolean) =>
    `${capital(ship)}, ${bow} to ${stern}, ${isDown ? 'down' : 'across'}.`,
  pickedUp: 'Picked up.',
  putDown: 'Placed.',
  putBack: 'Put back.',
  overlaps: (ship: string) => `It cannot go here: it overlaps the ${ship}.`,
  touches: (ship: string) => `It cannot go here: it touches the ${ship}.`,
  atEdge: 'It cannot go off the board.',
  noShip: 'There is no ship here to pick up.',
  noShipToTurn: 'Pick up a ship first, or move to one.',
  spreadOut: 'Ships that touched were moved.',
  randomFleet: 'Fleet placed at random.',

  passTo: (player: number) => `Pass the device to Player ${player}`,
  lookAway: (player: number) =>
    `Both fleets are hidden. Go on when only Player ${player} can see and hear.`,
  ready: 'Ready',
  thenReady: 'Then choose Ready.',
  turnOf: (player: number) => `Player ${player}’s turn`,

  against: (opponent: string) => `Battle against ${opponent}`,
  fireFirst: 'You fire first, at Enemy waters.',
  rules: (apart: boolean) =>
    `Take turns, and sink the whole enemy fleet first. ${apart ? 'No two ships touch.' : 'Ships may touch.'}`,
  counters: { sunk: 'Sunk', lost: 'Lost' },
  enemyFires: (shot: string) => `Enemy fires at ${shot}`,
  enemyFired: (shot: string) => `Enemy fired at ${shot}`,
  playerFired: (player: number, shot: string) => `Player ${player} fired at ${shot}`,
  alreadyFired: 'Already fired at. It is still your turn.',
  enemyIsAiming: 'It is the enemy’s turn.',
  enemyFailed: 'The enemy cannot take its turn right now. The battle is waiting.',
  score: (shots: number) => count(shots, 'shot'),
  left: (theirs: number, yours: number) =>
    `Ships afloat: ${theirs} of the enemy’s, ${yours} of yours.`,
  damagedShip: (ship: string, hits: number) => `${ship} with ${count(hits, 'hit')}`,
  fleets: (theirs: string, yours: string) => `Enemy afloat: ${theirs}. Yours afloat: ${yours}.`,

  youWon: 'You won',
  youLost: 'You lost',
  playerWon: (player: number) => `Player ${player} won`,
  youGaveUp: 'You gave up.',
  playerGaveUp: (player: number) => `Player ${player} gave up.`,
  took: (shots: number) => `It took ${count(shots, 'shot')}.`,
  /** Each ship follows, as `berth` tells it. */
  stillAfloat: 'Still afloat:',

  help: {
    rules:
      'Each side hides a fleet. You take turns, one shot each, and you fire first. A shot is water or a hit, and a ship is named only when it sinks. Sink the whole enemy fleet to win.',
    placing:
      'Drag a ship, or choose it and then its new place. With keys, Enter picks a ship up, the arrow keys move it, T turns it, Enter puts it down and Escape puts it back.',
    grids:
      'In the battle, O moves between Enemy waters and Your fleet. The questions work on both.',
    memory:
      'The computer never sees your fleet. Hard remembers where you put ships in past battles on this device, and Clear statistics makes it forget.',
    twoPlayers:
      'Two players share this device. A hand-over screen hides both fleets between turns.',
  },
};

declare module '../../../core/language' {
  interface Translation {
    versus: typeof english;
  }
}

export const VERSUS_WORDS = new Words('versus', english);
