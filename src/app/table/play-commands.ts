import { Square } from '../board/geometry';
import type { GameWords } from '../engine/game';
import type { Engine } from '../engine/engine';
import { Command, command, Unlabeled } from './command';
import { ICONS } from './icons';

interface Context {
  readonly engine: Engine;
  readonly words: Pick<GameWords<object, object, object>, 'reveal' | 'newGame'>;
  readonly hasUndo: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly showing: boolean;
  /** Everyday commands that only this game has. */
  readonly extras: readonly Command[];
  readonly pointAt: (square: Square | null) => void;
  readonly newGame: () => void;
}

const withIcon = (plain: Command | Unlabeled) => ({
  ...plain,
  icon: plain.id ? ICONS[plain.id] : plain.icon,
});

/** A game's own commands: those for every day, and those that are one step away. */
export function playCommands(context: Context) {
  const { engine, words, hasUndo, canUndo, canRedo, showing, extras, pointAt, newGame } = context;
  const undo = command('undo', () => engine.undo(), 'U');
  const hint = { ...command('hint', async () => pointAt(await engine.hint()), 'H'), primary: true };
  const reveal: Command = {
    id: 'reveal',
    label: words.reveal,
    pressed: showing,
    run: () => engine.toggleAdvice(),
  };
  const deal: Command = { id: 'newGame', label: words.newGame, keys: ['N'], run: newGame };
  if (!hasUndo) {
    return {
      everyday: [hint, ...extras, reveal, deal, { ...undo, unlisted: true }].map(withIcon),
      more: [],
    };
  }

  const history = [
    { ...undo, keys: ['U', 'Control+Z', 'Meta+Z'], unavailable: !canUndo },
    {
      ...command('redo', () => engine.redo(), 'Control+Y', 'Control+Shift+Z', 'Meta+Shift+Z'),
      unavailable: !canRedo,
    },
    { ...command('restart', () => engine.restart()), unavailable: !canUndo },
  ];
  return { everyday: [...history, hint, ...extras, deal].map(withIcon), more: [reveal] };
}
