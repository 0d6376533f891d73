import { GameDefinition } from '../../table/game-definition';
import { TURN_RED } from './game';
import { TurnRedService } from './turn-red.service';

export default {
  game: TURN_RED,
  service: TurnRedService,
  loadOptionsSection: async () =>
    (await import('./options-section/options-section')).TurnRedOptions,
  loadTextReader: async () => (await import('./paste/read-text')).readText,
} satisfies GameDefinition;
