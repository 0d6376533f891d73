import { GameDefinition } from '../../engine/game';
import { DEAL_SETTINGS, sampleFor } from './deals';
import { LINK_PARAMETERS, readLink } from './link';
import { RESULT_UNIT } from './words';
import { readText } from './paste/read-text';
import { SAVED_GAME } from './saved-game';
import { TurnRedPage } from './turn-red-page';
import { TurnRedService } from './turn-red.service';
import { boardOf } from './view';

export default {
  page: TurnRedPage,
  service: TurnRedService,
  savedGame: SAVED_GAME,
  resultUnit: RESULT_UNIT,
  hasPar: true,
  dealSettings: DEAL_SETTINGS,
  lookSettings: ['goalColor', 'otherColor'],
  linkParameters: LINK_PARAMETERS,
  readLink,
  sample: (settings) => boardOf(sampleFor(settings), settings),
  readText,
} satisfies GameDefinition;
