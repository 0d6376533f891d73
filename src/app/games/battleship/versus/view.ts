import { Paint } from '../../../board/board';
import { range, Square, squareCount } from '../../../board/geometry';
import { Language } from '../../../core/language';
import { Aids } from '../../../engine/game';
import { GameBoard, GameSquare } from '../../../engine/game-board';
import { COVERED, WATER } from '../chart';
import { joinsAt, SEA, watersOf } from '../view';
import { BATTLESHIP_WORDS } from '../words';
import { Battle, other } from './battle';
import { besideHits } from './beside-hits';
import { objectionTo, putDown } from './placing';
import { shipsIn } from './reports';
import { HIT, noSightings, Sightings } from './sightings';
import { arrangementIn, Now, Versus } from './types';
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

/** The shared view draws all that is covered, water or sunk. It has no hit without a name. */
function enemyWaters(
  seen: Sightings,
  { sea: { size }, end, enemyFleet }: Battle,
  aids: Aids<Versus>,
  language: Language,
): GameBoard {
  const words = VERSUS_WORDS.in(language);
  const ships = shipsIn(seen, language);
  const squares = seen.squares.map((found) => (found === HIT ? WATER : found));
  const promising = end ? [] : besideHits(seen);
  const waters = watersOf(
    { size, squares, ships, promising, isOver: !!end },
    end ? {} : aids,
    language,
  );
  const views = waters.squares.map((view, square): GameSquare => {
    const isHit = seen.squares[square] === HIT;
    const ship = enemyFleet.findIndex((hull) => hull.includes(square));
    if (ship >= 0 && !ships[ship].isSunk) {
      const state = (isHit ? words.struck : words.unfound)(ships[ship].name);
      const joins = joinsAt(size, square, (at) => enemyFleet[ship].includes(at));
      return { ...(isHit ? STRUCK : UNFOUND), state, joins, needsWork: false, matters: true };
    }
    return isHit ? { ...view, ...STRUCK, state: words.states.hit, flat: false, leads: true } : view;
  });
  const last = seen.shots.at(-1);
  if (last !== undefined) views[last] = { ...views[last], mark: views[last].mark + CORNERS };
  return { ...waters, squares: views, name: words.enemyWaters };
}

function ownFleet(now: Now, language: Language): GameBoard {
  const words = VERSUS_WORDS.in(language);
  const { sea, seen, side, stage } = now.state;
  const { fleet, held } = arrangementIn(now);
  const incoming = seen[other(side)];
  const ships = shipsIn(incoming, language);
  const hulls = held ? putDown(held, fleet) : fleet;
  const isBlocked = held && objectionTo(sea, held, fleet);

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
      joins: joinsAt(sea.size, square, (at) => hulls[ship].includes(at)),
      movable: stage === 'placing',
      needsWork: square === hulls[ship][0],
      matters: true,
    };
    const { name: state, isSunk } = ships[ship];
    if (isSunk) return { ...part, ...WRECK, state: BATTLESHIP_WORDS.in(language).sunk(state) };
    if (isShot) return { ...part, ...STRUCK, state: words.struck(state), leads: true };
    return ship === held?.ship
      ? { ...part, ...(isBlocked ? BLOCKED : LIFTED), state, note: words.states.held }
      : { ...part, ...STEEL, state };
  };

  return {
    size: sea.size,
    squares: range(squareCount(sea.size)).map(viewOf),
    name: words.yourFleet,
    workState: words.states.ship,
    plainState: words.states.empty,
    backdrop: SEA.color,
    motion: stage === 'placing' ? undefined : 'splash',
  };
}

export function boardsOf(now: Now, aids: Aids<Versus>, language: Language): GameBoard[] {
  const { stage, sea, seen, side } = now.state;
  if (stage === 'placing') return [ownFleet(now, language)];
  if (stage === 'handover') return [enemyWaters(noSightings(sea), now.state, {}, language)];
  return [enemyWaters(seen[side], now.state, aids, language), ownFleet(now, language)];
}
