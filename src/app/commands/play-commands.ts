import { computed, inject } from '@angular/core';
import type { Engine } from '../engine/engine';
import { Types } from '../engine/game';
import { ENGINE_WORDS } from '../engine/words';
import { Announcer } from '../platform/announcer.service';
import { injectWords } from '../platform/language.service';
import { Command, command, Hands } from './command';

/** The commands that games share, for each service to pick from. Call it in an injection context. */
export function playCommands<T extends Types>(engine: Engine<T>) {
  const announcer = inject(Announcer);
  const words = injectWords(ENGINE_WORDS);
  // Each is a signal of its own, so that a move rebuilds the buttons only if one of them changes.
  const isAtStart = computed(() => engine.progress().played === 0);
  const isAtEnd = computed(() => engine.progress().played === engine.progress().moves.length);
  const isOver = computed(() => engine.progress().outcome !== null);
  const showing = computed(() => engine.progress().showing);

  return (hands: Hands) => {
    const { title, reveal, newGame } = engine.gameWords();
    return {
      history: () => [
        {
          ...command('undo', () => engine.undo(), 'U', 'Control+Z', 'Meta+Z'),
          unavailable: isAtStart(),
        },
        {
          ...command('redo', () => engine.redo(), 'Control+Y', 'Control+Shift+Z', 'Meta+Shift+Z'),
          unavailable: isAtEnd(),
          spare: true,
        },
        { ...command('restart', () => engine.restart()), unavailable: isAtStart(), spare: true },
      ],
      noUndo: {
        ...command('undo', () => announcer.say(words().noUndo(title)), 'U'),
        unlisted: true,
      },
      hint: {
        ...command('hint', async () => hands.pointAt(await engine.hint()), 'H'),
        primary: !isOver(),
        unavailable: isOver(),
      },
      reveal: (reveal ? [reveal] : []).map((words): Command => ({
        id: 'reveal',
        label: words.label,
        pressed: showing(),
        unavailable: isOver() && !showing(),
        run: () => engine.toggleAdvice(words),
      })),
      newGame: {
        id: 'newGame',
        label: newGame,
        keys: ['N'],
        run: (isByKey) => hands.newGame(isByKey),
      } satisfies Command,
    };
  };
}
