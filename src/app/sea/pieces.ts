import { Drawing, Paint } from '../board/board';
import { WHITE } from '../board/ink';
import { CORNERS, DEEP, OUTLINE, SEA } from './water';

/** A square that may yet be water or ship. */
export const FOG: Paint = { color: '#dbe7f2', mark: '' };
export const GIVEN_WATER: Paint = { color: DEEP, mark: SEA.mark + CORNERS };

/** An end or a middle runs on past its square, and so joins the next piece. */
const SHAPES = {
  single: 'M12 3.5a8.5 8.5 0 1 0 .01 0z',
  top: 'M4 26V15Q4 7 12 2q8 5 8 13v11',
  bottom: 'M4-2V9q0 8 8 13 8-5 8-13V-2',
  left: 'M26 4H15Q7 4 2 12q5 8 13 8h11',
  right: 'M-2 4H9q8 0 13 8-5 8-13 8H-2',
  across: 'M-2 4h28v16H-2z',
  down: 'M4-2h16v28H4z',
  /** A middle that may run either way. */
  middle: 'M4 4h16v16H4z',
  unknown: 'M12 4l8 8-8 8-8-8z',
};

export type PieceShape = keyof typeof SHAPES;

const HULL = { fill: '#22324a', stroke: WHITE, width: 1.4 };
const HATCH = { path: 'M12 9a3 3 0 1 0 .01 0z', fill: '#8fa3bf' };
const GOLD = '#f7c948';
const ALARM = { path: 'M12 7.5v4.5m0 4.3v.1', stroke: WHITE, width: 2.6 };

/** One square of an unnamed ship. A given is gold, within corners. A fault is red, with a "!". */
export function piece(
  shape: PieceShape,
  { given = false, broken = false } = {},
): Paint & { readonly drawing: Drawing } {
  const hull = { ...HULL, path: SHAPES[shape], ...(given && { fill: GOLD, stroke: GOLD }) };
  return {
    ...(given ? { color: DEEP, mark: CORNERS } : { color: SEA.color, mark: '' }),
    drawing: broken
      ? [{ ...hull, fill: '#c62828' }, ALARM]
      : [hull, given ? { ...HATCH, fill: OUTLINE } : HATCH],
  };
}

/** A whole unnamed ship, as its pieces make it, for the fleet list. */
export function plainShip(length: number): Drawing {
  const body = 24 * length - 30;
  const hull = `M2 12q5-8 13-8h${body}q8 0 13 8-5 8-13 8H15q-8 0-13-8z`;
  return [
    { ...HULL, path: length > 1 ? hull : SHAPES.single },
    ...Array.from({ length }, (_, part) => ({
      ...HATCH,
      transform: `translate(${24 * part})`,
    })),
  ];
}
