import { Clue } from '../../board/clues';
import { Square } from '../../board/geometry';
import { Language } from '../../core/language';
import { Aids } from '../../engine/game';
import { GameBoard, GameSquare } from '../../engine/game-board';
import { FOG, GIVEN_WATER, piece } from '../../sea/pieces';
import { DEEP, SEA } from '../../sea/water';
import { clueWords } from './narration';
import { Line } from './puzzle';
import { apply, known, paint } from './rules';
import { isSolved } from './survey';
import { Sonar } from './types';
import { SONAR_WORDS } from './words';

const SIGNS = {
  unknown: '-',
  water: 'o',
  ship: 'x',
  single: '@',
  middle: '#',
  top: '^',
  bottom: 'v',
  left: '<',
  right: '>',
};

export function boardOf(state: Sonar['known'], aids: Aids<Sonar>, language: Language): GameBoard {
  const words = SONAR_WORDS.in(language);
  const { puzzle, marks, shapes, breaches, tallies } = state;
  const grounds = aids.grounds?.hint;
  const isWon = isSolved(state);

  function viewOf(square: Square): GameSquare {
    const [given, shape, breach] = [puzzle.givens[square], shapes[square], breaches[square]];
    // The fog lifts with the win.
    const mark = isWon && marks[square] === 'unknown' ? 'water' : marks[square];
    const water = given ? GIVEN_WATER : mark === 'water' ? SEA : FOG;
    const notes = [
      given && words.given,
      given && given !== 'water' && words.shapes[given],
      breach && words.breaches[breach],
      square === aids.hint && words.hintNote,
    ];
    return {
      ...(shape ? piece(shape, { given: !!given, broken: !!breach }) : water),
      state: words.marks[mark],
      sign: breach && !given ? 'X' : SIGNS[given ?? mark],
      note: notes.filter(Boolean).join(', ') || undefined,
      flat: mark !== 'unknown',
      pointed: square === aids.hint,
      cited: square !== aids.hint && grounds?.squares.includes(square),
      spent: !!given,
      needsWork: mark === 'unknown',
      matters: mark !== 'unknown',
      leads: mark === 'ship' || !!given,
    };
  }

  const cluesOf = (kind: Line['kind']) =>
    tallies
      .filter((tally) => tally.kind === kind && !puzzle.order)
      .map((tally): Clue => ({
        figure: `${tally.clue}`,
        words: clueWords(tally, language),
        status: tally.status === 'met' || tally.status === 'exceeded' ? tally.status : undefined,
        pointed: grounds?.lines.some((line) => line.kind === kind && line.index === tally.index),
      }));

  return {
    size: puzzle.size,
    squares: marks.map((_, square) => viewOf(square)),
    clues: { rows: cluesOf('row'), columns: cluesOf('column') },
    workState: words.marks.unknown,
    plainState: words.marks.unknown,
    backdrop: DEEP,
    motion: 'splash',
    painted: (from, to) =>
      boardOf(known(apply(state, paint(state, from, to)) ?? state), aids, language),
  };
}
