import { Language } from '../../../core/language';
import { BATTLESHIP_WORDS } from '../words';
import { HouseRules } from './house-rules';
import { VERSUS_WORDS } from './words';

export function ruleLabels(language: Language) {
  const { fleets, houseRules } = BATTLESHIP_WORDS.in(language);
  return { ...fleets, ...houseRules, one: VERSUS_WORDS.in(language).houseRules.oneShot };
}

/** "Small, Hit fires again" */
export function rulesInWords({ sea, turns, apart }: HouseRules, language: Language): string {
  const labels = ruleLabels(language);
  return [labels[sea], labels[turns], ...(apart ? [labels.apart] : [])].join(', ');
}
