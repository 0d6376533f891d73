import { savedListFormat } from '../../engine/saved-game';
import { GameCommand, GameDefinition } from '../../table/game-definition';
import { TURN_RED } from './game';
import { TurnRedService } from './turn-red.service';
import { TURN_RED_WORDS } from './words';

const STEPS_ICON = 'M4 6h16M4 12h10M4 18h4M18 12v7M15 16l3 3 3-3';

const coach = (name: 'explain' | 'whatIf' | 'myPresses'): GameCommand => ({
  describe: (language) => TURN_RED_WORDS.in(language).commands[name],
  load: async () => (await import('./coach/answers'))[name],
});

export default {
  game: TURN_RED,
  service: TurnRedService,
  ways: [
    {
      label: TURN_RED_WORDS.phrase((words) => words.levels),
      path: 'levels',
      loadFormat: async () => savedListFormat(TURN_RED, 'levels'),
      load: async () => (await import('./levels/levels.service')).LevelsService,
    },
    {
      label: TURN_RED_WORDS.phrase((words) => words.learn),
      invitation: TURN_RED_WORDS.phrase((words) => words.invitation),
      path: 'learn',
      load: async () => (await import('./learn/learn.service')).LearnService,
    },
  ],
  commands: [
    { ...coach('explain'), keys: ['E'], icon: STEPS_ICON },
    { ...coach('whatIf'), keys: ['W'] },
    { ...coach('myPresses'), keys: ['P'], togglesMarks: true },
  ],
  loadOptionsSection: async () =>
    (await import('./options-section/options-section')).TurnRedOptions,
  loadEditor: async () => (await import('./paste/editor')).EDITOR,
} satisfies GameDefinition;
