import { GameDefinition } from '../../table/game-definition';
import { BattleshipService } from './battleship.service';
import { FleetList } from './fleet-list';
import { BATTLESHIP } from './game';
import { BATTLESHIP_WORDS } from './words';

export default {
  game: BATTLESHIP,
  service: BattleshipService,
  aside: FleetList,
  ways: [
    {
      label: BATTLESHIP_WORDS.phrase((words) => words.versus),
      path: 'versus',
      load: async () => (await import('./versus/versus.service')).VersusService,
      loadFormat: async () => (await import('./versus/game')).BATTLE_FORMAT,
    },
  ],
  loadOptionsSection: async () => (await import('./options-section')).BattleshipOptions,
} satisfies GameDefinition;
