import { labelOf } from '../../platform/accessible-name';
import { groupOf } from './groups';
import { Stop } from './stop';
import { StopReader } from './stop-reader';

/** Choosing a square plays it. This is how a switch takes the cursor to one, to ask about it. */
export class Aiming {
  /** The button of the tray that the player will go back to. */
  private opener?: HTMLElement;

  constructor(private readonly onAimed: (square: Element) => void) {}

  /** For an open tray. It is closed meanwhile, since it may cover the board. */
  offer(opener: HTMLElement): Stop {
    const act = () => {
      this.opener = opener;
      opener.click();
    };
    return { anchor: opener, kind: 'aim', outlined: [], name: (words) => words.aim, act };
  }

  /** Every square of every board, and a way back. Undefined unless the player is aiming. */
  stops(): Stop[] | undefined {
    const { opener } = this;
    if (!opener?.isConnected) return undefined;
    const end = () => {
      this.opener = undefined;
      opener.click();
    };
    const choose = (square: Element) => {
      this.onAimed(square);
      end();
    };
    const reader = new StopReader([], choose);
    const grids = [...document.querySelectorAll('.room [role=grid]')];
    return [
      ...grids.flatMap((grid) => {
        const rows = reader.read(grid);
        return grids.length > 1 ? groupOf(grid, 'board', () => labelOf(grid), rows) : rows;
      }),
      { anchor: opener, kind: 'stop aiming', outlined: [], name: (words) => words.back, act: end },
    ];
  }

  cancel(): void {
    this.opener = undefined;
  }
}
