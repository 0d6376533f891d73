import { computed, inject, Injectable } from '@angular/core';
import { Onward, Signpost, Way } from '../../../contracts/way';
import { begin, movesOnBoard, Progress } from '../../../engine/progress';
import { memorySlot, Slot } from '../../../engine/slot';
import { Course } from '../../../features/lessons/course';
import { injectWords, LanguageService } from '../../../platform/language.service';
import { SettingsService } from '../../../preferences/settings.service';
import { TURN_RED } from '../game';
import { LEVELS_WORDS } from '../levels/words';
import { colorNames } from '../narration';
import { OPTIONS } from '../options';
import { shortestSolution } from '../solver/shortest';
import { wasWon } from '../tries';
import { TurnRedService } from '../turn-red.service';
import { TurnRed } from '../types';
import { LESSONS_FORMAT } from './format';
import { Lesson, LESSONS } from './lessons';
import { cue } from './method-cues';
import { METHOD_WORDS } from './method-words';
import { react } from './teaching';
import { LEARN_WORDS } from './words';

/** Two lessons are about par, and a win over it has missed their point. */
const missesPar = ({ topic }: Lesson, { puzzle, outcome, played }: Progress<TurnRed>) =>
  (topic === 'onePass' || topic === 'quiet') &&
  outcome !== null &&
  played !== shortestSolution(puzzle)?.length;

@Injectable({ providedIn: 'root' })
export class LearnService implements Way {
  private readonly language = inject(LanguageService).current;
  private readonly basicWords = injectWords(LEARN_WORDS);
  private readonly words = injectWords(METHOD_WORDS);
  private readonly levelsWords = injectWords(LEVELS_WORDS);
  private readonly options = inject(SettingsService).signalFor(OPTIONS);
  private readonly service = inject(TurnRedService);
  private readonly texts = computed(() => {
    const colors = colorNames(this.options(), this.language());
    return { ...this.basicWords().lessons(colors), ...this.words().lessons(colors) };
  });
  private readonly course = new Course({
    lessons: LESSONS,
    format: LESSONS_FORMAT,
    game: { service: TurnRedService },
    slotOf: (lesson, isSolo) => this.slotOf(lesson, isSolo),
    seat: (slot) => this.service.enter(slot),
    introduce: ({ topic }) => this.texts()[topic],
    onward: (lesson) => this.firstLevelOf(lesson),
    other: (lesson, slot, isFinished) => this.otherAfter(lesson, slot, isFinished),
  });

  readonly enter: Way['enter'] = (segments) => this.course.enter(segments);

  private firstLevelOf({ position }: Lesson): Signpost {
    return { label: this.words().firstLevel, path: `levels/${position.rules}/1` };
  }

  /** Another try at par or, where all that a pack needs has been taught, that pack. */
  private otherAfter(lesson: Lesson, slot: Slot<TurnRed>, isFinished: boolean): Onward | undefined {
    if (missesPar(lesson, slot.progress))
      return { label: this.levelsWords().tryAgain, run: () => this.service.restart() };
    const next = LESSONS.at(LESSONS.indexOf(lesson) + 1);
    const endsRules = next && next.position.rules !== lesson.position.rules;
    return isFinished && endsRules ? this.firstLevelOf(lesson) : undefined;
  }

  private slotOf(lesson: Lesson, isSolo: boolean): Slot<TurnRed> {
    const position = isSolo && 'solo' in lesson ? lesson.solo : lesson.position;
    const fresh = () => begin(TURN_RED, position, lesson.topic);
    const slot = memorySlot('lesson', fresh());
    slot.remark = (progress) => this.remark(lesson, isSolo, progress);
    slot.retry = () => (wasWon(slot.progress) ? fresh() : null);
    return slot;
  }

  private remark(lesson: Lesson, isSolo: boolean, progress: Progress<TurnRed>): string | false {
    const [options, language] = [this.options(), this.language()];
    if (missesPar(lesson, progress)) return this.words().overPar;
    if (progress.outcome) return this.texts()[lesson.topic].learned;
    if ('solo' in lesson) return !isSolo && cue(lesson, progress, options, language);
    return react(lesson, movesOnBoard(progress), options, language);
  }
}
