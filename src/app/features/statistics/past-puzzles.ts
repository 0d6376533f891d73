import { Injector } from '@angular/core';
import { firstValueFrom } from 'rxjs';
import { Address } from '../../address/address';
import { CURRENT_GAME } from '../../contracts/game-definition';
import { PlayLog } from '../../engine/play-log/play-log.service';
import { DialogService } from '../../platform/dialogs/dialog.service';
import { focusMain } from '../../platform/main-focus';
import { PastPuzzlesData, PastPuzzlesDialog } from './past-puzzles-dialog';

/** Shows the calendar of the game on the page, and goes to the day that is chosen. */
export async function showPastPuzzles(page: Injector): Promise<void> {
  const [address, dialogs] = [page.get(Address), page.get(DialogService)];
  const { game } = page.get(CURRENT_GAME);
  // Whoever typed their way here goes on typing, there and back.
  const isTyping = document.activeElement instanceof HTMLInputElement;
  const date = await dialogs.hold(
    () => firstValueFrom(page.get(PlayLog).watch(game.key, 'daily', '')),
    (plays) =>
      dialogs.open<string>(PastPuzzlesDialog, {
        data: { game, plays, date: address.date() } satisfies PastPuzzlesData,
        autoFocus: isTyping ? 'input' : 'first-heading',
        ariaDescribedBy: 'late-rule',
        width: '24rem',
      }),
  );
  // The page is let go only once this has returned, and `go` waits for that.
  if (date) void address.go(date).then(() => isTyping || focusMain());
}
