import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';

export interface SelectChoice {
  readonly value: string;
  readonly name: string;
  /** The language of its name, where that is not the page's. */
  readonly lang?: string;
}

let nextId = 0;

/** A native list: Escape in an open `mat-select` would cancel the whole dialog. */
@Component({
  selector: 'app-select-field',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <label [for]="id"><ng-content /><span [textContent]="label()"></span></label>
    <select #select translate="no" [id]="id" (change)="changed.emit(select.value)">
      @for (choice of choices(); track $index) {
        <option
          [value]="choice.value"
          [selected]="choice.value === value()"
          [attr.lang]="choice.lang"
          [textContent]="choice.name"
        ></option>
      }
    </select>
  `,
  styleUrl: './select-field.scss',
})
export class SelectField {
  readonly label = input.required<string>();
  readonly choices = input.required<readonly SelectChoice[]>();
  readonly value = input.required<string>();
  readonly changed = output<string>();

  protected readonly id = `select-${nextId++}`;
}
