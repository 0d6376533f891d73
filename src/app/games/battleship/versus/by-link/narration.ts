import { Language } from '../../../../core/language';
import { sentences } from '../../../../core/words';
import { GameWords } from '../../../../engine/game';
import { BATTLESHIP_WORDS } from '../../words';
import { narrate } from '../narration';
import { reports } from '../reports';
import { Now, Versus } from '../types';
import { VERSUS_WORDS } from '../words';
import { LINK_WORDS } from './words';

/** A battle's words, with what differs by link: a friend fires alone, and an `afterword` tells both sides' help. */
export function narrateWithLinks(language: Language): GameWords<Versus> {
  const usual = narrate(language);
  const words = LINK_WORDS.in(language);
  const isAlone = ({ state }: Now) => state.isOneSided && state.isUnderWay;
  const shots = ({ state }: Now) => state.seen[0].shots.length;
  const latest = (now: Now) => reports(now, language).latest();
  const afloat = (now: Now) =>
    BATTLESHIP_WORDS.in(language).afloat(reports(now, language).lengthsAfloat(0));
  const sunk = (now: Now) => words.sunkIn(shots(now));
  const rules = ({ state }: Now) =>
    sentences(words.rules, VERSUS_WORDS.in(language).spacing(state.sea.apart));
  const unhelped = (now: Now): Now =>
    now.state.opponent === 'link' ? { ...now, hints: 0, revealed: false } : now;

  return {
    ...usual,
    help: async (now) => [...(await usual.help(now)), ...Object.values(words.help)],
    rules: (now) => (isAlone(now) ? rules(now) : usual.rules(now)),
    counters(now) {
      const counters = usual.counters(now);
      return isAlone(now) ? [{ label: words.shots, value: shots(now) }, counters[0]] : counters;
    },
    youWon: (now) => (isAlone(now) ? sunk(now) : usual.youWon(now)),
    verdict: (now) => (isAlone(now) ? '' : usual.verdict(unhelped(now))),
    status(now) {
      if (!isAlone(now)) return usual.status(unhelped(now));
      const score = VERSUS_WORDS.in(language).score(shots(now));
      return now.state.end ? `${sunk(now)}.` : `${score}. ${afloat(now)}`;
    },
    moved(now, move, before) {
      if (!isAlone(now)) return usual.moved(now, move, before);
      if (move.kind === 'place') return words.rules;
      return sentences(latest(now), now.settings.announcements === 'full' && afloat(now));
    },
    won: (now, move) =>
      isAlone(now) ? `${latest(now)} ${sunk(now)}.` : usual.won(unhelped(now), move),
  };
}
