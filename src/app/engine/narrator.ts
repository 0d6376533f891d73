import { computed, inject, Signal } from '@angular/core';
import { merge, take } from 'rxjs';
import { sizeCode } from '../core/sizes';
import { sentences } from '../core/words';
import { Announcer } from '../platform/announcer.service';
import { Clock } from '../platform/clock.service';
import { injectWords, LanguageService } from '../platform/language.service';
import { Sounds } from '../platform/sounds/sounds.service';
import { SettingsService } from '../preferences/settings.service';
import { Advisor } from './advisor';
import { Game, Scene, Types } from './game';
import { Stepped } from './progress';
import { Report, Verdict } from './report';
import { Seat } from './seat';
import { ENGINE_WORDS } from './words';

/** A win waits this long for the par that it is compared with, then goes without. */
const WIN_WAIT_MS = 1000;
/** The eye has the result on the page already. */
const TOLD_BY_CARD = { brief: '' };

/** Tells, in words and sounds, of the game that the player is at. */
export class Narrator<T extends Types> {
  private readonly announcer = inject(Announcer);
  private readonly clock = inject(Clock);
  private readonly sounds = inject(Sounds);
  private readonly settings: Signal<Scene<T>['settings']>;
  private readonly language = inject(LanguageService).current;
  private readonly words = injectWords(ENGINE_WORDS);

  readonly gameWords = computed(() => this.game.words(this.language()));

  constructor(
    private readonly game: Game<T>,
    private readonly seat: Seat<T>,
    private readonly advisor: Advisor<T>,
  ) {
    this.settings = inject(SettingsService).signalFor(game.options);
  }

  scene({ known, draft, played, hints, checks, revealed, puzzle } = this.seat.progress): Scene<T> {
    const par = this.advisor.knownPar(puzzle);
    return { state: known, draft, played, hints, checks, revealed, par, settings: this.settings() };
  }

  report(scene: Scene<T>): Report {
    const { progress, slot, isTaken } = this.seat;
    const { id, played, known, puzzle } = progress;
    const words = this.gameWords();
    const { rules, size } = this.game.variantOf(puzzle);
    return {
      ...{ id, played, known, title: words.title, revealHelp: words.reveal?.purpose ?? '' },
      way: isTaken ? slot.way : null,
      countsForStreak: progress.daily !== null,
      verdict: isTaken && progress.outcome ? this.verdict(scene) : null,
      variant: () => words.variant(rules, sizeCode(size)),
      rules: () => words.rules(scene),
      help: () => words.help(scene),
      counters: () => words.counters(scene),
      status: () => words.status(scene),
    };
  }

  /** What the way to play has to add. */
  private remark(): string | false {
    return this.seat.slot.remark?.(this.seat.progress) ?? false;
  }

  tellMove(progress: Stepped<T>, phrase: (move: string) => string, important: boolean): void {
    const effect = this.game.soundOf(progress.step);
    if (effect) this.sounds.play({ ...effect, size: this.game.variantOf(progress.puzzle).size });
    if (progress.outcome) return this.tellEnd(progress);
    const { move, from } = progress.step;
    const moved = phrase(this.gameWords().moved(this.scene(), move, from));
    const remark = this.remark();
    if (moved) this.announcer.say(sentences(moved, remark), { important, brief: remark || moved });
  }

  /** Says so if the game is over, and tells whether it is. One key too many cuts off the result. */
  refuseIfOver(): boolean {
    const { progress, slot } = this.seat;
    if (!progress.outcome) return false;
    const { title, details } = this.verdict(this.scene());
    this.announcer.say(
      sentences(
        `${title}.`,
        details,
        slot.way === 'free' && this.words().dealsAnother(this.gameWords().newGame),
        slot.way === 'daily' && this.words().newEveryDay,
      ),
      TOLD_BY_CARD,
    );
    return true;
  }

  private verdict(scene: Scene<T>): Verdict {
    const { youWon, score, verdict } = this.gameWords();
    const { id, played, outcome } = this.seat.progress;
    const details = sentences(verdict(scene), this.remark());
    return {
      id,
      result: outcome?.result ?? null,
      title: youWon(scene),
      score: score?.(played),
      details,
      scene,
    };
  }

  private tellEnd(progress: Stepped<T>): void {
    const [{ won }, remark] = [this.gameWords(), this.remark()];
    const tell = () =>
      this.announcer.say(sentences(won(this.scene(progress), progress.step.move), remark), {
        ...TOLD_BY_CARD,
        important: true,
      });
    if (this.game.par === 'none' || this.game.par === 'no-help') return tell();
    this.announcer.clearShown();
    // If the player moves on first, it is said then, and so never over the next game.
    merge(this.advisor.par$(progress.puzzle), this.clock.after(WIN_WAIT_MS), this.seat.movedOn$)
      .pipe(take(1))
      .subscribe(tell);
  }
}
