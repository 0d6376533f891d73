import { Paint } from '../../board/board';
import { Language } from '../../core/language';
import { Chart, squaresLeftByShip, WATER } from './chart';
import { FleetName, FLEETS } from './fleets';
import { BATTLESHIP_WORDS } from './words';

/** A ship as the player knows it. */
export interface KnownShip {
  readonly name: string;
  readonly paint: Paint;
  readonly length: number;
  readonly isSunk: boolean;
}

/** A hit has the color and the mark of its ship. */
export const SHIP_PAINTS: Record<FleetName, readonly Paint[]> = {
  mini: [
    { color: '#d32f2f', mark: 'M8.5 8.5l7 7M15.5 8.5l-7 7' },
    { color: '#000000', mark: 'M12 7v10M7 12h10M9.5 9.5l5 5M14.5 9.5l-5 5' },
  ],
  classic: [
    { color: '#d32f2f', mark: 'M8.5 8.5l7 7M15.5 8.5l-7 7' },
    { color: '#000000', mark: 'M12 7l5 9H7z' },
    { color: '#f5c518', mark: 'M12 6.5l5.5 5.5-5.5 5.5-5.5-5.5z' },
    { color: '#1b6e3c', mark: 'M12 7.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9' },
    { color: '#f3b3e0', mark: 'M12 7v10M7 12h10' },
  ],
};

export const shipsOn = (chart: Chart, language: Language): KnownShip[] =>
  squaresLeftByShip(chart).map((left, ship) => ({
    name: BATTLESHIP_WORDS.in(language).ships[chart.fleet][ship],
    paint: SHIP_PAINTS[chart.fleet][ship],
    length: FLEETS[chart.fleet].ships[ship].length,
    isSunk: left === 0,
  }));

/** What an uncovered square is called. */
export function stateOf(found: number, ships: readonly KnownShip[], language: Language): string {
  const { water, sunk } = BATTLESHIP_WORDS.in(language);
  if (found === WATER) return water;
  return ships[found].isSunk ? sunk(ships[found].name) : ships[found].name;
}
