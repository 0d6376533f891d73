import { savedListFormat } from '../../engine/saved-game';
import { GameDefinition } from '../../table/game-definition';
import { TURN_RED } from './game';
import { TurnRedService } from './turn-red.service';
import { COMMANDS, WAYS } from './words';

const STEPS_ICON = 'M4 6h16M4 12h10M4 18h4M18 12v7M15 16l3 3 3-3';

const answer = (name: keyof typeof COMMANDS) => async () => (await import('./coach/answers'))[name];

export default {
  game: TURN_RED,
  service: TurnRedService,
  ways: [
    {
      ...WAYS.levels,
      path: 'levels',
      loadFormat: async () => savedListFormat(TURN_RED, 'levels'),
      load: async () => (await import('./levels/levels.service')).LevelsService,
    },
    {
      ...WAYS.learn,
      path: 'learn',
      load: async () => (await import('./learn/learn.service')).LearnService,
    },
  ],
  commands: [
    { ...COMMANDS.explain, keys: ['E'], icon: STEPS_ICON, load: answer('explain') },
    { ...COMMANDS.whatIf, keys: ['W'], load: answer('whatIf') },
    { ...COMMANDS.myPresses, keys: ['P'], togglesMarks: true, load: answer('myPresses') },
  ],
  loadOptionsSection: async () =>
    (await import('./options-section/options-section')).TurnRedOptions,
  loadEditor: async () => (await import('./paste/editor')).EDITOR,
} satisfies GameDefinition;
