import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { columnLetters, range, Size } from '../../../board/geometry';
import { Editing, Sketch } from '../../../contracts/puzzle-editor';
import { capital } from '../../../core/words';
import { injectWords } from '../../../platform/language.service';
import { GIVENS } from '../link';
import { Given, MAX_SIDE, Puzzle } from '../puzzle';
import { SONAR_WORDS } from '../words';
import { EDITOR, withShips } from './editor';
import { SONAR_EDITOR_WORDS } from './words';

/** Lengths up to this are always offered, and then one more than the longest in the fleet. */
const USUAL_LONGEST = 5;
const USUAL_MOST = 9;

/** One list of numbers. A puzzle that is half made may have a value beyond the `most` that makes sense. */
const field = (
  sign: string,
  name: string,
  value: number,
  most: number,
  set: (value: number) => Puzzle,
) => ({
  sign,
  name,
  value,
  options: [...range(most + 1), ...(value > most ? [value] : [])],
  set,
});

/** Each number is a list, which a switch can step through and a keyboard can type into. */
@Component({
  selector: 'app-puzzle-fields',
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './puzzle-fields.html',
  styleUrl: './puzzle-fields.scss',
})
export class PuzzleFields {
  readonly sketch = input.required<Sketch<Puzzle, Given>>();

  protected readonly words = injectWords(SONAR_EDITOR_WORDS);
  private readonly gameWords = injectWords(SONAR_WORDS);

  protected readonly givens = computed(() => {
    const { marks, shapes } = this.gameWords();
    const nameOf = (given: Given) =>
      given === 'water' ? marks.water : `${marks.ship}, ${shapes[given]}`;
    return GIVENS.map((given) => ({ given, name: capital(nameOf(given)) }));
  });

  protected readonly groups = computed(() => [
    this.fleet(),
    this.clues('rows'),
    this.clues('columns'),
  ]);

  private fleet() {
    const puzzle = this.sketch().current();
    const longest = Math.min(MAX_SIDE, Math.max(USUAL_LONGEST, (puzzle.ships.at(0) ?? 0) + 1));
    const fields = range(longest).map((index) => {
      const length = index + 1;
      const count = puzzle.ships.filter((ship) => ship === length).length;
      const name = this.words().ofLength(length);
      return field(
        name,
        name,
        count,
        Math.min(Math.max(USUAL_MOST, count + 1), puzzle.givens.length),
        (to) => withShips(puzzle, length, to),
      );
    });
    return { legend: this.words().fleet, fields };
  }

  private clues(axis: keyof Size) {
    const puzzle = this.sketch().current();
    const most = axis === 'rows' ? puzzle.size.columns : puzzle.size.rows;
    const fields = puzzle[axis].map((clue, index) => {
      const sign = axis === 'rows' ? `${index + 1}` : columnLetters(index);
      const set = (to: number) => ({ ...puzzle, [axis]: puzzle[axis].with(index, to) });
      return field(sign, this.words().lines[axis](sign), clue, most, set);
    });
    return { legend: this.words().clues[axis], fields };
  }
}

export const EDITING: Editing = { editor: EDITOR, fields: PuzzleFields };
