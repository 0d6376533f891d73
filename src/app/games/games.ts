import { GameEntry } from '../table/game-definition';

/** Routes, navigation, options, statistics and backups all come from this list. */
export const GAMES: readonly GameEntry[] = [
  { path: 'turn-red', title: 'TurnRed', load: () => import('./turn-red/turn-red') },
  { path: 'battleship', title: 'Battleship', load: () => import('./battleship/battleship') },
];
