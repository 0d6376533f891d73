import { OutputEmitterRef, Signal, WritableSignal } from '@angular/core';
import { BoardGrid } from '../board/board-grid';
import { Square } from '../board/geometry';
import { Command } from '../commands/command';
import { GameBoard } from '../engine/game-board';

/** The Go to field, as the code that carries out its lines sees it. */
export interface Field {
  readonly board: Signal<GameBoard>;
  readonly isBoardHidden: Signal<boolean>;
  readonly commands: Signal<readonly Command[]>;
  readonly isOpen: Signal<boolean>;
  readonly staysOpen: WritableSignal<boolean>;
  readonly isInvalid: WritableSignal<boolean>;
  readonly played: OutputEmitterRef<Square>;
  grid(): BoardGrid;
  close(): void;
  /** Gives the line back to be mended, unless the next one has been begun. */
  refuse(line: string, reason: string): void;
}
