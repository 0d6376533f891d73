import { ApplicationRef, DestroyRef, effect, Injector } from '@angular/core';
import { describeSquare } from '../board/board';
import { cluesEntered } from '../board/clues';
import { nextToWorkOn } from '../commands/board-reader';
import { BOARD_WORDS } from '../commands/board-words';
import { Direction, neighbor, Square } from '../board/geometry';
import { shortcutOf } from '../board/shortcut';
import { lastSquareName } from '../core/square-names';
import { sentences } from '../core/words';
import { Announcer } from '../platform/announcer.service';
import type { Question } from '../platform/dialogs/confirm-dialog';
import { DialogService } from '../platform/dialogs/dialog.service';
import { LanguageService } from '../platform/language.service';
import { Command, isListed } from '../commands/command';
import { COMMAND_WORDS } from '../commands/words';
import { DialogLines } from './dialog-lines.service';
import { Field } from './field';
import { isOneOf, wordsOf } from './phrases';
import { Fault, Order, readAnswer, readLine } from './read-line';
import { TypedControls } from './typed-controls.service';
import { TYPED_WORDS } from './words';

const READERS: readonly Command['id'][] = [
  'row',
  'column',
  'board',
  'around',
  'next',
  'previous',
  'otherGrid',
];

const MESSAGES_READ_BACK = 5;

interface OpenQuestion {
  readonly question: Question;
  /** Resolves once the command that asked has gone as far as it can. */
  answer(isYes: boolean): Promise<unknown>;
}

/** Carries out the lines of one opening of the field, and leaves focus in it. */
export class TypedMoves {
  private readonly announcer: Announcer;
  private readonly dialogs: DialogService;
  private readonly controls: TypedControls;
  private asking?: OpenQuestion;
  /** The square that the last line went to, if it did. */
  private visited?: Square;

  constructor(
    private readonly field: Field,
    private readonly injector: Injector,
  ) {
    this.announcer = injector.get(Announcer);
    this.dialogs = injector.get(DialogService);
    this.controls = injector.get(TypedControls);
    // From now on, typing follows into dialogs.
    injector.get(DialogLines);
  }

  /** Resolves when the next line may follow. A line may have been `begunBy` a key on the board. */
  async take(line: string, begunBy?: KeyboardEvent): Promise<void> {
    if (this.isGone) return;
    // A line that was typed ahead is read against the board that the one before it left.
    this.injector.get(ApplicationRef).tick();
    this.field.isInvalid.set(false);
    if (this.asking) return this.answer(line, this.asking);
    if (begunBy && this.isShortcut(line, begunBy)) {
      this.field.close();
      return this.field.grid().otherKey.emit(begunBy);
    }

    if (begunBy) this.visited = this.field.grid().cursor();
    // The field kept that key to itself, but it may have been the G of "G3" or "go".
    const lines = begunBy?.defaultPrevented ? [line, begunBy.key + line] : [line];
    const readings = lines.map((each) => this.read(each));
    const order = readings.find((each) => typeof each !== 'string') ?? readings[0];
    if (typeof order === 'string') return this.field.refuse(line, order);
    // Were it to close now, what has been typed since would be lost.
    this.field.staysOpen.set(true);
    this.visited = undefined;
    await this.obey(order);
  }

  private get commands(): Command[] {
    return this.field.commands().filter(({ id }) => id !== 'goTo');
  }

  private get named(): Square | undefined {
    const cursor = this.field.grid().cursor();
    return this.field.board().squares[cursor].pointed || cursor === this.visited
      ? cursor
      : undefined;
  }

  /** One letter alone was meant for the board after all. */
  private isShortcut(line: string, key: KeyboardEvent): boolean {
    return line === key.key && this.commands.some(({ keys }) => keys?.includes(shortcutOf(key)));
  }

  /** Gives the reason if the line is refused. */
  private read(line: string): Order | string {
    const { size } = this.field.grid().board();
    const read = readLine(line, size, this.commands, this.words.vocabulary, this.named);
    return 'fault' in read ? this.readAsLabel(line, read) : read;
  }

  private readAsLabel(line: string, fault: Fault): Order | string {
    const choice = this.controls.read(line);
    if (!choice) return this.refusal(fault, lastSquareName(this.field.grid().board().size));
    const command = { label: line, run: () => this.controls.use(choice) };
    return this.controls.faultOf(choice) || { verb: 'run', command };
  }

  private get language() {
    return this.injector.get(LanguageService).current();
  }

  private get words() {
    return TYPED_WORDS.in(this.language);
  }

