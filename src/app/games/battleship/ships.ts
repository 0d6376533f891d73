import { Language } from '../../core/language';
import type { ListedShip } from '../../sea/fleet-list';
import {
  afloat,
  BATTLESHIP,
  CARRIER,
  CRUISER,
  DESTROYER,
  ShipArt,
  SUBMARINE,
} from '../../sea/ships';
import { Chart, squaresLeftByShip, WATER } from './chart';
import { FleetName } from './fleets';
import { BATTLESHIP_WORDS } from './words';

/** A ship as the player knows it. */
export interface KnownShip {
  readonly name: string;
  readonly art: ShipArt;
  readonly length: number;
  readonly isSunk: boolean;
}

export const SHIP_ART: Record<FleetName, readonly ShipArt[]> = {
  mini: [
    { ...DESTROYER, color: '#d32f2f' },
    { ...DESTROYER, color: '#000000', emblem: SUBMARINE.emblem },
  ],
  classic: [CARRIER, BATTLESHIP, CRUISER, SUBMARINE, DESTROYER],
};

export const shipsOn = (chart: Chart, language: Language): KnownShip[] =>
  squaresLeftByShip(chart).map((left, ship) => ({
    name: BATTLESHIP_WORDS.in(language).ships[chart.fleet][ship],
    art: SHIP_ART[chart.fleet][ship],
    length: SHIP_ART[chart.fleet][ship].length,
    isSunk: left === 0,
  }));

export const listed = (ships: readonly KnownShip[], language: Language): ListedShip[] =>
  ships.map(({ name, art, length, isSunk }) => ({
    name,
    length,
    drawing: afloat(art),
    status: BATTLESHIP_WORDS.in(language).shipStatus(length, isSunk),
    isDone: isSunk,
  }));

/** What an uncovered square is called. */
export function stateOf(found: number, ships: readonly KnownShip[], language: Language): string {
  const { water, sunk } = BATTLESHIP_WORDS.in(language);
  if (found === WATER) return water;
  return ships[found].isSunk ? sunk(ships[found].name) : ships[found].name;
}
