import { GameDefinition } from '../../contracts/game-definition';
import { BattleshipService } from './battleship.service';
import { HiddenFleet } from './hidden-fleet';
import { BATTLESHIP } from './game';
import { BATTLESHIP_WORDS } from './words';

export default {
  game: BATTLESHIP,
  service: BattleshipService,
  aside: HiddenFleet,
  ways: [
    {
      label: BATTLESHIP_WORDS.phrase((words) => words.versus),
      path: 'versus',
      load: async () => (await import('./versus/versus-way.service')).VersusWay,
      loadFormats: async () => (await import('./versus/by-link/format')).FORMATS,
    },
  ],
  loadOptionsSection: async () => (await import('./options-section')).BattleshipOptions,
} satisfies GameDefinition;
