import { ADDRESS_WORDS } from '../../address/words';
import { GameDefinition } from '../../contracts/game-definition';
import { FoundFleet } from './found-fleet';
import { SONAR } from './game';
import { SonarService } from './sonar.service';

export default {
  game: SONAR,
  service: SonarService,
  aside: FoundFleet,
  ways: [
    {
      label: ADDRESS_WORDS.phrase((words) => words.learn),
      path: 'learn',
      loadFormats: async () => [(await import('./learn/format')).LESSONS_FORMAT],
      load: async () => (await import('./learn/learn.service')).LearnService,
    },
  ],
  loadEditor: async () => (await import('./editor/puzzle-fields')).EDITING,
  loadOptionsSection: async () => (await import('./options-section/options-section')).SonarOptions,
} satisfies GameDefinition;
