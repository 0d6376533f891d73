import { computed, inject, Signal, signal } from '@angular/core';
import { map, merge, Subject } from 'rxjs';
import { CommandSet } from '../../commands/command';
import { GameService } from '../../contracts/game-service';
import { Moment, Review } from '../../contracts/review';
import { sentences } from '../../core/words';
import { Types } from '../../engine/game';
import { Report } from '../../engine/report';
import { Announcer } from '../../platform/announcer.service';
import { injectWords, LanguageService } from '../../platform/language.service';
import { Waits } from '../../platform/waits.service';
import { Settings, SettingsService } from '../../preferences/settings.service';
import { stepCommands } from './step-commands';
import { Steps, Timeline } from './timeline';
import { REVIEW_WORDS } from './words';

/** Stands on the table in place of a finished game, and shows one step of it at a time. */
export class Stepper implements GameService, Steps {
  private readonly words = injectWords(REVIEW_WORDS);
  private readonly announcer = inject(Announcer);
  private readonly waits = inject(Waits);
  private readonly languages = inject(LanguageService);
  private readonly stepped$ = new Subject<void>();
  private readonly shown;
  private readonly frame = computed(() =>
    this.shown().moment.draw(this.settings(), this.languages.current()),
  );
  private catchingUp?: Promise<void>;
  private hasLeft = false;

  readonly viewer = Timeline;
  readonly steps: number;
  readonly slip: number | null;
  readonly wanted = signal(0);
  readonly legend = computed(() => this.frame().legend);
  readonly closed$ = new Subject<void>();
  readonly board$ = merge(
    this.stepped$,
    inject(SettingsService).current$,
    this.languages.current$,
  ).pipe(
    map(() =>
      this.frame().boards.map((board) => ({ ...board, refusal: this.words().changesNothing })),
    ),
  );

  readonly report = computed((): Report => {
    const [{ step }, { counters, text, legend }] = [this.shown(), this.frame()];
    const words = this.words();
    return {
      ...this.finished.report(),
      known: this,
      verdict: null,
      rules: () => legend,
      help: () => [sentences(words.changesNothing, words.howToStep), legend],
      counters: () => [{ label: words.step, value: `${step}/${this.steps}` }, ...counters],
      status: () => sentences(`${words.title}, ${words.position(step, this.steps)}.`, text),
    };
  });

  /** Make it in an injection context. */
  constructor(
    private readonly finished: GameService,
    private readonly review: Review,
    start: Moment<Types>,
    private readonly settings: Signal<Settings>,
  ) {
    this.steps = review.steps;
    this.slip = review.slip;
    this.shown = signal({ step: 0, moment: start });
  }

  greet(): void {
    const { title, howToStep, keys } = this.words();
    const { letterKeys, scanning } = this.settings();
    const { text } = this.frame();
    const how = sentences(howToStep, letterKeys && scanning === 'off' && keys);
    this.announcer.say(sentences(`${title}.`, text, how), { brief: text });
  }

  /** Resolves once the step is on the board. */
  go(step: number): Promise<void> | void {
    if (step < 0) return this.announcer.say(this.words().atStart);
    if (step > this.steps) return this.announcer.say(this.words().atEnd);
    this.wanted.set(step);
    return (this.catchingUp ??= this.catchUp().finally(() => (this.catchingUp = undefined)));
  }

  close(): void {
    this.closed$.next();
  }

  play(): void {
    this.announcer.say(this.words().changesNothing);
  }

  commands(): CommandSet {
    return stepCommands(this, this.words());
  }

  leave(): void {
    this.hasLeft = true;
  }

  /** Asks for one step at a time, so a dragged slider leaves the worker no queue. */
  private async catchUp(): Promise<void> {
    do {
      const step = this.wanted();
      const moment = await this.waits.show(this.review.at(step));
      if (this.hasLeft) return;
      if (!moment) {
        this.wanted.set(this.shown().step);
        return this.announcer.say(this.words().failed);
      }
      this.shown.set({ step, moment });
      this.stepped$.next();
    } while (this.wanted() !== this.shown().step);
    this.announcer.say(this.frame().text);
  }
}
