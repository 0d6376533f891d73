import { Injector, signal } from '@angular/core';
import { Board, describeSquare } from '../board/board';
import { parseSquare, squareName } from '../core/square-names';
import { CommandId } from '../commands/command';
import { PlayLog } from '../engine/play-log/play-log.service';
import { PlayReplacer } from '../engine/play-log/play-replacer.service';
import { BattleshipService } from '../games/battleship/battleship.service';
import { TurnRedService } from '../games/turn-red/turn-red.service';
import { Announcer } from '../platform/announcer.service';
import { LanguageService } from '../platform/language.service';
import { Notices } from '../platform/notices.service';
import { PuzzleService } from '../contracts/game-service';

/** Solved by pressing A1, C3 and E4, and by nothing shorter. */
export const THREE_MOVES = '/turn-red?size=5x5&board=c51e708';
/** The ships are on A4 and B4, and on A1 and A2. */
export const MINI = '/battleship?seed=12345';
/** J1-J5, E2-E5, C7-E7, C4-C6 and D8-E8. */
export const CLASSIC = '/battleship?seed=12345&fleet=classic';

/** The places of the squares whose names match: "A1 C3". */
export const placesIn = (names: readonly string[], state: RegExp): string =>
  names
    .filter((name) => state.test(name))
    .map((name) => name.split(',')[0])
    .join(' ');

/** Plays one game through its service, with no page. */
export class Player {
  private board!: Board;

  constructor(
    readonly service: PuzzleService,
    private readonly settle: () => Promise<void>,
  ) {
    service.board$.subscribe(([board]) => (this.board = board));
  }

  get status(): string {
    return this.service.report().status();
  }

  get names(): string[] {
    const { size, squares } = this.board;
    return squares.map((view, square) => `${squareName(size, square)}, ${describeSquare(view)}`);
  }

  places(state: RegExp): string {
    return placesIn(this.names, state);
  }

  async play(...places: string[]): Promise<void> {
    for (const place of places) this.service.play(parseSquare(this.board.size, place) ?? NaN);
    await this.settle();
  }

  /** It does not wait for the command, which may be waiting for a solver or an answer. */
  async do(id: CommandId) {
    const newGame = () => this.service.puzzles.newGame();
    const hands = { cursor: () => 0, pointAt: () => undefined, newGame, panel: signal(null) };
    const commands = this.service.commands(hands);
    const found = Object.values(commands)
      .flat()
      .find((command) => command.id === id);
    if (!found) throw new Error(`There is no command "${id}".`);
    void found.run();
    await this.settle();
  }
}

/** One running copy of the app, and what it has told its player. */
export class Tab {
  constructor(
    readonly injector: Injector,
    private readonly settle: () => Promise<void>,
  ) {}

  get replacer(): PlayReplacer {
    return this.injector.get(PlayReplacer);
  }

  get log(): PlayLog {
    return this.injector.get(PlayLog);
  }

  /** Oldest first. */
  get messages(): string[] {
    return this.injector
      .get(Announcer)
      .log()
      .map(({ text }) => text)
      .reverse();
  }

  get spoken(): string | undefined {
    return this.messages.at(-1);
  }

  get shown(): string {
    return this.injector.get(Announcer).shown();
  }

  /** The last message as it was spoken. The eye may be shown less of it, and nothing else. */
  get told(): string {
    expect(this.spoken).withContext('what was spoken').toContain(this.shown);
    return this.spoken ?? '';
  }

  get notices(): string {
    return this.injector
      .get(Notices)
      .all()
      .map(({ text }) => text(this.injector.get(LanguageService).current()))
      .join('\n');
  }

  /** Takes a seat at a game's free slot, with the link's puzzle if it has one, or at a daily one. */
  async sit(link: string, date?: string): Promise<Player> {
    const [path, query] = link.split('?');
    const service = path === '/turn-red' ? TurnRedService : BattleshipService;
    const player = new Player(this.injector.get<PuzzleService>(service), this.settle);
    player.service.puzzles.enter(date);
    if (query) await player.service.puzzles.open(Object.fromEntries(new URLSearchParams(query)));
    await this.settle();
    return player;
  }
}
