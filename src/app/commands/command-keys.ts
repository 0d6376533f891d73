import { inject } from '@angular/core';
import { isLetterKey, shortcutOf } from '../board/shortcut';
import { DialogService } from '../platform/dialogs/dialog.service';
import { Command } from './command';

/** Runs the command that a key stands for. */
export class CommandKeys {
  private readonly dialogs = inject(DialogService);

  constructor(private readonly commands: () => readonly Command[]) {}

  onBoardKey(event: KeyboardEvent): void {
    this.run(event, true);
  }

  /** Undo and redo work anywhere, unless a field or a dialog has a better claim. */
  onPageKey(event: KeyboardEvent): void {
    if (!this.dialogs.isOpen && !(event.target instanceof HTMLInputElement)) this.run(event, false);
  }

  private run(event: KeyboardEvent, isOnBoard: boolean): void {
    const shortcut = shortcutOf(event);
    const command = this.commands().find(({ keys }) => keys?.includes(shortcut));
    // Letter keys, and those that act on a square, work only on the board.
    if (!command || isOnBoard !== (isLetterKey(shortcut) || !!command.verb)) return;
    event.preventDefault();
    if (!event.repeat) command.run(true);
  }
}
