import { GameDefinition } from '../../table/game-definition';
import { BattleshipService } from './battleship.service';
import { FleetList } from './fleet-list';
import { BATTLESHIP } from './game';

export default {
  game: BATTLESHIP,
  service: BattleshipService,
  aside: FleetList,
  loadOptionsSection: async () => (await import('./options-section')).BattleshipOptions,
} satisfies GameDefinition;
