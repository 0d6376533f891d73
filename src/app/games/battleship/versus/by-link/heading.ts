import { Language } from '../../../../core/language';
import { Battle } from '../battle';
import { VERSUS_WORDS } from '../words';
import { LINK_WORDS } from './words';

export function headingByLink(battle: Battle, language: Language): string {
  const { isOneSided, stage, names } = battle;
  const { challengeFrom, replyTo, against } = LINK_WORDS.in(language);
  if (isOneSided) return (stage === 'over' ? replyTo : challengeFrom)(names[1]);
  return stage === 'placing' ? VERSUS_WORDS.in(language).place : against(names[1]);
}
