import { inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { EMPTY, filter, finalize, merge, Observable, switchMap, tap } from 'rxjs';
import { sentences } from '../../core/words';
import { Announcer } from '../../platform/announcer.service';
import { Clock } from '../../platform/clock.service';
import { injectWords, LanguageService } from '../../platform/language.service';
import { Notices } from '../../platform/notices.service';
import { onWindow } from '../../platform/on-window';
import { PASSAGE, sectionAt, stepOf } from '../../platform/passage';
import { Voices } from '../../platform/voices.service';
import { SettingsService } from '../../preferences/settings.service';
import { containersOf, describe, stateOf } from './describe';
import { actions$, messages$, typed$ } from './page-events';
import { Speaker } from './speaker.service';
import { SPEECH_WORDS } from './words';

/** Time for the page to draw what the last event changed. */
const DRAW_MS = 50;
/** A browser that has voices has listed them by then. */
const VOICES_MS = 2000;
/** These can move within what has focus: a passage, or Board as text. */
const MOVING_KEY = /^(Arrow|Page|Home$|End$)/;

/** Says what a screen reader would, from what a screen reader has: focus, roles and live regions. */
@Injectable({ providedIn: 'root' })
export class SpeakAloud {
  private readonly words = injectWords(SPEECH_WORDS);
  private readonly announcer = inject(Announcer);
  private readonly clock = inject(Clock);
  private readonly language$ = inject(LanguageService).current$;
  private readonly notices = inject(Notices);
  private readonly settings = inject(SettingsService);
  private readonly speaker = inject(Speaker);
  private readonly voices = inject(Voices);
  private last?: { readonly element: Element; readonly state: string };
  private containers: readonly Element[] = [];
  /** The place in the passage that has focus. */
  private section = 0;

  constructor() {
    // It follows a preview, but a notice waits for OK: until then Options has its own note.
    this.while(
      () => this.settings.current.speakAloud,
      () => this.speak(),
    );
    this.while(
      () => this.settings.saved.speakAloud,
      () => this.warnOfNoVoice(),
    );
  }

  private while(isOn: () => boolean, run: () => Observable<unknown>): void {
    this.settings
      .watch(isOn)
      .pipe(
        switchMap((on) => (on ? run() : EMPTY)),
        takeUntilDestroyed(),
      )
      .subscribe();
  }

  private speak(): Observable<unknown> {
    this.containers = containersOf(document.activeElement ?? document.body);
    // What the page said as it opened, such as a lesson, came before this code did.
    const isAtStart = this.settings.saved.speakAloud;
    this.speaker.sayMessage(sentences(this.words().isOn, isAtStart && this.announcer.region.text));
    return merge(
      // A browser allows speech once a key or a finger has come up.
      merge(this.voices.changed$, onWindow('keyup', 'pointerup')).pipe(
        tap(() => this.speaker.sayOwed()),
      ),
      actions$.pipe(tap(() => this.speaker.hush())),
      typed$.pipe(tap((text) => this.speaker.sayFocus(text))),
      messages$.pipe(tap((text) => this.speaker.sayMessage(text))),
      onWindow('focusin', 'click', 'input', 'change', 'keydown').pipe(
        filter((event) => !(event instanceof KeyboardEvent) || MOVING_KEY.test(event.key)),
        tap((event) => this.note(event)),
        switchMap((event) => this.clock.after(DRAW_MS).pipe(tap(() => this.sayFocus(event)))),
      ),
    ).pipe(finalize(() => this.speaker.hush()));
  }

  /** Typing is echoed, so a field's new text counts as said. */
  private note(event: Event): void {
    if (event.type === 'focusin') this.last = undefined;
    else if (event instanceof InputEvent && event.inputType && event.target instanceof Element)
      this.last = { element: event.target, state: stateOf(event.target, this.words()) };
  }

  /** All of a control that focus has come to, or the new state of the one that has it. */
  private sayFocus(event: Event): void {
    const element = document.activeElement;
    if (!element || element === document.body) return;
    const { last } = this;
    const state = stateOf(element, this.words());
    this.last = { element, state };
    const isPassage = element.matches(PASSAGE);
    if (last?.element !== element) {
      const about = describe(element, this.enter(element), this.words());
      this.speaker.sayFocus(sentences(about, isPassage && this.readSection(element, 0)));
    } else if (isPassage && stepOf(event))
      this.speaker.sayFocus(this.readSection(element, this.section + stepOf(event)));
    else if (state && state !== last.state) this.speaker.sayFocus(state);
  }

  private readSection(passage: Element, wanted: number): string {
    const { index, count, text } = sectionAt(passage, wanted);
    this.section = index;
    const { part, readOn } = this.words();
    const place = count > 1 && part(index + 1, count);
    return sentences(text, place, place && index === 0 && readOn);
  }

  /** A stop outside every group is not leaving one, or a scan would name the board at each row. */
  private enter(element: Element): Element[] {
    const containers = containersOf(element);
    const entered = containers.filter((container) => !this.containers.includes(container));
    if (containers.length > 0) this.containers = containers;
    return entered;
  }

  private warnOfNoVoice(): Observable<unknown> {
    return merge(this.voices.changed$, this.language$).pipe(
      switchMap(() => this.clock.after(VOICES_MS)),
      tap(() => {
        if (this.voices.usable().size > 0) this.notices.dismiss('voice');
        else
          this.notices.post({
            topic: 'voice',
            text: SPEECH_WORDS.phrase((words) => words.noVoice),
          });
      }),
      finalize(() => this.notices.dismiss('voice')),
    );
  }
}
