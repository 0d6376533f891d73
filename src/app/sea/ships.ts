import { Drawing, Layer } from '../board/board';
import { range, Square } from '../board/geometry';
import { channels, Color, inkOn, WHITE } from '../board/ink';
import { OUTLINE } from './water';

/** Seen from above, with the bow to the right. A square is 24 by 24. */
export interface ShipArt {
  readonly length: number;
  readonly color: Color;
  readonly hull: string;
  readonly deck: string;
  /** Guns, funnels and planes. */
  readonly gear: string;
  /** The shape of its bridge, in the middle of a square. It also stands for the ship on a hit. */
  readonly emblem: string;
  /** How far along the hull that square starts. */
  readonly bridge: number;
}

const CHARRED = '#2b2f38';
const FLAME = '#ff7a1a';
const GLOW = '#ffe066';

const plane = (x: number) => `M${x} 12l-5-1-3-4v4l-3-1v4l3-1v4l3-4z`;
/** Its guns point ahead, or with -1, astern. */
const turret = (x: number, way = 1) =>
  `M${x} 8.5a3.5 3.5 0 1 0 .01 0m${3 * way} 2h${7 * way}m0 3h${-7 * way}`;

export const CARRIER: ShipArt = {
  length: 5,
  color: '#f2766b',
  hull: 'M2 6l7-2h25l6-3h38l6 3h23l11 4v8l-11 4H76l-4 3H48l-4-3H9l-7-2z',
  deck: 'M7 7.5h106v9H7z',
  gear: plane(24) + plane(44) + plane(88) + plane(108),
  emblem: 'M7.5 7.5h9v9h-9z',
  bridge: 48,
};

export const BATTLESHIP: ShipArt = {
  length: 4,
  color: '#b4c0d0',
  hull: 'M2 12q0-8 17-8h10l3-2.5h22L57 4q24 0 37.5 8Q81 20 57 20l-3 2.5H32L29 20H19Q2 20 2 12z',
  deck: 'M28 7h28v10H28z',
  gear: `${turret(19, -1)}${turret(61)}${turret(76)}M32 9.5h4v5h-4z`,
  emblem: 'M8 6.5l10 5.5-10 5.5z',
  bridge: 34,
};

export const CRUISER: ShipArt = {
  length: 3,
  color: '#f7c948',
  hull: 'M2 8l5-3.5h34L70.5 12 41 19.5H7L2 16z',
  deck: 'M8 8h32v8H8z',
  gear: `${turret(47)}M10 9.5h4v5h-4zm7 0h4v5h-4z`,
  emblem: 'M12 6l6 6-6 6-6-6z',
  bridge: 20,
};

export const SUBMARINE: ShipArt = {
  length: 3,
  color: '#4fd1a1',
  hull: 'M2 4h4l5 6q9-4 23-4h17V2h4l2 4h3q10 0 10 6t-10 6h-3l-2 4h-4v-4H34q-14 0-23-4l-5 6H2l2-8z',
  deck: 'M16 12q10-2.5 20-2.5h26q5 2.5 0 5H36q-10 0-20-2.5z',
  gear: 'M25 12h.1M30 12h.1M54 12h.1M59 12h.1',
  emblem: 'M12 7.5a4.5 4.5 0 1 0 .01 0z',
  bridge: 30,
};

export const DESTROYER: ShipArt = {
  length: 2,
  color: '#d3a6f7',
  hull: 'M2 5h20q15 1 24.5 7Q37 18 22 19H2l5-7z',
  deck: 'M10 8.5h14l12 3.5-12 3.5H10z',
  gear: 'M30 10a2 2 0 1 0 .01 0m2 2h6',
  emblem: 'M10 7h4v3h3v4h-3v3h-4v-3H7v-4h3z',
  bridge: 6,
};

const BURST = 'M10 1l3.5 5L21 2l-3 7.5 5 3.5-5.5 2 2 7-6-4-4 5-1-6L1 18l4.5-6L2 5l6 2z';
export const CROSS = 'M8.5 8.5l7 7m0-7l-7 7';

/** A hit. It shows nothing of how the ship lies. */
export const FIRE: Drawing = [
  { path: BURST, fill: FLAME, stroke: '#7a1200' },
  { path: BURST, fill: GLOW, transform: 'matrix(.6 0 0 .6 4.8 4.8)' },
];

/** A hit that names its ship. */
export const fireOn = ({ emblem }: ShipArt): Drawing => [
  ...FIRE,
  { path: emblem, fill: OUTLINE, transform: 'matrix(.8 0 0 .8 2.4 2.4)' },
];

const darker = (color: Color): Color =>
  `#${channels(color)
    .map((value) => (256 + Math.round(value * 190)).toString(16).slice(1))
    .join('')}`;

const shifted = (x: number) => `translate(${x})`;

export function afloat({ color, hull, deck, gear, emblem, bridge }: ShipArt): Drawing {
  const fitting = { fill: WHITE, stroke: OUTLINE };
  return [
    { path: hull, fill: color, stroke: inkOn(color) === WHITE ? WHITE : OUTLINE, width: 1.4 },
    { path: deck, fill: darker(color) },
    { path: gear, ...fitting },
    { path: emblem, ...fitting, transform: shifted(bridge) },
  ];
}

/** Burnt out, with a cross on each square. */
export const wreck = ({ color, hull, deck, length }: ShipArt): Drawing => [
  { path: hull, fill: CHARRED, stroke: inkOn(color) === WHITE ? WHITE : color, width: 1.4 },
  { path: deck, fill: darker(CHARRED) },
  ...range(length).map((part): Layer => ({
    path: CROSS,
    stroke: FLAME,
    width: 2.2,
    transform: shifted(24 * part),
  })),
];

/** The part of a ship's drawing that lies on one of its squares, which run from stern to bow. */
export function partOf(ship: Drawing, hull: readonly Square[], square: Square): Drawing {
  const turned = hull[1] - hull[0] === 1 ? '' : 'matrix(0 1 1 0 0 0)';
  const place = turned + shifted(-24 * hull.indexOf(square));
  return ship.map((layer) => ({ ...layer, transform: place + (layer.transform ?? '') }));
}
