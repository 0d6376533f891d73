import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import { BoardGrid } from './board/board-grid';
import { plainName, range, Square } from './board/geometry';

const SIZE = { rows: 4, columns: 6 };
const FREE = { state: 'free', color: '#dfe6f5', mark: '' };
const TAKEN = { state: 'taken', color: '#1f3fa8', mark: 'M7 12l4 4 6-8' };

@Component({
  selector: 'app-root',
  imports: [BoardGrid],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <app-board-grid
      label="Seats"
      description="Arrow keys move. Enter takes or frees a seat."
      [board]="board()"
      (activated)="toggle($event)"
    />
    <p aria-live="polite" [textContent]="message()"></p>
  `,
})
export class App {
  private readonly seats = signal(range(SIZE.rows * SIZE.columns).map(() => FREE));
  protected readonly board = computed(() => ({ size: SIZE, squares: this.seats() }));
  protected readonly message = signal('');

  protected toggle(square: Square): void {
    const next = this.seats()[square] === FREE ? TAKEN : FREE;
    this.seats.update((seats) => seats.map((seat, index) => (index === square ? next : seat)));
    this.message.set(`${plainName(SIZE, square)}, ${next.state}.`);
  }
}
