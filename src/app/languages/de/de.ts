import type { Translation } from '../../core/language';
import * as battleship from './battleship';
import * as byLink from './by-link';
import * as features from './features';
import * as page from './page';
import * as review from './review';
import * as sonar from './sonar';
import * as sonarLogic from './sonar-logic';
import * as turnRed from './turn-red';
import * as turnRedMethod from './turn-red-method';

export default {
  ...page,
  ...features,
  ...review,
  ...turnRed,
  ...turnRedMethod,
  ...battleship,
  ...byLink,
  ...sonar,
  ...sonarLogic,
} satisfies Translation;
