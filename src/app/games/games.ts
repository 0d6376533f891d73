// What every game is built on comes with the page. Left to the games, it costs each a round trip.
import '../commands/play-commands';
import '../engine/dealer';
import '../engine/engine';
import '../engine/puzzle-slots';
import '../engine/square-saves';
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
  { path: 'sonar', title: () => 'Sonar', load: () => import('./sonar/sonar') },
];
