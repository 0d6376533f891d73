import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { Clue } from './clues';

/** The clues along one side, for the eye and the pointer. The ear has them in a square's name. */
@Component({
  selector: 'app-board-clues',
  changeDetection: ChangeDetectionStrategy.OnPush,
  // A press would otherwise take focus from the grid.
  host: { translate: 'no', '(mousedown)': '$event.preventDefault()' },
  styleUrl: './board-clues.scss',
  template: `
    @for (clue of clues(); track $index) {
      <div aria-hidden="true" (click)="pressed.emit($index)">
        <span
          [class]="clue.status"
          [class.pointed]="clue.pointed"
          [textContent]="clue.figure"
        ></span>
      </div>
    }
  `,
})
export class BoardClues {
  readonly clues = input.required<readonly Clue[]>();
  readonly pressed = output<number>();
}
