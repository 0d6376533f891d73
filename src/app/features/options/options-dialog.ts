import { BreakpointObserver } from '@angular/cdk/layout';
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
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { switchMap } from 'rxjs';
import { Game } from '../../engine/game';
import { Announcer } from '../../platform/announcer.service';
import { Clock } from '../../platform/clock.service';
import { namesIn, Values } from '../../preferences/option-set';
import { MAX_SQUARE_SIZE, MIN_SQUARE_SIZE } from '../../preferences/preferences';
import { sampleOf } from '../../table/sample';
import { BoardSample } from './board-sample';
import { ChoiceField } from './choice-field';
import { OptionsDraft } from './options-draft';
import { SliderField } from './slider-field';
import * as words from './words';

/** `$room-for-options` in `_layout.scss`. */
const ROOM_BESIDE_BOARD = '(min-width: 56rem)';
/** An error waits for a pause in the typing: "#0" is only half a color. */
const TYPING_PAUSE_MS = 700;

export interface OptionsData {
  readonly sections: readonly { readonly game: Game; readonly component?: Type<unknown> }[];
  /** The game whose page is behind the dialog. */
  readonly onScreen?: Game;
}

/** Edits a draft and previews it. It closes with the changes, or with nothing if canceled. */
@Component({
  selector: 'app-options-dialog',
  imports: [
    BoardSample,
    ChoiceField,
    MatButton,
    MatCheckbox,
    MatDialogModule,
    NgComponentOutlet,
    ReactiveFormsModule,
    SliderField,
  ],
  providers: [OptionsDraft],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './options-dialog.html',
  styleUrl: './options-dialog.scss',
})
export class OptionsDialog {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly dialog = inject<MatDialogRef<OptionsDialog, Values>>(MatDialogRef);
  private readonly announcer = inject(Announcer);
  private readonly room = toSignal(inject(BreakpointObserver).observe(ROOM_BESIDE_BOARD));

  protected readonly data = inject<OptionsData>(MAT_DIALOG_DATA);
  protected readonly draft = inject(OptionsDraft);
  protected readonly limits = { MIN_SQUARE_SIZE, MAX_SQUARE_SIZE };
  protected readonly choices = words.CHOICES;
  private readonly lastChangedGame = signal(this.data.onScreen ?? this.data.sections[0].game);

  /** Shown when the board that a change is for is hidden behind the dialog, or on another page. */
  protected readonly sample = computed(() => {
    const game = this.lastChangedGame();
    const isInView = this.room()?.matches && game === this.data.onScreen;
    return isInView ? null : sampleOf(game, this.draft.values()).board;
  });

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
    this.announcer.say(words.DEFAULTS_RESTORED, { show: false });
  }

  protected submit(): void {
    if (this.draft.fields.valid) return this.dialog.close(this.draft.changes);
    this.draft.fields.markAllAsTouched();
    this.host.querySelector<HTMLElement>('input.ng-invalid')?.focus();
  }
}
