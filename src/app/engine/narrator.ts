import { inject } from '@angular/core';
import { race, take } from 'rxjs';
import { Square } from '../board/geometry';
import { sentences } from '../core/words';
import { Announcer } from '../platform/announcer.service';
import { Clock } from '../platform/clock.service';
import { injectWords, LanguageService } from '../platform/language.service';
import { Sounds } from '../platform/sounds.service';
import { SettingsService } from '../preferences/settings.service';
import { Advisor } from './advisor';
import { Scene } from './game';
import { Stepped } from './progress';
import { Seat } from './seat';
import { ENGINE_WORDS } from './words';

/** A win waits this long for the par that it is compared with, then goes without. */
const WIN_WAIT_MS = 1000;

/** Tells, in words and sounds, of the game that the player is at. */
export class Narrator {
  private readonly announcer = inject(Announcer);
  private readonly clock = inject(Clock);
  private readonly sounds = inject(Sounds);
  private readonly settings = inject(SettingsService);
  private readonly language = inject(LanguageService).current;
  private readonly words = injectWords(ENGINE_WORDS);

  constructor(
    private readonly seat: Seat,
    private readonly advisor: Advisor,
  ) {}

  get gameWords() {
    return this.seat.game.words(this.language());
  }

  scene({ state, played, hints, revealed, puzzle } = this.seat.progress): Scene {
    const par = this.advisor.knownPar(puzzle);
    return { state, played, hints, revealed, par, settings: this.settings.current };
  }

  status(): string {
    return this.gameWords.status(this.scene());
  }

  /** What the way to play has to add. */
  remark(): string | false {
    return this.seat.slot.remark?.(this.seat.progress) ?? false;
  }

  tellDeal(opening: string): void {
    const { rulesInPlay, left } = this.gameWords;
    const { size } = this.seat.game.variantOf(this.seat.progress.puzzle);
    const scene = this.scene();
    this.announcer.say(
      sentences(opening, rulesInPlay?.(scene), this.words().size(size), left(scene)),
    );
  }

  tellMove({ state, step }: Stepped, phrase: (move: string) => string, important: boolean): void {
    const sound = this.seat.game.soundOf(state, step.square);
    if (sound) this.sounds.play(sound);
    const moved = phrase(this.gameWords.moved(this.scene(), step.square));
    if (moved) this.announcer.say(sentences(moved, this.remark()), { important });
  }

  tellRefusal(square: Square): void {
    this.announcer.say(this.gameWords.refused?.(this.scene(), square) ?? '');
  }

  tellEnd(progress: Stepped): void {
    const { game, movedOn$ } = this.seat;
    this.sounds.play(game.isDefeat?.(progress.state) ? 'sunk' : 'win');
    const [{ won }, remark] = [this.gameWords, this.remark()];
    const tell = () =>
      this.announcer.say(sentences(won(this.scene(progress), progress.step.square), remark), {
        important: true,
      });
    if (game.par === 'none') return tell();
    // If the player moves on first, it is said then, and so never over the next game.
    race(this.advisor.par$(progress.puzzle), this.clock.after(WIN_WAIT_MS), movedOn$)
      .pipe(take(1))
      .subscribe(tell);
  }

  /** Says so if the game is over, and tells whether it is. One key too many cuts off the result. */
  refuseIfOver(): boolean {
    const { game, progress, slot } = this.seat;
    if (!game.isOver(progress.state)) return false;
    const { youWon, verdict, newGame } = this.gameWords;
    this.announcer.say(
      sentences(
        `${youWon(this.scene())}.`,
        verdict(this.scene()),
        this.remark(),
        slot.way === 'free' && this.words().dealsAnother(newGame),
        slot.way === 'daily' && this.words().newEveryDay,
      ),
    );
    return true;
  }
}
