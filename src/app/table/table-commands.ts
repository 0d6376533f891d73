import { computed, inject, Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Announcer } from '../platform/announcer.service';
import { injectWords, LanguageService } from '../platform/language.service';
import { Loader } from '../platform/loader.service';
import { Address } from './address';
import { askCommands } from './ask-commands';
import { command, Command, isListed, Unlabeled, withoutLetterKeys } from './command';
import { CURRENT_GAME } from './game-definition';
import type { GameTable } from './game-table';
import { playCommands } from './play-commands';
import { TABLE_WORDS } from './words';

/** A table's commands: those on its toolbar, those in its two trays, and all. Call it in an injection context. */
export function tableCommands(
  table: GameTable,
): Record<'toolbar' | 'ask' | 'more' | 'all', Signal<Command[]>> {
  const { commands: gameCommands = [], service } = inject(CURRENT_GAME);
  const { engine } = inject(service);
  const { station } = inject(Address);
  const announcer = inject(Announcer);
  const loader = inject(Loader);
  const language = inject(LanguageService).current;
  const words = injectWords(TABLE_WORDS);
  const progress = toSignal(engine.seat.progress$, { requireSync: true });
  const cursor = () => table.grid().cursor();

  /** Labels commands, and leaves them only the keys that are turned on. */
  const ready = (commands: readonly (Command | Unlabeled)[]): Command[] =>
    commands
      .map((each) => ('label' in each ? each : { ...each, label: words().commands[each.id] }))
      .map((each) => (table.hasLetterKeys() ? each : withoutLetterKeys(each)));

  // Each is a signal of its own, so that a move rebuilds the buttons only if one of them changes.
  const canUndo = computed(() => progress().played > 0);
  const canRedo = computed(() => progress().played < progress().moves.length);
  const showing = computed(() => progress().showing);
  const marking = computed(() => !!progress().marking);
  const workState = computed(() => table.boardInUse().workState);

  const added = computed(() =>
    gameCommands.map((each): Command => ({
      ...each,
      ...each.describe(language()),
      pressed: each.togglesMarks && marking(),
      run: async () => table.pointAt(await engine.answer(loader.load(each.load), cursor())),
    })),
  );
  const play = computed(() =>
    playCommands({
      engine,
      words: table.gameWords(),
      hasUndo: !!table.game().undo,
      canUndo: canUndo(),
      canRedo: canRedo(),
      showing: showing(),
      extras: added().filter(({ icon }) => icon),
      pointAt: (square) => table.pointAt(square),
      newGame: () => table.newGame(),
    }),
  );
  const everyday = computed(() => {
    const usual = ready(play().everyday);
    return ready(station()?.commands?.(usual, cursor) ?? usual);
  });
  const ask = computed(() =>
    ready([
      ...askCommands({
        announcer,
        language: language(),
        workState: workState(),
        board: table.boardInUse,
        grid: table.grid,
        letters: table.letters,
        status: () => engine.status(),
        openGoTo: () => table.openGoTo(),
      }),
      ...added().filter(({ icon }) => !icon),
      ...(table.isPaired() ? [command('otherGrid', () => table.switchGrid(), 'O')] : []),
    ]),
  );
  const more = computed(() =>
    ready([
      ...play().more,
      command('messages', () => table.showMessages()),
      ...table.moreCommands(),
    ]),
  );

  return {
    toolbar: computed(() => everyday().filter(isListed)),
    ask,
    more,
    all: computed(() => [...everyday(), ...ask(), ...more(), ...ready(table.headerCommands())]),
  };
}
