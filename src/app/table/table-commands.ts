import { computed, inject, Signal } from '@angular/core';
import { askCommands, Asked } from '../commands/ask-commands';
import { Command, CommandSet, isListed, Unlabeled, withoutLetterKeys } from '../commands/command';
import { ICONS } from '../commands/icons';
import { COMMAND_WORDS } from '../commands/words';
import { Announcer } from '../platform/announcer.service';
import { injectWords, LanguageService } from '../platform/language.service';

interface Sources extends Asked {
  readonly game: () => CommandSet;
  /** The table's and the page's own. The buttons of those in `header` are elsewhere. */
  readonly page: () => Record<'ask' | 'more' | 'header', readonly Unlabeled[]>;
  readonly hasLetterKeys: () => boolean;
  /** A level or a lesson has no use for New game. */
  readonly dealsHere: () => boolean;
}

/** Gathers the commands of the toolbar, of the two trays, and of all. Call it in an injection context. */
export function tableCommands(
  sources: Sources,
): Record<'toolbar' | 'ask' | 'more' | 'all', Signal<Command[]>> {
  const announcer = inject(Announcer);
  const language = inject(LanguageService).current;
  const words = injectWords(COMMAND_WORDS);
  const [game, page] = [computed(sources.game), computed(sources.page)];
  const workState = computed(() => sources.board().workState);

  /** Labels commands, and leaves them only the keys that are turned on. */
  const ready = (...lists: CommandSet['ask'][]): Command[] =>
    lists
      .flatMap((list) => list ?? [])
      .map((each) => ('label' in each ? each : { ...each, label: words().labels[each.id] }))
      .map((each) => (sources.hasLetterKeys() ? each : withoutLetterKeys(each)));

  const everyday = computed(() =>
    ready(game().everyday).map((each) => ({ icon: each.id && ICONS[each.id], ...each })),
  );
  const ask = computed(() =>
    ready(askCommands(sources, announcer, language(), workState()), game().ask, page().ask),
  );
  const more = computed(() => ready(game().more, page().more));
  const applies = ({ id }: Command) => id !== 'newGame' || sources.dealsHere();
  const putAway = computed(() =>
    everyday()
      .filter((each) => isListed(each) && (each.spare || !applies(each)))
      .map((each) => ({ ...each, icon: undefined, spare: applies(each) })),
  );
  return {
    toolbar: computed(() => everyday().filter(isListed).filter(applies)),
    ask,
    more: computed(() => [...putAway(), ...more()]),
    all: computed(() => [...everyday(), ...ask(), ...more(), ...ready(page().header)]),
  };
}
