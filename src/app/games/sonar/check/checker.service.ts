import { inject, Injectable } from '@angular/core';
import { Engine } from '../../../engine/engine';
import { isSameMoment, movesOnBoard } from '../../../engine/progress';
import { SolverWorker } from '../../../engine/solver-worker';
import { ENGINE_WORDS } from '../../../engine/words';
import { Announcer } from '../../../platform/announcer.service';
import { DialogService } from '../../../platform/dialogs/dialog.service';
import { injectWords } from '../../../platform/language.service';
import type { Attempt, Findings } from '../advice';
import { Sonar } from '../types';
import { CHECK_WORDS } from './words';

const startWorker = () =>
  new Worker(new URL('../solver.worker', import.meta.url), { type: 'module' });

/** Says whether any mark is wrong, and offers to go back to the last position with none. */
@Injectable({ providedIn: 'root' })
export class Checker {
  private readonly words = injectWords(CHECK_WORDS);
  private readonly engineWords = injectWords(ENGINE_WORDS);
  private readonly announcer = inject(Announcer);
  private readonly dialogs = inject(DialogService);
  private readonly worker = new SolverWorker<Attempt, Findings>(startWorker, 'check');

  async check(engine: Engine<Sonar>): Promise<void> {
    const progress = engine.progress();
    const { puzzle, played } = progress;
    if (played === 0) return this.announcer.say(this.words().noMarks);
    const asking = this.worker.ask({ puzzle, moves: movesOnBoard(progress) });
    const answer = await engine.inTime(asking.then((findings) => ({ findings })));
    if (!answer) return;
    if (!answer.findings) return this.announcer.say(this.engineWords().solverFailed);
    const { wrong, sound } = answer.findings;
    if (wrong === null) return this.announcer.say(this.words().undecided);
    engine.countCheck();
    if (wrong === 0) return this.announcer.say(this.words().allRight);

    const { slot } = engine;
    const [checked, title] = [slot.progress, this.words().wrong(wrong)];
    this.announcer.show(title);
    if (!(await this.dialogs.confirm({ title, ...this.words().offer(played - sound) }))) return;
    // The answer holds only for the position that was checked.
    slot.refresh();
    if (!engine.isAt(slot)) return;
    if (!isSameMoment(checked, slot.progress)) return this.announcer.say(this.words().outdated);
    engine.goBack(sound, this.words().wentBack(played - sound));
  }
}
