import { GameEntry } from '../contracts/game-definition';
import { GAMES_WORDS } from './words';

/** Routes, navigation, options, statistics and backups all come from this list. */
export const GAMES: readonly GameEntry[] = [
  { path: 'turn-red', title: () => 'TurnRed', load: () => import('./turn-red/turn-red') },
  {
    path: 'battleship',
    title: GAMES_WORDS.phrase((words) => words.battleship),
    load: () => import('./battleship/battleship'),
  },
];
