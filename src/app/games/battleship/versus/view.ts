import { Drawing } from '../../../board/board';
import { range, Square, squareCount } from '../../../board/geometry';
import { WHITE } from '../../../board/ink';
import { Language } from '../../../core/language';
import { Aids } from '../../../engine/game';
import { GameBoard, GameSquare } from '../../../engine/game-board';
import { afloat, CROSS, FIRE, partOf, ShipArt } from '../../../sea/ships';
import { CORNERS, DEEP, MISS, SEA } from '../../../sea/water';
import { COVERED, WATER } from '../chart';
import { sunkLook, watersOf } from '../view';
import { BATTLESHIP_WORDS } from '../words';
import { Battle, other } from './battle';
import { besideHits } from './beside-hits';
import { objectionTo, putDown } from './placing';
import { shipsIn } from './reports';
import { HIT, noSightings, Sightings } from './sightings';
import { arrangementIn, Now, Versus } from './types';
import { VERSUS_WORDS } from './words';

const STRUCK = { color: '#8f1d14', mark: '', drawing: FIRE, motion: 'blast' } as const;
/** The squares under a ship that is held. */
const LIFTED = '#e3f3ff';
const BLOCKED = '#c62828';
const NO_ROOM: Drawing = [
  { path: CROSS, stroke: BLOCKED, width: 7 },
  { path: CROSS, stroke: WHITE, width: 2.5 },
];

function afloatLook(art: ShipArt, hull: readonly Square[], square: Square, over: Drawing = []) {
  return { color: SEA.color, mark: '', drawing: [...partOf(afloat(art), hull, square), ...over] };
}

const burningLook = (art: ShipArt, hull: readonly Square[], square: Square) => ({
  ...STRUCK,
  drawing: afloatLook(art, hull, square, FIRE).drawing,
});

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
      const look = (isHit ? burningLook : afloatLook)(ships[ship].art, enemyFleet[ship], square);
      return { ...look, state, needsWork: false, matters: true };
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
      const paint = isShot ? MISS : SEA;
      const state = isShot ? words.states.miss : words.states.empty;
      const spent = !held;
      return { ...paint, state, pointed, spent, flat: true, needsWork: false, matters: isShot };
    }
    const part = {
      pointed,
      movable: stage === 'placing',
      needsWork: square === hulls[ship][0],
      matters: true,
    };
    const { name: state, art, isSunk } = ships[ship];
    const hull = hulls[ship];
    if (isSunk) {
      const sunk = BATTLESHIP_WORDS.in(language).sunk(state);
      return { ...part, ...sunkLook(ships[ship], hull, square), state: sunk };
    }
    if (isShot)
      return {
        ...part,
        ...burningLook(art, hull, square),
        state: words.struck(state),
        leads: true,
      };
    if (ship !== held?.ship) return { ...part, ...afloatLook(art, hull, square), state };
    const look = isBlocked
      ? afloatLook({ ...art, color: BLOCKED }, hull, square, NO_ROOM)
      : afloatLook(art, hull, square);
    return { ...part, ...look, color: LIFTED, state, note: words.states.held };
  };

  return {
    size: sea.size,
    squares: range(squareCount(sea.size)).map(viewOf),
    name: words.yourFleet,
    workState: words.states.ship,
    plainState: words.states.empty,
    backdrop: DEEP,
    motion: stage === 'placing' ? undefined : 'splash',
  };
}

export function boardsOf(now: Now, aids: Aids<Versus>, language: Language): GameBoard[] {
  const { stage, sea, seen, side } = now.state;
  if (stage === 'placing') return [ownFleet(now, language)];
  if (stage === 'handover') return [enemyWaters(noSightings(sea), now.state, {}, language)];
  return [enemyWaters(seen[side], now.state, aids, language), ownFleet(now, language)];
}
