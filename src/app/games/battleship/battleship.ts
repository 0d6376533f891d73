import { GameDefinition } from '../../table/game-definition';
import { BattleshipService } from './battleship.service';
import { FleetList } from './fleet-list';
import { BATTLESHIP } from './game';
import { VERSUS } from './words';

export default {
  game: BATTLESHIP,
  service: BattleshipService,
  aside: FleetList,
  ways: [
    {
      label: VERSUS,
      path: 'versus',
      load: async () => (await import('./versus/versus.service')).VersusService,
      loadFormat: async () => (await import('./versus/game')).BATTLE_FORMAT,
    },
  ],
  loadOptionsSection: async () => (await import('./options-section')).BattleshipOptions,
} satisfies GameDefinition;
