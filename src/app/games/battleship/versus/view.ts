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
import { Battle, isFaceUp, other, Side } from './battle';
import { besideHits } from './beside-hits';
import { shortName } from './names';
import { objectionTo, putDown } from './placing';
import { playerName, reports, shipsIn } from './reports';
import { HIT } from './sightings';
import { aimedIn, arrangementIn, Now, Versus } from './types';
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

/** Between two players, the second one's sea is green, so that the two are told apart at a glance. */
const GREEN_SEA = { color: '#1c9483', markColor: '#66ccbb' };
const AIMED = {
  color: '#ffd54a',
  sign: '+',
  mark: 'M12 6a6 6 0 1 0 .1 0M12 2v6M12 16v6M2 12h6M16 12h6',
};

/** In text, each ship has a letter, which is a capital where it is hit. */
const letterOf = (ship: number, isHit: boolean) => (isHit ? 'ABCDE' : 'abcde')[ship];

/** The last move of a side, which is marked on the sea that it was fired at. */
const lastVolley = ({ volleys }: Battle, shooter: Side) =>
  volleys.filter(({ side }) => side === shooter).at(-1)?.squares ?? [];

/** A sea as its attacker knows it. The shared view has no hit without a name, and no aim. */
export function searchedSea(
  now: Now,
  shooter: Side,
  aids: Aids<Versus>,
  language: Language,
): GameBoard {
  const words = VERSUS_WORDS.in(language);
  const { sea, end, side, fleet, enemyFleet } = now.state;
  const seen = now.state.seen[shooter];
  const [hulls, aimed] = shooter === side ? [enemyFleet, aimedIn(now)] : [fleet, []];
  const isFree = (square: Square) => !aimed.includes(square);
  const ships = shipsIn(seen, language);
  const squares = seen.squares.map((found) => (found === HIT ? WATER : found));
  const promising = end ? [] : besideHits(seen).filter(isFree);
  const hint = typeof aids.hint === 'number' && isFree(aids.hint) ? aids.hint : null;
  const waters = watersOf(
    { size: sea.size, squares, ships, promising, isOver: !!end },
    end ? {} : { ...aids, hint },
    language,
  );
  const isGreen = isFaceUp(now.state) && shooter === 0;

  const viewOf = (view: GameSquare, square: Square): GameSquare => {
    const found = seen.squares[square];
    const ship = hulls.findIndex((hull) => hull.includes(square));
    if (ship >= 0 && !ships[ship].isSunk) {
      const state = (found === HIT ? words.struck : words.unfound)(ships[ship].name);
      const look = (found === HIT ? burningLook : afloatLook)(ships[ship].art, hulls[ship], square);
      return {
        ...look,
        state,
        sign: letterOf(ship, found === HIT),
        needsWork: false,
        matters: true,
      };
    }
    if (found === HIT)
      return { ...view, ...STRUCK, state: words.states.hit, sign: 'x', flat: false, leads: true };
    if (found === WATER) return { ...view, state: words.states.miss };
    if (isFree(square)) return view;
    return { ...AIMED, state: words.states.aimed, needsWork: false, matters: true, leads: true };
  };
  const last = lastVolley(now.state, shooter);
  const views = waters.squares
    .map(viewOf)
    .map((view) => (isGreen && view.color === SEA.color ? { ...view, ...GREEN_SEA } : view))
    .map((view, at) => (last.includes(at) ? { ...view, mark: view.mark + CORNERS } : view));

  const { player, wholeFleet } = reports(now, language);
  return {
    ...waters,
    squares: views,
    name: isFaceUp(now.state) ? words.watersOf(player(other(shooter))) : words.enemyWaters,
    reading: end && wholeFleet(hulls, shooter),
  };
}

function ownFleet(now: Now, language: Language): GameBoard {
  const words = VERSUS_WORDS.in(language);
  const { sea, seen, side, stage } = now.state;
  const { fleet, held } = arrangementIn(now);
  const incoming = seen[other(side)];
  const ships = shipsIn(incoming, language);
  const hulls = held ? putDown(held, fleet) : fleet;
  const isBlocked = held && objectionTo(sea, held, fleet);
  const last = lastVolley(now.state, other(side));

  const viewOf = (square: Square): GameSquare => {
    const isShot = incoming.squares[square] !== COVERED;
    const ship = held?.hull.includes(square)
      ? held.ship
      : hulls.findIndex((hull) => hull.includes(square));
    const pointed = held ? square === held.grip : last.includes(square);
    if (ship < 0) {
      const paint = isShot ? { ...MISS, sign: 'o' } : { ...SEA, sign: '-' };
      const state = isShot ? words.states.miss : words.states.empty;
      const spent = !held;
      return { ...paint, state, pointed, spent, flat: true, needsWork: false, matters: isShot };
    }
    const part = {
      pointed,
      sign: letterOf(ship, isShot),
      movable: stage === 'placing',
      needsWork: square === hulls[ship][0],
      matters: true,
    };
    const { name: state, art, isSunk } = ships[ship];
    const hull = hulls[ship];
    if (isSunk) {
      const sunk = BATTLESHIP_WORDS.in(language).sunk(state);
      return { ...part, ...sunkLook(ships[ship], hull, square), state: sunk, sign: '#' };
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
    reading:
      stage === 'placing' ? undefined : reports(now, language).wholeFleet(fleet, other(side)),
    workState: words.states.ship,
    plainState: words.states.empty,
    backdrop: DEEP,
    motion: stage === 'placing' ? undefined : 'splash',
  };
}

function refusalFor(now: Now, language: Language): string {
  const words = VERSUS_WORDS.in(language);
  const { end, side } = now.state;
  if (end) return words.isOver;
  if (!isFaceUp(now.state)) return words.notAtYours;
  const { player } = reports(now, language);
  return `${words.turnOf(player(side))}. ${words.notAtOwn(player(other(side)))}`;
}

export function boardsOf(now: Now, aids: Aids<Versus>, language: Language): GameBoard[] {
  const { stage, side } = now.state;
  if (stage === 'placing') return [ownFleet(now, language)];
  const target = searchedSea(now, side, aids, language);
  if (stage === 'handover' || now.state.isOneSided) return [target];
  const refusal = refusalFor(now, language);
  if (!isFaceUp(now.state)) return [target, { ...ownFleet(now, language), refusal }];
  const caption = shortName(playerName(now.state, side, language));
  return [target, { ...searchedSea(now, other(side), {}, language), refusal, caption }];
}
