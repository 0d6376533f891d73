import { BreakpointObserver } from '@angular/cdk/layout';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  signal,
} from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatRadioModule } from '@angular/material/radio';
import { debounceTime } from 'rxjs';
import { Announcer } from '../../platform/announcer.service';
import { confusedBy } from '../../core/color-vision';
import { colorWords } from '../../core/color-words';
import { MAX_SIDE, MIN_SIDE } from '../../core/grid';
import { LoadedGame } from '../../engine/game';
import {
  changedSettings,
  DEFAULT_SETTINGS,
  MAX_SQUARE_SIZE,
  MIN_SQUARE_SIZE,
  Settings,
} from '../../preferences/preferences';
import { SettingsService } from '../../preferences/settings.service';
import { BoardSample } from './board-sample';
import { ColorField } from './color-field';
import * as words from './words';
import { changesBetween, createOptionsForm, draftOf } from './options-form';
import { PRESETS } from '../../games/turn-red/presets';
import { SliderField } from './slider-field';

/** `$room-for-options` in `_layout.scss`. */
const ROOM_BESIDE_BOARD = '(min-width: 56rem)';
/** An error waits for a pause in the typing: "#0" is only half a color. */
const TYPING_PAUSE_MS = 700;

export interface OptionsData {
  readonly games: readonly LoadedGame[];
  /** The game whose page is behind the dialog. */
  readonly onScreen?: LoadedGame;
}

/** Edits a draft and previews it. It closes with the changes, or with nothing if canceled. */
@Component({
  selector: 'app-options-dialog',
  imports: [
    BoardSample,
    ColorField,
    MatButton,
    MatCheckbox,
    MatDialogModule,
    MatRadioModule,
    ReactiveFormsModule,
    SliderField,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './options-dialog.html',
  styleUrl: './options-dialog.scss',
})
export class OptionsDialog {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly dialog = inject<MatDialogRef<OptionsDialog, Partial<Settings>>>(MatDialogRef);
  private readonly data = inject<OptionsData>(MAT_DIALOG_DATA);
  private readonly announcer = inject(Announcer);
  private readonly settings = inject(SettingsService);
  private readonly original = this.settings.saved;
  private readonly room = toSignal(inject(BreakpointObserver).observe(ROOM_BESIDE_BOARD));
  private readonly lastChangedGame = signal(this.data.onScreen ?? this.data.games[0]);

  protected readonly limits = { MIN_SIDE, MAX_SIDE, MIN_SQUARE_SIZE, MAX_SQUARE_SIZE };
  protected readonly presets = PRESETS.map((colors) => ({
    colors,
    name: words.presetName(...colorWords(colors.goalColor, colors.otherColor)),
  }));
  protected readonly form = createOptionsForm(this.original);
  protected readonly draft = signal(this.original);

  /** Shown when the board that a change is for is hidden behind the dialog, or on another page. */
  protected readonly sample = computed(() => {
    const game = this.lastChangedGame();
    return this.room()?.matches && game === this.data.onScreen ? null : game.sample(this.draft());
  });

  protected readonly warning = computed(() => {
    const who = confusedBy(this.draft().goalColor, this.draft().otherColor);
    return who && words.COLOR_WARNINGS[who];
  });

  constructor() {
    const changes$ = this.form.valueChanges.pipe(takeUntilDestroyed());
    changes$.subscribe(() => this.preview());
    changes$.pipe(debounceTime(TYPING_PAUSE_MS)).subscribe(() => this.form.markAllAsTouched());
  }

  protected restoreDefaults(): void {
    this.form.setValue(DEFAULT_SETTINGS);
    this.announcer.say(words.DEFAULTS_RESTORED, { show: false });
  }

  protected submit(): void {
    if (this.form.valid) return this.dialog.close(changesBetween(this.original, this.draft()));
    this.form.markAllAsTouched();
    this.host.querySelector<HTMLElement>('input.ng-invalid')?.focus();
  }

  private preview(): void {
    const draft = draftOf(this.form, this.draft());
    const changed = changedSettings(this.draft(), draft);
    const owner = this.data.games.find(({ dealSettings, lookSettings }) =>
      [...dealSettings, ...lookSettings].some((name) => changed.includes(name)),
    );
    if (owner) this.lastChangedGame.set(owner);
    this.draft.set(draft);
    this.settings.preview(changesBetween(this.original, draft));
  }
}
