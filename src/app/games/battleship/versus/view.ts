import { Paint } from '../../../board/board';
import { GameBoard, GameSquare } from '../../../engine/game-board';
import { DIRECTIONS, neighbor, range, Square, squareCount } from '../../../board/geometry';
import { Language } from '../../../core/language';
import { Aids } from '../../../engine/game';
import { COVERED, WATER } from '../chart';
import type { Advice } from '../solver/coach';
import { boardOf, SEA } from '../view';
import { BATTLESHIP_WORDS } from '../words';
import { Battle, other } from './battle';
import { besideHits } from './beside-hits';
import { objectionTo, putDown } from './placing';
import { CLASSIC_SEA } from './sea';
import { HIT, isSunk, noSightings, Sightings } from './sightings';
import { VERSUS_WORDS } from './words';

const CROSS = 'M7.5 7.5l9 9M16.5 7.5l-9 9';
const STEEL: Paint = { color: '#c9ced6', mark: 'M12 11a1 1 0 1 0 .1 0' };
const STRUCK: Paint = {
  color: '#ff8a3d',
  mark: 'M12 5v4M12 15v4M5 12h4M15 12h4M7 7l3 3M14 14l3 3M17 7l-3 3M10 14l-3 3',
};
const WRECK: Paint = { color: '#30343c', mark: CROSS };
const LIFTED: Paint = { color: '#ffd966', mark: STEEL.mark };
const UNFOUND: Paint = { color: '#ffffff', mark: STEEL.mark };
const BLOCKED: Paint = { color: '#d32f2f', mark: CROSS };
/** Light, so that it shows on a small board too. */
const MISS: Paint = { color: '#7db8ea', mark: SEA.mark };
const CORNERS = 'M2.5 6V2.5H6M18 2.5h3.5V6M21.5 18v3.5H18M6 21.5H2.5V18';

const joinsOf = (hull: readonly Square[], square: Square) =>
  DIRECTIONS.filter((side) => hull.includes(neighbor(CLASSIC_SEA.size, square, side) ?? -1)).join(
    ' ',
  );

/** Solo play draws all that is covered, water or sunk. It has no hit without a name. */
function enemyWaters(
  seen: Sightings,
  { end }: Battle,
  aids: Aids<Advice>,
  language: Language,
): GameBoard {
  const words = VERSUS_WORDS.in(language);
  const { ships, likely } = BATTLESHIP_WORDS.in(language);
  const { squares, shots } = seen;
  const chart = squares.map((found) => (found === HIT ? WATER : found));
  const solo = boardOf({ fleet: 'classic', squares: chart }, end ? {} : aids, language);
  const promising = besideHits(seen);
  const views = solo.squares.map((view, square): GameSquare => {
    const isHit = squares[square] === HIT;
    const ship = end?.enemyFleet.findIndex((hull) => hull.includes(square)) ?? -1;
    if (end && ship >= 0 && squares[square] !== ship) {
      const state = (isHit ? words.struck : words.unfound)(ships.classic[ship]);
      const joins = joinsOf(end.enemyFleet[ship], square);
      return { ...(isHit ? STRUCK : UNFOUND), state, joins, needsWork: false, matters: true };
    }
    if (isHit) return { ...view, ...STRUCK, state: words.states.hit, flat: false, leads: true };
    if (squares[square] !== COVERED) return view;
    if (end) return { ...view, needsWork: false };
    return { ...view, urgent: view.urgent || promising.includes(square) };
  });
  const last = shots.at(-1);
  if (last !== undefined) views[last] = { ...views[last], mark: views[last].mark + CORNERS };
  const workState = views.some(({ urgent }) => urgent) ? likely : solo.workState;
  return { ...solo, squares: views, workState, name: words.enemyWaters };
}

function ownFleet({ fleet, held, seen, side, stage }: Battle, language: Language): GameBoard {
  const words = VERSUS_WORDS.in(language);
  const { ships, sunk } = BATTLESHIP_WORDS.in(language);
  const incoming = seen[other(side)];
  const hulls = held ? putDown(held, fleet) : fleet;
  const isBlocked = held && objectionTo(incoming.sea, held, fleet);

  const viewOf = (square: Square): GameSquare => {
    const isShot = incoming.squares[square] !== COVERED;
    const ship = held?.hull.includes(square)
      ? held.ship
      : hulls.findIndex((hull) => hull.includes(square));
    const pointed = square === (held?.grip ?? incoming.shots.at(-1));
    if (ship < 0) {
      const paint = isShot ? MISS : { color: SEA.color, mark: 'M11.5 12h1' };
      const state = isShot ? words.states.miss : words.states.empty;
      const spent = !held;
      return { ...paint, state, pointed, spent, flat: true, needsWork: false, matters: isShot };
    }
    const part = {
      pointed,
      joins: joinsOf(hulls[ship], square),
      movable: stage === 'placing',
      needsWork: square === hulls[ship][0],
      matters: true,
    };
    const state = ships.classic[ship];
    if (isSunk(incoming, ship)) return { ...part, ...WRECK, state: sunk(state) };
    if (isShot) return { ...part, ...STRUCK, state: words.struck(state), leads: true };
    return ship === held?.ship
      ? { ...part, ...(isBlocked ? BLOCKED : LIFTED), state, note: words.states.held }
      : { ...part, ...STEEL, state };
  };

  return {
    size: CLASSIC_SEA.size,
    squares: range(squareCount(CLASSIC_SEA.size)).map(viewOf),
    name: words.yourFleet,
    workState: words.states.ship,
    plainState: words.states.empty,
    backdrop: SEA.color,
    motion: stage === 'placing' ? undefined : 'splash',
  };
}

export function boardsOf(battle: Battle, aids: Aids<Advice>, language: Language): GameBoard {
  if (battle.stage === 'placing') return ownFleet(battle, language);
  if (battle.stage === 'handover')
    return enemyWaters(noSightings(CLASSIC_SEA), battle, {}, language);
  return {
    ...enemyWaters(battle.seen[battle.side], battle, aids, language),
    second: ownFleet(battle, language),
  };
}
