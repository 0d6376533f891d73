import { Words } from '../../../core/language';
import { capital, count, list } from '../../../core/words';

const volley = (results: string, shots: number) =>
  shots === 1 ? `at ${results}` : `${shots} shots: ${results}`;

/**
 * A player is a name, or else what `player` gives. A ship is one of Battleship's names. Results are
 * whole sentences, each of squares and what they found: "B2 and C7, hit. F7, miss."
 */
const english = {
  enemyWaters: 'Enemy waters',
  yourFleet: 'Your fleet',
  enemyFleet: 'Enemy fleet',
  watersOf: (player: string) => `${player}’s waters`,
  fleetOf: (player: string) => `${player}’s fleet`,
  list,
  states: { hit: 'hit', miss: 'miss', empty: 'empty', ship: 'ship', held: 'held', aimed: 'aimed' },
  struck: (ship: string) => `${ship}, hit`,
  unfound: (ship: string) => `${ship}, not found`,

  opponent: 'Opponent',
  player: (number: number) => `Player ${number}`,
  yourName: 'Your name',
  nameTooLong: (most: number) => `A name can have at most ${most} characters.`,
  /** The other labels are Battleship's, since Statistics shows them. */
  houseRules: {
    title: 'House rules',
    sea: 'Sea',
    turns: 'Turns',
    spacing: 'Spacing',
    oneShot: 'One shot',
    notes: {
      classic: '10 by 10, five ships',
      small: '6 by 6, three ships',
      one: 'Then the turn passes',
      again: 'Until you miss',
      salvo: 'A shot for each of your ships afloat',
      apart: 'Not even at a corner',
    },
    done: 'Done',
  },
  commands: {
    random: { label: 'Random fleet', purpose: 'Places every ship again.' },
    turn: {
      label: 'Turn ship',
      purpose: 'Turns the ship that you hold, or the one at the cursor.',
    },
    start: { label: 'Start battle', purpose: 'Goes on with your fleet as it stands.' },
    putBack: { label: 'Put back', purpose: 'Returns the ship that you hold to where it was.' },
    startOver: { label: 'Start over', purpose: 'Drops both fleets, after asking.' },
    fireSalvo: { label: 'Fire salvo', purpose: 'Fires at all the squares that you have aimed at.' },
    giveUp: { label: 'Give up', purpose: 'Ends the battle as a loss, after asking.' },
    rematch: { label: 'Rematch', purpose: 'Sets up another battle against the same opponent.' },
  },
  giveUpQuestion: {
    title: 'Give up this battle?',
    text: 'It will count as a loss.',
    no: 'Keep playing',
    yes: 'Give up',
  },
  /** The question's text between two players, where it is given the one whose turn it is. */
  lossFor: (player: string) => `It will count as a loss for ${player}.`,
  startOverQuestion: {
    title: 'Start over?',
    text: 'Both fleets will be placed anew.',
    no: 'Keep playing',
    yes: 'Start over',
  },

  place: 'Place your fleet',
  playerPlaces: (player: string) => `${player}, place your fleet`,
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
  /** What may be typed before a square. The first alone picks the ship up. */
  placeShip: (ship: string) =>
    ['place', 'put', 'move', ''].flatMap((verb) =>
      ['', 'the', 'my'].flatMap((the) => ['', 'to'].map((to) => `${verb} ${the} ${ship} ${to}`)),
    ),
  headings: {
    row: ['across', 'a cross', 'horizontal', 'horizontally', 'going across'],
    column: ['down', 'vertical', 'vertically', 'going down'],
  },
  /** The `berth` of each ship that was moved follows. */
  madeWay: 'Moved out of its way:',

  passTo: (player: string) => `Pass the device to ${player}`,
  lookAway: (player: string) =>
    `Both fleets are hidden. Go on when only ${player} can see and hear.`,
  ready: 'Ready',
  thenReady: 'Then choose Ready.',
  turnOf: (player: string) => `${player}’s turn`,
  /** Each is given the player whose sea is to be fired at. */
  fireAt: (player: string) => `Fire at ${player}’s waters.`,
  notAtOwn: (player: string) => `Fire at the other sea, ${player}’s waters.`,
  notAtYours: 'This is your own fleet. Fire at Enemy waters.',
  isOver: 'The battle is over.',

  against: (opponent: string) => `Battle against ${opponent}`,
  fireFirst: 'You fire first, at Enemy waters.',
  rules: {
    one: 'Take turns, and sink the whole enemy fleet first.',
    again: 'Sink the whole enemy fleet first. A hit fires again.',
    salvo: 'Aim one shot for each of your ships afloat, then choose Fire salvo.',
  },
  spacing: (apart: boolean): string => (apart ? 'No two ships touch.' : 'Ships may touch.'),
  counters: { sunk: 'Sunk', lost: 'Lost' },

  /** These four follow the squares and a comma, as "hit" and "miss" do. */
  theirsSunk: (ship: string) => `the enemy’s ${ship} is sunk`,
  playersSunk: (player: string, ship: string) => `${player}’s ${ship} is sunk`,
  yoursHit: (ship: string) => `your ${ship} is hit`,
  yoursSunk: (ship: string) => `your ${ship} is sunk`,
  enemyFires: (results: string, shots: number) => `Enemy fires ${volley(results, shots)}`,
  enemyFired: (results: string, shots: number) => `Enemy fired ${volley(results, shots)}`,
  playerFired: (player: string, results: string, shots: number) =>
    `${player} fired ${volley(results, shots)}`,
  fireAgain: 'Fire again.',
  firesAgain: (player: string) => `${player} fires again.`,

  aim: (shots: number) => `Aim ${count(shots, 'shot')}.`,
  aimedAt: (squares: string) => `Aimed at ${squares}.`,
  takenBack: (square: string) => `${square} taken back.`,
  aimTally: (aimed: number, due: number) => `${aimed} of ${due}.`,
  thenFire: 'Choose Fire salvo.',
  aimMore: (shots: number) => `Aim ${count(shots, 'more shot')} first.`,
  sides: ['You', 'Enemy'] as [string, string],
  /** For the eye. It is given one of the `sides`, or a player. */
  salvoInBrief: (who: string, hits: number, sunk: number) =>
    `${who}: ${count(hits, 'hit')}${sunk > 0 ? `, ${count(sunk, 'ship')} sunk` : ''}.`,
  salvoIsFull: 'Every shot is aimed. Choose Fire salvo, or an aimed square to take it back.',

  alreadyFired: 'Already fired at. It is still your turn.',
  enemyIsAiming: 'It is the enemy’s turn.',
  enemyFailed: 'The enemy cannot take its turn right now. The battle is waiting.',
  score: (shots: number) => count(shots, 'shot'),
  left: (theirs: number, yours: number) =>
    `Ships afloat: ${theirs} of the enemy’s, ${yours} of yours.`,
  playersLeft: (player: string, ships: number, other: string, others: number) =>
    `Ships afloat: ${player} has ${ships}, ${other} has ${others}.`,
  playersFleet: (player: string, ships: string) => `${player} has afloat: ${ships}.`,
  /** The first two follow a ship's `berth`. */
  hitAt: (squares: string) => `Hit at ${squares}.`,
  sunk: 'Sunk.',
  missesAt: (squares: string) => `Miss: ${squares}.`,
  damagedShip: (ship: string, hits: number) => `${ship} with ${count(hits, 'hit')}`,
  fleets: (theirs: string, yours: string) => `Enemy afloat: ${theirs}. Yours afloat: ${yours}.`,

  youWon: 'You won',
  youLost: 'You lost',
  playerWon: (player: string) => `${player} won`,
  youGaveUp: 'You gave up.',
  playerGaveUp: (player: string) => `${player} gave up.`,
  took: (shots: number) => `It took ${count(shots, 'shot')}.`,
  /** Each ship follows, as `berth` tells it. */
  stillAfloat: 'Still afloat:',

  help: {
    rules:
      'Each side hides a fleet. You take turns, and against the computer you fire first. A shot is a miss or a hit, and an enemy ship is named only when it sinks. Sink the whole enemy fleet to win.',
    placing:
      'Drag a ship, or choose it and then its new place. With keys, Enter picks a ship up, the arrow keys move it, T turns it, Enter puts it down and Escape puts it back. Or type “place carrier at A1 across” in Go to square.',
    houseRules:
      'House rules, in the placing screen, sets the sea, the turns and whether ships may touch. With Hit fires again, you fire until you miss.',
    salvo:
      'With Salvo, you aim one shot for each of your ships afloat, and Fire salvo fires them together. Choose an aimed square again to take it back.',
    grids:
      'In the battle, O moves between Enemy waters and Your fleet. The questions work on both.',
    memory:
      'The computer never sees your fleet. Hard remembers where you put ships in past battles on this device, and Clear statistics makes it forget.',
    twoPlayers:
      'Two players share this device. Each places a fleet unseen, and may give a name. The battle is face up: both seas show only what has been found, and you fire at the first one. Rematch changes who fires first.',
  },
};

declare module '../../../core/language' {
  interface Translation {
    versus: typeof english;
  }
}

export const VERSUS_WORDS = new Words('versus', english);
