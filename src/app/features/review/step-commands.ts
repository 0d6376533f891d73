import { Command, CommandSet } from '../../commands/command';
import { Translation } from '../../core/language';
import { Steps } from './timeline';

const ICONS = {
  previous: 'M14 6l-6 6 6 6',
  next: 'M10 6l6 6-6 6',
  slip: 'M12 4l9 16H3zM12 10v4M12 17v.1',
  close: 'M7 7l10 10M17 7L7 17',
};

/** No key here is one of a game's, so a key that is typed ahead of Review does no harm. */
export function stepCommands(game: Steps, { commands, short }: Translation['review']): CommandSet {
  const { steps, slip, wanted } = game;
  const by = (change: number) => () => game.go(wanted() + change);
  const toSlip = (step: number): Command => ({
    ...commands.slip,
    icon: ICONS.slip,
    run: () => game.go(step),
  });
  return {
    everyday: [
      {
        ...commands.previous,
        icon: ICONS.previous,
        keys: [','],
        unavailable: wanted() === 0,
        run: by(-1),
      },
      {
        ...commands.next,
        icon: ICONS.next,
        keys: ['.'],
        primary: true,
        unavailable: wanted() === steps,
        run: by(1),
      },
      ...(slip === null ? [] : [toSlip(slip)]),
      { ...commands.close, icon: ICONS.close, keys: ['Escape', 'V'], run: () => game.close() },
      { label: short.previous, unlisted: true, run: by(-1) },
      // A French keyboard needs Shift for a period.
      { label: short.next, unlisted: true, keys: ['Shift+.'], run: by(1) },
    ],
    more: [
      { ...commands.first, run: () => game.go(0) },
      { ...commands.last, run: () => game.go(steps) },
    ],
  };
}
