import { Words } from '../core/language';

const english = {
  moveBoard: 'Move board',
  howToMove: 'Drag, or use the arrow keys',
  panelMoved: 'Board moved.',
  panelAtEdge: 'The board has no room to move that way.',
};

declare module '../core/language' {
  interface Translation {
    handle: typeof english;
  }
}

export const HANDLE_WORDS = new Words('handle', english);
