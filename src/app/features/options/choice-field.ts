import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { MatRadioModule } from '@angular/material/radio';

let nextId = 0;

/** A few radio buttons with a label in view. */
@Component({
  selector: 'app-choice-field',
  imports: [MatRadioModule],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <span [id]="id" [hidden]="!isLabelShown()" [textContent]="label()"></span>
    <mat-radio-group
      [attr.aria-labelledby]="id"
      [value]="value()"
      (change)="changed.emit($event.value)"
    >
      @for (choice of entries(); track choice[0]) {
        <mat-radio-button [value]="choice[0]"
          ><span [textContent]="choice[1]"></span
        ></mat-radio-button>
      }
    </mat-radio-group>
  `,
  styleUrl: './choice-field.scss',
})
export class ChoiceField<T extends string> {
  readonly label = input.required<string>();
  /** False under a heading that already says it. */
  readonly isLabelShown = input(true);
  readonly choices = input.required<Readonly<Record<T, string>>>();
  readonly value = input.required<T | undefined>();
  readonly changed = output<T>();

  protected readonly entries = computed(() => Object.entries<string>(this.choices()));
  protected readonly id = `choice-${nextId++}`;
}
