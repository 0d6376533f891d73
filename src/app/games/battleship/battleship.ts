import { GameDefinition } from '../../engine/game';
import { BattleshipPage } from './battleship-page';
import { BattleshipService, DEAL_SETTINGS } from './battleship.service';
import { coveredChart } from './chart';
import { LINK_PARAMETERS, readLink } from './link';
import { RESULT_UNIT } from './words';
import { SAVED_GAME } from './saved-game';
import { boardOf } from './view';

export default {
  page: BattleshipPage,
  service: BattleshipService,
  savedGame: SAVED_GAME,
  resultUnit: RESULT_UNIT,
  hasPar: false,
  dealSettings: DEAL_SETTINGS,
  lookSettings: [],
  linkParameters: LINK_PARAMETERS,
  readLink,
  sample: ({ fleet }) => boardOf(coveredChart(fleet)),
} satisfies GameDefinition;
