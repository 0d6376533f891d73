import { ADDRESS_WORDS } from '../../address/words';
import { savedListFormat } from '../../engine/saved-game';
import { GameDefinition } from '../../contracts/game-definition';
import { TURN_RED } from './game';
import { TurnRedService } from './turn-red.service';
import { TURN_RED_WORDS } from './words';

export default {
  game: TURN_RED,
  service: TurnRedService,
  ways: [
    {
      label: TURN_RED_WORDS.phrase((words) => words.levels),
      path: 'levels',
      loadFormats: async () => [savedListFormat(TURN_RED, 'levels')],
      load: async () => (await import('./levels/levels.service')).LevelsService,
    },
    {
      label: ADDRESS_WORDS.phrase((words) => words.learn),
      invitation: TURN_RED_WORDS.phrase((words) => words.invitation),
      path: 'learn',
      loadFormats: async () => [(await import('./learn/format')).LESSONS_FORMAT],
      load: async () => (await import('./learn/learn.service')).LearnService,
    },
  ],
  loadOptionsSection: async () =>
    (await import('./options-section/options-section')).TurnRedOptions,
  loadEditor: async () => (await import('./paste/rules-field')).EDITING,
} satisfies GameDefinition;
