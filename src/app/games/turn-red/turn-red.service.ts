import { computed, inject, Injectable } from '@angular/core';
import { Square } from '../../board/geometry';
import { Command, CommandSet, Hands } from '../../commands/command';
import { playCommands } from '../../commands/play-commands';
import { PuzzleService } from '../../contracts/game-service';
import { Dealer, Puzzles } from '../../engine/dealer';
import { Engine } from '../../engine/engine';
import { PuzzleSlots } from '../../engine/puzzle-slots';
import { Slot } from '../../engine/slot';
import { Announcer } from '../../platform/announcer.service';
import { injectWords, LanguageService } from '../../platform/language.service';
import { Loader } from '../../platform/loader.service';
import type { Question } from './coach/answers';
import { TURN_RED } from './game';
import { TurnRed } from './types';
import { TURN_RED_WORDS } from './words';

const STEPS_ICON = 'M4 6h16M4 12h10M4 18h4M18 12v7M15 16l3 3 3-3';
const CARD_ICON = 'M5 3h14v18H5zM9 8h6M9 12h6';

const startWorker = () =>
  new Worker(new URL('./solver.worker', import.meta.url), { type: 'module' });
const loadCoach = () => import('./coach/answers');
const loadNotes = async () => (await import('./notes/notes-panel')).NotesPanel;

@Injectable({ providedIn: 'root' })
export class TurnRedService implements PuzzleService {
  private readonly language = inject(LanguageService).current;
  private readonly words = injectWords(TURN_RED_WORDS);
  private readonly announcer = inject(Announcer);
  private readonly loader = inject(Loader);
  private readonly slots = new PuzzleSlots(TURN_RED);
  private readonly engine = new Engine(TURN_RED, this.slots.free, startWorker);
  private readonly usual = playCommands(this.engine);
  private readonly isInLesson = computed(() => this.report().way === 'lesson');
  private readonly marking = computed(() => this.engine.progress().marking);

  readonly board$ = this.engine.board$;
  readonly report = this.engine.report;
  /** Those of the puzzle that is being played, which need not be the options'. */
  readonly rules = computed(() => this.engine.scene().state.rules);
  readonly reviewable = {
    progress: this.engine.progress,
    load: () => import('./review/review.service'),
  };
  readonly puzzles: Puzzles = new Dealer(TURN_RED, this.slots, this.engine, startWorker);

  /** Puts a level or a lesson on screen. */
  enter(slot: Slot<TurnRed>): void {
    this.engine.enter(slot);
  }

  leave(): void {
    this.engine.leave();
  }

  restart(): void {
    this.engine.restart();
  }

  play(square: Square): void {
    this.engine.input({ square });
  }

  commands(hands: Hands): CommandSet {
    const { history, hint, reveal, newGame } = this.usual(hands);
    const coach = (question: Question, key: string): Command => ({
      ...this.words().commands[question],
      keys: [key],
      run: async () => hands.pointAt(await this.ask(question, hands.cursor())),
    });
    const explain = { ...coach('explain', 'E'), unavailable: hint.unavailable };
    const notes: Command = {
      ...this.words().commands.notes,
      keys: ['Shift+N'],
      pressed: !!hands.panel(),
      run: async () => hands.panel.set(hands.panel() ? null : await this.loader.load(loadNotes)),
    };
    // A lesson explains itself, and teaches Notes.
    const [everyday, icon, more] = this.isInLesson()
      ? [notes, CARD_ICON, explain]
      : [explain, STEPS_ICON, notes];
    return {
      everyday: [...history(), hint, { ...everyday, icon }, newGame],
      ask: [coach('whatIf', 'W'), { ...coach('myPresses', 'P'), pressed: this.marking() }],
      more: [more, ...reveal],
    };
  }

  /** Puts a question to the coach, and gives the square that the answer marks, if any. */
  private async ask(question: Question, cursor: Square): Promise<Square | null> {
    const { engine } = this;
    const coach = await engine.inTime(this.loader.fetch(loadCoach));
    if (!coach || (question !== 'myPresses' && engine.refuseIfOver())) return null;
    const { text, hint } = coach.answer(question, engine, cursor, this.language());
    this.announcer.say(text);
    return hint ?? null;
  }
}
