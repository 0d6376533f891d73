import { Injectable, OutputEmitterRef, Signal, WritableSignal } from '@angular/core';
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
  /** Takes focus back, and opens again if it has closed. */
  resume(): void;
  /** Gives the line back to be mended, unless the next one has been begun. */
  refuse(line: string, reason: string): void;
}

/** Each game's page has a field of its own, and a typed line can lead from one to another. */
@Injectable({ providedIn: 'root' })
export class LatestField {
  field?: Field;
}
