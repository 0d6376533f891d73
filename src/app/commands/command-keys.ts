import { inject } from '@angular/core';
import { isLetterKey, shortcutOf } from '../board/shortcut';
import { DialogService } from '../platform/dialogs/dialog.service';
import { Command } from './command';

/** Runs the command that a key stands for. */
export class CommandKeys {
  private readonly dialogs = inject(DialogService);

  constructor(private readonly commands: () => readonly Command[]) {}

  /** Letter keys work only on the board. */
  onBoardKey(event: KeyboardEvent): void {
    if (isLetterKey(shortcutOf(event))) this.run(event);
  }

  /** Undo and redo work anywhere, unless a field or a dialog has a better claim. */
  onPageKey(event: KeyboardEvent): void {
    const isTaken = this.dialogs.isOpen || event.target instanceof HTMLInputElement;
    if (!isTaken && !isLetterKey(shortcutOf(event))) this.run(event);
  }

  private run(event: KeyboardEvent): void {
    const shortcut = shortcutOf(event);
    const command = this.commands().find(({ keys }) => keys?.includes(shortcut));
    if (!command) return;
    event.preventDefault();
    if (!event.repeat) command.run();
  }
}
