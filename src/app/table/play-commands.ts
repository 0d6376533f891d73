import { Square } from '../core/grid';
import type { Engine } from '../engine/engine';
import { Command } from './command';
import { COMMANDS } from './words';

interface Context {
  readonly engine: Engine;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly showing: boolean;
  readonly pointAt: (square: Square | null) => void;
  readonly newGame: () => void;
}

/** A game's own commands: those for every day, and those that are one step away. */
export function playCommands({ engine, canUndo, canRedo, showing, pointAt, newGame }: Context): {
  everyday: Command[];
  more: Command[];
} {
  const { words, undo: hasUndo } = engine.game;
  const undo = { label: COMMANDS.undo, keys: ['U'], run: () => engine.undo() };
  const hint = { label: COMMANDS.hint, keys: ['H'], run: async () => pointAt(await engine.hint()) };
  const reveal = { label: words.reveal, pressed: showing, run: () => engine.toggleAdvice() };
  const deal = { label: words.newGame, keys: ['N'], primary: true, run: newGame };
  if (!hasUndo) return { everyday: [hint, reveal, deal, { ...undo, unlisted: true }], more: [] };

  const history = [
    { ...undo, keys: ['U', 'Control+Z', 'Meta+Z'], unavailable: !canUndo },
    {
      label: COMMANDS.redo,
      keys: ['Control+Y', 'Control+Shift+Z', 'Meta+Shift+Z'],
      unavailable: !canRedo,
      run: () => engine.redo(),
    },
    { label: COMMANDS.restart, unavailable: !canUndo, run: () => engine.restart() },
  ];
  return { everyday: [...history, hint, deal], more: [reveal] };
}
