import { GameDefinition } from '../../contracts/game-definition';
import { FoundFleet } from './found-fleet';
import { SONAR } from './game';
import { SonarService } from './sonar.service';

export default {
  game: SONAR,
  service: SonarService,
  aside: FoundFleet,
  loadOptionsSection: async () => (await import('./options-section/options-section')).SonarOptions,
} satisfies GameDefinition;
