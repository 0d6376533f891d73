import { GameDefinition } from '../../table/game-definition';
import { TURN_RED } from './game';
import { TurnRedService } from './turn-red.service';

export default {
  game: TURN_RED,
  service: TurnRedService,
  loadOptionsSection: async () =>
    (await import('./options-section/options-section')).TurnRedOptions,
  loadEditor: async () => (await import('./paste/editor')).EDITOR,
} satisfies GameDefinition;
