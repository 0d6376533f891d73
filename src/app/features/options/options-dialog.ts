import { NgComponentOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  signal,
  Type,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { switchMap } from 'rxjs';
import { sentences } from '../../core/words';
import { PuzzleGame } from '../../engine/game';
import { Announcer } from '../../platform/announcer.service';
import { Clock } from '../../platform/clock.service';
import { injectWords, LANGUAGE_LIST, LanguageService } from '../../platform/language.service';
import { namesIn, Values } from '../../preferences/option-set';
import { sampleOf } from '../../engine/sample';
import { watchBoardOnScreen } from './board-on-screen';
import { BoardSample } from './board-sample';
import { BoardSection } from './board-section';
import { OptionsDraft } from './options-draft';
import { ScanningSection } from './scanning-section';
import { SelectField } from './select-field';
import { SpeechSection } from './speech-section';
import { OPTIONS_WORDS } from './words';

/** An error waits for a pause in the typing: "#0" is only half a color. */
const TYPING_PAUSE_MS = 700;

export interface OptionsData {
  readonly sections: readonly { readonly game: PuzzleGame; readonly component?: Type<unknown> }[];
  /** The game whose page is behind the dialog. */
  readonly onScreen?: PuzzleGame;
}

/** Edits a draft and previews it. It closes with the changes, or with nothing if canceled. */
@Component({
  selector: 'app-options-dialog',
  imports: [
    BoardSample,
    BoardSection,
    MatButton,
    MatDialogModule,
    NgComponentOutlet,
    ReactiveFormsModule,
    ScanningSection,
    SelectField,
    SpeechSection,
  ],
  providers: [OptionsDraft],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './options-dialog.html',
  styleUrl: './options-dialog.scss',
})
export class OptionsDialog {
  protected readonly language = inject(LanguageService).current;
  protected readonly words = injectWords(OPTIONS_WORDS);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly dialog = inject<MatDialogRef<OptionsDialog, Values>>(MatDialogRef);
  private readonly announcer = inject(Announcer);

  protected readonly data = inject<OptionsData>(MAT_DIALOG_DATA);
  protected readonly draft = inject(OptionsDraft);
  protected readonly onScreen = watchBoardOnScreen(this.host);
  private readonly languages = inject(LANGUAGE_LIST);
  protected readonly languageChoices = computed(() => [
    { value: 'system', name: this.words().systemLanguage },
    ...this.languages.map(({ code, name }) => ({ value: code, name, lang: code })),
  ]);
  private readonly lastChangedGame = signal(this.data.onScreen ?? this.data.sections[0].game);

  /** Shown when the board that a change is for is hidden behind the dialog, or on another page. */
  protected readonly sample = computed(() => {
    const game = this.lastChangedGame();
    const isInView = this.onScreen()?.isInView && game === this.data.onScreen;
    return isInView ? null : sampleOf(game, this.draft.values(), this.language()).board;
  });

  /** Known only for the game that is on the page. */
  protected readonly realSquareSize = computed(() =>
    this.lastChangedGame() === this.data.onScreen ? this.onScreen()?.squareSize : undefined,
  );

  constructor() {
    const clock = inject(Clock);
    const { changed$, fields } = this.draft;
    changed$.pipe(takeUntilDestroyed()).subscribe((changes) => {
      const owner = this.data.sections.find(({ game }) =>
        namesIn(game.options).some((name) => name in changes),
      );
      if (owner) this.lastChangedGame.set(owner.game);
    });
    fields.valueChanges
      .pipe(
        switchMap(() => clock.after(TYPING_PAUSE_MS)),
        takeUntilDestroyed(),
      )
      .subscribe(() => fields.markAllAsTouched());
  }

  protected restoreDefaults(): void {
    this.draft.restoreDefaults();
    const { speakAloud, scanning } = this.draft.values();
    const { defaultsRestored, aidsKept } = this.words();
    const isAided = speakAloud || scanning !== 'off';
    this.announcer.say(sentences(defaultsRestored, isAided && aidsKept), { show: false });
  }

  protected submit(): void {
    if (this.draft.fields.valid) return this.dialog.close(this.draft.changes);
    this.draft.fields.markAllAsTouched();
    const field = this.host.querySelector<HTMLElement>('input.ng-invalid');
    field?.closest('details')?.setAttribute('open', '');
    field?.focus();
  }
}
