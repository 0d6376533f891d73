import { computed, effect, inject, Signal, signal, untracked } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { GameParts } from '../../contracts/game-service';
import { Onward, Signpost, Station, Way } from '../../contracts/way';
import { Format } from '../../core/format';
import { injectWords } from '../../platform/language.service';
import { Store } from '../../platform/storage/store.service';
import { StoredValue } from '../../platform/storage/stored-value';
import { Contents, LessonList } from './lesson-list';
import { LESSON_WORDS } from './words';

interface Taught {
  /** What it is remembered by. */
  readonly topic: string;
  /** A second board, which the player solves with no cue. */
  readonly solo?: object;
}

/** As much of a game's slot as a course looks at. */
interface Board {
  readonly progress: Readonly<{ played: number; outcome: unknown }>;
  remark?(progress: this['progress']): string | false;
}

/** What a game teaches. The last three are asked again when a signal that they read changes. */
export interface Syllabus<Lesson, Slot extends Board> {
  readonly lessons: readonly Lesson[];
  readonly format: Format<readonly string[]>;
  readonly game: GameParts;
  /** One of the lesson's boards, with no moves made. */
  slotOf(lesson: Lesson, isSolo: boolean): Slot;
  seat(slot: Slot): void;
  /** The task on its first board and, if it has one, on its second. */
  introduce(lesson: Lesson): {
    readonly title: string;
    readonly text: string;
    readonly solo?: string;
  };
  /** Where the last lesson leads. */
  onward(lesson: Lesson): Signpost;
  /** What else to offer once a board is won. */
  other?(lesson: Lesson, slot: Slot, isFinished: boolean): Onward | undefined;
}

const pathTo = (index: number) => `learn/${index + 1}`;
const soloPathTo = (index: number) => `${pathTo(index)}/solo`;

/** Numbered lessons under "learn". None counts as a game, and only which are finished is saved. */
export class Course<Lesson extends Taught, Slot extends Board> implements Way {
  private readonly words = injectWords(LESSON_WORDS);
  private readonly contents = inject(Contents);
  private readonly stored: StoredValue<readonly string[]>;
  private readonly finished: Signal<readonly string[]>;
  private readonly isWon: Signal<boolean>;
  /** The lesson that a win would finish. */
  private readonly atStake = signal<Lesson | null>(null);

  /** By path. A board keeps its moves for the visit, until it is won. */
  private readonly slots = new Map<string, Slot>();

  /** Make it in an injection context. */
  constructor(private readonly syllabus: Syllabus<Lesson, Slot>) {
    this.stored = inject(Store).open(syllabus.format);
    this.finished = toSignal(this.stored.value$, { requireSync: true });
    const { report } = inject(syllabus.game.service);
    this.isWon = computed(() => report().way === 'lesson' && report().verdict !== null);
    effect(() => {
      const topic = this.isWon() && this.atStake()?.topic;
      if (topic) untracked(() => this.stored.update((topics) => [...new Set([...topics, topic])]));
    });
  }

  enter(segments: readonly string[]): Signal<Station> | null {
    const { lessons } = this.syllabus;
    const path = ['learn', ...segments].join('/');
    if (segments.length === 0) {
      const index = lessons.findIndex(({ topic }) => !this.finished().includes(topic));
      return index < 0 ? this.list() : this.seat(index, false);
    }
    if (path === 'learn/all') return this.list();
    const index = lessons.findIndex(
      ({ solo }, at) => path === pathTo(at) || (solo && path === soloPathTo(at)),
    );
    return index < 0 ? null : this.seat(index, segments.length > 1);
  }

  private list(): Signal<Station> {
    const { lessons, introduce } = this.syllabus;
    const entries = computed(() =>
      lessons.map((lesson, index) => ({
        title: introduce(lesson).title,
        path: pathTo(index),
        isFinished: this.finished().includes(lesson.topic),
      })),
    );
    this.contents.entries.set(entries);
    return computed(() => {
      const { lessonsHeading, progress } = this.words();
      const done = entries().filter(({ isFinished }) => isFinished).length;
      return { heading: lessonsHeading, text: progress(done, lessons.length), screen: LessonList };
    });
  }

  private seat(index: number, isSolo: boolean): Signal<Station> {
    const { lessons, game, slotOf, seat, introduce, onward, other } = this.syllabus;
    const lesson = lessons[index];
    const isLastBoard = isSolo || !lesson.solo;
    const path = isSolo ? soloPathTo(index) : pathTo(index);
    const kept = this.slots.get(path);
    const slot = kept && !kept.progress.outcome ? kept : slotOf(lesson, isSolo);
    this.slots.set(path, slot);
    seat(slot);
    const cue = (slot.progress.played > 0 && slot.remark?.(slot.progress)) || undefined;
    this.atStake.set(isLastBoard ? lesson : null);
    return computed(() => {
      const words = this.words();
      const { title, text, solo = '' } = introduce(lesson);
      const after =
        index + 1 < lessons.length
          ? { label: words.nextLesson, path: pathTo(index + 1) }
          : onward(lesson);
      return {
        heading: words.heading(index + 1, lessons.length, title),
        text: isSolo ? words.noCues(solo) : text,
        cue,
        game,
        detour: { label: words.toList, path: 'learn/all' },
        exit: { ...after, label: words.skip },
        next: isLastBoard ? after : { label: words.yourTurn, path: soloPathTo(index) },
        other: this.isWon() ? other?.(lesson, slot, isLastBoard) : undefined,
      };
    });
  }
}