  private refusal(fault: Fault, lastSquare: string): string {
    const { unknownWord, refusals } = this.words;
    return 'word' in fault ? unknownWord(fault.word) : refusals(lastSquare)[fault.fault];
  }

  private get isGone(): boolean {
    return this.injector.get(DestroyRef).destroyed;
  }

  private obey(order: Order): unknown {
    const isAboutBoard =
      order.verb === 'run'
        ? READERS.includes(order.command.id)
        : order.verb !== 'close' && order.verb !== 'list';
    // The status says why the board is hidden, and how to go on.
    if (isAboutBoard && this.field.isBoardHidden()) return this.runById('status');
    switch (order.verb) {
      case 'close':
        return this.field.close();
      case 'go':
        return this.visit(order.square);
      case 'list':
        return this.list();
      case 'step':
        return this.step(order.direction);
      case 'read':
        this.field.grid().focus(order.square, { cursorOnly: true });
        return this.runById(order.line);
      case 'play':
        return this.field.played.emit(order.square);
      case 'aim':
        return this.aim(order);
      case 'run':
        return this.run(order.command);
    }
  }

  private runById(id: Command['id']): unknown {
    return this.commands.find((command) => command.id === id)?.run();
  }

  private list(): void {
    const labels = this.commands.filter(isListed).map(({ label }) => label);
    this.announcer.say(sentences(this.words.examples, this.controls.labels(labels)));
  }

  private step(direction: Direction): void {
    const grid = this.field.grid();
    const square = neighbor(grid.board().size, grid.cursor(), direction);
    if (square === null) this.announcer.say(BOARD_WORDS.in(this.language).edges[direction]);
    else this.visit(square);
  }

  private aim({ aimed, square, extent }: Order & { verb: 'aim' }): void {
    const grid = this.field.grid();
    // A ship in hand follows the cursor, so a verb that places one moves the cursor itself.
    if (!aimed.headings) grid.focus(square, { cursorOnly: true });
    aimed.run(square ?? grid.cursor(), extent);
  }

  /** Focus does not follow, so the square's name has to be said. */
  private visit(square: Square): void {
    const grid = this.field.grid();
    const { size, squares, clues } = grid.board();
    const entered = clues ? cluesEntered(clues, size, null, square) : [];
    grid.focus(square, { cursorOnly: true });
    this.visited = square;
    const name = [grid.nameOf()(size, square), describeSquare(squares[square]), ...entered];
    this.announcer.say(`${name.join(', ')}.`);
  }

  /** Their tray would take focus from the field. What is read back is not logged again. */
  private readBack(): void {
    const latest = this.announcer.log().slice(0, MESSAGES_READ_BACK);
    const { noMessages } = COMMAND_WORDS.in(this.language);
    const text = sentences(...latest.map(({ text }) => text)) || noMessages;
    this.announcer.show(text);
    this.announcer.region.announce(text);
  }

  private run(command: Command): unknown {
    if (command.id === 'messages') return this.readBack();
    if (command.id === 'next' || command.id === 'previous') {
      const grid = this.field.grid();
      const square = nextToWorkOn(
        this.field.board(),
        grid.cursor(),
        command.id === 'next' ? 1 : -1,
      );
      // The command itself would take focus to the square.
      if (square !== null) return this.visit(square);
    }

    // The next line follows when the command is done, or has a question for that line to answer.
    return new Promise((resolve, reject) => {
      const running = Promise.resolve().then(() => command.run());
      this.dialogs.askInPlace = (question) => {
        this.dialogs.askInPlace = undefined;
        resolve(null);
        const isHere = this.field.isOpen() && !this.isGone;
        return isHere ? this.ask(question, running) : this.dialogs.confirm(question);
      };
      running.then(resolve, reject);
    }).finally(() => (this.dialogs.askInPlace = undefined));
  }

  private ask(question: Question, running: Promise<unknown>): Promise<boolean> {
    this.announcer.say(sentences(question.title, question.text, this.words.answer));
    return new Promise((resolve) => {
      const answer = (isYes: boolean) => {
        this.asking = undefined;
        onLeaving.destroy();
        if (!isYes) this.announcer.say(this.words.declined);
        resolve(isYes);
        return running;
      };
      const onLeaving = effect(() => this.field.isOpen() || answer(false), {
        injector: this.injector,
      });
      this.asking = { question, answer };
    });
  }

  private async answer(line: string, { question, answer }: OpenQuestion): Promise<void> {
    const isYes = readAnswer(line, question, this.words.vocabulary);
    if (isYes === null)
      return this.field.refuse(line, sentences(this.words.answerFirst, question.title));
    if (isOneOf(this.words.vocabulary.close, wordsOf(line))) this.field.close();
    await answer(isYes);
  }
}
