import { squareCount } from '../../board/geometry';
import type { Translation } from '../../core/language';
import { capital } from '../../core/words';
import { count, declined, list, number, quoted, sizeInWords } from './grammar';

// A press is a "Zug", like a move: "Druck" has no everyday plural.
const movesOf = (moves: number) => count(moves, 'Zug', 'Züge');
const squaresOf = (squares: number) => count(squares, 'Feld', 'Felder');
const hexDigits = (digits: number) => count(digits, 'Hex-Ziffer', 'Hex-Ziffern');

const CLASSIC = 'Ein Zug dreht ein Feld und seine vier Nachbarn um.';
const DIAGONAL = 'Ein Zug dreht ein Feld und seine vier diagonalen Nachbarn um.';

export const turnRed: Translation['turnRed'] = {
  newGame: 'Neues Spiel',
  levels: 'Level',
  invitation: 'Neu hier? So wird gespielt.',
  commands: {
    explain: {
      label: 'Erklären',
      purpose:
        'Nennt und begründet den nächsten Schritt, um Zeile für Zeile zu lösen. Zählt als Hilfe.',
    },
    notes: {
      label: 'Notizen',
      purpose: 'Die Methode für diese Regeln und diese Größe. Zählt nicht als Hilfe.',
    },
    whatIf: { label: 'Was wäre wenn', purpose: 'Sagt, was ein Zug hier umdrehen würde.' },
    myPresses: { label: 'Meine Züge', purpose: 'Markiert und nennt die Züge, die noch wirken.' },
  },
  reveal: 'Lösung zeigen',
  revealHelp:
    'Markiert jedes Feld, das noch zu drücken ist, und passt sich deinen Zügen an. Zählt als Hilfe.',
  revealed(squares, twice) {
    if (squares === 1) return `Lösung eingeblendet: 1 Feld${twice ? ' zweimal' : ''} drücken.`;
    return `Lösung eingeblendet: ${squaresOf(squares)} drücken${twice ? `, ${twice === 1 ? 'eines' : twice} davon zweimal` : ''}, in beliebiger Reihenfolge.`;
  },
  concealed: 'Lösung ausgeblendet.',

  notes: {
    hint: 'Tipp',
    press: 'drücken',
    pressTwice: 'zweimal drücken',
    pressed: 'gedrückt',
    pressedTwice: 'zweimal gedrückt',
  },
  marked: 'markiert',
  unfinished: 'unfertig',
  thirdColor: 'dritte Farbe',

  ruleTitles: { classic: 'Klassisch', wrap: 'Randlos', diagonal: 'Diagonal', three: 'Drei Farben' },
  presses: ([goal, other, third]) => ({
    classic: CLASSIC,
    wrap: `${CLASSIC} Gegenüberliegende Ränder berühren sich.`,
    diagonal: DIAGONAL,
    three: `Ein Zug schaltet ein Feld und seine vier Nachbarn weiter: ${third}, ${other}, ${goal}, ${third}.`,
  }),
  goal: (goal) => `Färbe das ganze Brett ${goal}.`,
  marks: ([goal, other, third], hasThree) =>
    `Ein Haken bedeutet „${goal}“${hasThree ? `, ein Dreieck „${third}“` : ''} und ein Ring „${other}“.`,
  orderAndPar: (hasThree) =>
    `Die Reihenfolge der Züge ist egal, und ein Feld ${hasThree ? 'dreimal' : 'zweimal'} zu drücken ändert nichts. Par ist die kleinste Zahl an Zügen, die das Startbrett löst.`,

  counters: { moves: 'Züge', par: 'Par', left: 'Übrig' },
  colorLeft: (squares, color) => `Noch ${squares} ${color}.`,
  unfinishedLeft: (squares) => `Noch ${squares} unfertig.`,
  also: (others) => `Dazu ${others}.`,
  score: movesOf,
  par: (par) => `Par ${par}.`,
  youWon: (moves) => `In ${moves === 1 ? 'einem Zug' : `${number(moves)} Zügen`} gewonnen`,
  atPar: 'Genau Par!',
  overPar: (moves) => `${movesOf(moves)} über Par.`,
  solutionWasShown: 'Die Lösung wurde gezeigt.',
  hint: (square, moves) => `Tipp: Drücke ${square}. Noch ${movesOf(moves)}.`,

  link: {
    sizeForm: 'Die Größe muss die Form Zeilen x Spalten haben, etwa 5x5.',
    sizeRange: (size, least, most) =>
      `Die Größe ist nicht erlaubt: ${sizeInWords(size)}. Möglich sind jeweils ${least} bis ${most}.`,
    noBoard: 'Der Link enthält eine Größe, aber kein Brett.',
    notHex: (stray) =>
      `Das Brett ist nicht hexadezimal: Es enthält ${quoted(stray)}, erlaubt sind nur 0 bis 9 und a bis f.`,
    length: (size, needed, found) =>
      `Das Brett hat die falsche Länge: Für ${sizeInWords(size)} braucht es ${hexDigits(needed)}, nicht ${number(found)}.`,
    rules: (name, known) => `Als Regeln sind ${list(known)} möglich, nicht ${quoted(name)}.`,
    noSquares: 'Der Link enthält eine Größe, aber keine Felder.',
    notStep: (stray, colors) =>
      `Das Brett enthält ${quoted(stray)}, erlaubt sind nur 0 bis ${colors - 1}.`,
    squares: (size, found) =>
      `Das Brett hat die falsche Länge: Für ${sizeInWords(size)} braucht es ${number(squareCount(size))} Ziffern, nicht ${number(found)}.`,
    padding: 'Die letzte Ziffer des Bretts markiert Felder, die hinter seinem Ende liegen.',
    solved: 'Dieses Brett ist schon gelöst.',
    unsolvable: 'Dieses Brett hat keine Lösung.',
  },
};

export const coach: Translation['coach'] = {
  twice: (square) => `${square} zweimal`,
  next: (square) => `Als Nächstes: ${square}.`,
  clears: (above) => `Das löst ${above} darüber.`,
  clearsInTwo: (above) => `Zwei Züge dort lösen ${above} darüber.`,
  clearsAslant: (above) => `Das löst ${above} links darüber.`,
  half: (first) => `Nimm die Schachbretthälfte mit ${first} als eigenes Rätsel.`,
  cure(presses) {
    const fromTop = `Um die unterste Zeile zu lösen, drücke ${list(presses)} in der obersten Zeile und löse dann die Zeilen noch einmal.`;
    return {
      classic: fromTop,
      three: fromTop,
      wrap: `Um die letzten zwei Zeilen zu lösen, drücke ${list(presses)} und löse dann die Zeilen noch einmal.`,
      diagonal: `Um den unteren und den rechten Rand zu lösen, drücke ${list(presses)} und löse dann noch einmal.`,
    };
  },

  change: (squares, color) => `${list(squares)} ${color}`,
  wouldTurn: (square, changes) => `Ein Zug auf ${square} ergäbe: ${changes}.`,
  wouldWin: 'Das wäre der Sieg.',
  wouldLeave: (left) => `Danach ${left.toLowerCase()}`,

  inEffect: (moves, squares) =>
    `${count(moves, 'Zug wirkt', 'Züge wirken')} noch: ${list(squares)}.`,
  noneInEffect: 'Zurzeit wirkt kein Zug. Neue Züge werden markiert.',
  pressesHidden: 'Deine Züge sind nicht mehr markiert.',
};

export const learn: Translation['learn'] = {
  takeBack: (square) => `Drücke ${square} noch einmal, um den Zug zurückzunehmen.`,
  clearBelow: (square, above, color) => `Jetzt ${square}, denn ${above} darüber ist ${color}.`,
  lessons: ([goal, other]) => ({
    press: {
      title: 'Ein Zug',
      text: `${CLASSIC} Färbe das Brett ${goal}: Drücke B2, die Mitte des ${declined(other, 'en')} Kreuzes.`,
      slip: 'Das ist nicht die Mitte des Kreuzes. Sie liegt auf B2.',
      cue: (square) => `Drücke jetzt ${square}.`,
      learned: 'Ein Zug hat fünf Felder umgedreht.',
    },
    edges: {
      title: 'Ränder und Ecken',
      text: 'Der Rand schneidet ein Kreuz ab: Eine Ecke dreht drei Felder um, ein Randfeld vier. Drücke die Ecke A1 und das Randfeld D3.',
      slip: 'Die Mitte eines abgeschnittenen Kreuzes liegt direkt am Rand.',
      cue: (square) => `Jetzt ${square}.`,
      learned: 'Suche an den Rändern nach abgeschnittenen Kreuzen.',
    },
    overlap: {
      title: 'Überlappung',
      text: `Ein Feld, das von zwei Zügen erreicht wird, dreht sich zweimal um und wirkt unberührt. Zwei Kreuze teilen sich C3, darum ist es ${goal}. Drücke ihre Mitten in Zeile 3.`,
      slip: 'Die Mitten liegen links und rechts von C3.',
      cue: (square) => `Jetzt die Mitte auf ${square}.`,
      learned: 'Hinter einer Lücke können zwei Kreuze stecken, die sich überlappen.',
    },
    order: {
      title: 'Die Reihenfolge',
      text: 'Die Reihenfolge ist immer egal, und ein zweiter Zug auf demselben Feld hebt den ersten auf. Drücke ein beliebiges Feld zweimal. Drücke dann A4 und D1, egal welches zuerst.',
      slip: 'Das hat das Brett verändert, aber nicht für immer.',
      cue: (square) => `${square} fehlt noch.`,
      learned: 'Kein Feld musst du je zweimal drücken.',
    },
    rows: {
      title: 'Eine Zeile lösen',
      text: `Drücke unter jedem ${declined(other, 'en')} Feld: Das löst es und verdirbt darüber nichts. Löse so Zeile 1 und dann eine Zeile nach der anderen. Beginne mit B2.`,
      slip: `Drücke nur unter den ${declined(other, 'en')} Feldern der obersten unfertigen Zeile.`,
      cue: (square) => `Jetzt ${square}.`,
      learned: 'So löst du auf jedem Brett alle Zeilen bis auf die letzte.',
    },
    bottom: {
      title: 'Die unterste Zeile',
      text: 'Unter der untersten Zeile liegt nichts, darum wird sie von oben gelöst. Dieses Muster verlangt B1. Drücke es und löse dann die Zeilen noch einmal.',
      slip: 'Dieses Brett braucht B1 in der obersten Zeile. Danach löst du nur noch Zeile für Zeile.',
      cue: (square) => `Jetzt ${square}.`,
      learned: 'Auf jedem Brett nennt dir „Notizen“ die Züge in der obersten Zeile.',
    },
    par: {
      title: 'Par',
      text: 'Par ist die kleinste Zahl an Zügen bis zum Sieg, hier 3. Finde zwei Kreuze, die sich überlappen, und eine Ecke, und verschenke keinen Zug.',
      slip: 'Dieser Zug gehört nicht zum kürzesten Weg.',
      cue: () => 'Du bist auf dem kürzesten Weg.',
      learned: 'Unter „Level“ bringt dir Par drei Sterne.',
    },
  }),
};

export const levels: Translation['levels'] = {
  heading: 'Level',
  howStarsWork:
    'Drei Sterne gibt es für Par ohne Hilfe, zwei für höchstens vier Züge über Par ohne Hilfe und einen für jeden Sieg.',
  continue: 'Fortsetzen',
  allLevels: 'Alle Level',
  nextLevel: 'Nächstes Level',
  tryAgain: 'Noch einmal',
  lesson: 'Lektion',
  lessonFor: (pack) => `Lektion: ${pack}`,
  level: (pack, level) => `${pack}, Level ${level}`,
  stars: (stars) => count(stars, 'Stern', 'Sterne'),
  pack: (pack, stars, most) => `${pack}: ${stars} von ${most} Sternen`,
  listed: (level, size, par) => `Level ${level}, ${size}, Par ${par},`,
  listedBest: (moves, helped) => `Rekord ${moves}${helped ? ' mit Hilfe' : ''},`,
  notWon: 'nicht gelöst',
  underWay: '(begonnen)',
  par: (par) => `Par ${par}`,
  best: (moves) => `Rekord ${moves}`,
  begun: 'Begonnen',

  reset: 'Sterne zurücksetzen',
  resetQuestion: {
    title: 'Alle Sterne zurücksetzen?',
    text: 'Die Sterne aller Level werden endgültig gelöscht.',
    no: 'Sterne behalten',
    yes: 'Zurücksetzen',
  },
  starsReset: 'Sterne zurückgesetzt.',
  notReset: 'Die Sterne ließen sich nicht zurücksetzen: Die Datenbank des Browsers ist gesperrt.',
};

export const turnRedOptions: Translation['turnRedOptions'] = {
  goalColor: 'Zielfarbe',
  otherColor: 'Zweite Farbe',
  thirdColor: 'Dritte Farbe',
  presets: 'Vorlagen',
  preset: (colors) => list(colors.map(capital)),
  errors: {
    notColor: 'Gib eine Hex-Farbe wie #0A0 oder einen englischen Farbnamen wie teal ein.',
    sameColor: 'Die beiden Farben sind gleich, du könntest die Felder also nicht unterscheiden.',
  },
  warnings: {
    everyone: 'Diese Farben sind schwer zu unterscheiden.',
    'color-blind': 'Diese Farben sind bei Farbsehschwäche schwer zu unterscheiden.',
  },
  thirdGivesWay: (color) =>
    `Sie ist einer anderen Farbe zu ähnlich. Bei drei Farben gilt stattdessen: ${color}.`,
  thirdColorWarnings: {
    everyone: 'Die dritte Farbe ist schwer von einer der anderen zu unterscheiden.',
    'color-blind':
      'Die dritte Farbe ist bei Farbsehschwäche schwer von einer der anderen zu unterscheiden.',
  },

  rules: 'Regeln',
  classicRules: 'Klassische Regeln',
  presses: {
    classic: CLASSIC,
    wrap: 'Wie „Klassisch“, aber gegenüberliegende Ränder berühren sich.',
    diagonal: DIAGONAL,
    three: 'Ein Zug schaltet die Farben weiter: dritte, zweite, Zielfarbe, dritte.',
  },
  sides: (least, most) => `${least} bis ${most} Felder pro Seite.`,
  rows: 'Zeilen',
  columns: 'Spalten',
  shuffleMoves: 'Züge beim Mischen',
};

const SYMBOLS =
  'Schreibe 1, #, x oder * für ein unfertiges Feld und 0, einen Punkt, o oder einen Bindestrich für ein fertiges.';

export const paste: Translation['paste'] = {
  forms: 'Füge einen Gridplay-Link, ein Brett oder ein Spiel aus Simon Tathams Flip ein.',
  rules: 'Regeln',
  howToDraw:
    'Die Pfeiltasten bewegen den Cursor. Enter oder Leertaste ändert die Farbe eines Feldes.',
  allFinished: 'Wähle die unfertigen Felder.',
  symbols: SYMBOLS,
  flip: {
    seedOnly:
      'Diese Flip-ID enthält nur einen Startwert. Wähle in Flip „Game“, dann „Specific“, und kopiere die ID dort.',
    incomplete: 'Diese Flip-ID ist unvollständig. Sie muss die Form BxH:Matrix,Brett haben.',
    matrixNotHex: 'Die Matrix in dieser Flip-ID ist nicht hexadezimal.',
    matrixLength: (needed, found) =>
      `Die Matrix in dieser Flip-ID hat die falsche Länge: Sie braucht ${hexDigits(needed)}, nicht ${number(found)}.`,
    otherShapes:
      'Dieses Flip-Spiel dreht andere Formen um. Hier lässt sich nur der Typ „Crosses“ spielen.',
    several: 'Der Text enthält mehrere Flip-IDs. Behalte die gewünschte und lösche den Rest.',
    otherGame: 'Dieser Spielstand stammt nicht aus Flip.',
    saveIncomplete: 'Dieser Spielstand ist unvollständig. Kopiere die ganze Datei.',
    hasMoves: 'Dieser Spielstand enthält Züge. Wähle, welches Brett du öffnen willst.',
  },
  picture: {
    noRows: `Es wurden keine Zeilen mit Feldern gefunden. ${SYMBOLS}`,
    unknown: (row, symbol) =>
      `Zeile ${row} enthält ${quoted(symbol)}, und das ist kein Feld. ${SYMBOLS}`,
    emptyCell: (row) =>
      `Zeile ${row} hat eine leere Zelle. Trage dort 0 ein, wenn das Feld fertig ist.`,
    emptyCells:
      'Es gibt leere Zellen. Trage in jedes fertige Feld 0 ein, oder entferne die Zellen, wenn sie nicht zum Brett gehören.',
    group: (row, group) =>
      `In Zeile ${row} könnte ${quoted(group)} für ein Feld oder für mehrere stehen. Trenne alle Felder oder keines, und schreibe jede Brettzeile in eine eigene Textzeile.`,
    ragged: (row, found, otherRow, usual) =>
      `Zeile ${row} hat ${squaresOf(found)}, aber Zeile ${otherRow} hat ${squaresOf(usual)}.`,
    thirdColor: (row, symbol) =>
      `Zeile ${row} enthält ${quoted(symbol)}, und das ist nur bei den Regeln „Drei Farben“ ein Feld.`,
    several: (boards) =>
      `Der Text enthält ${boards} Bretter oder eines mit einer Lücke. Wähle eines, oder lösche, was nicht dazugehört.`,
    spaces:
      'Ein Leerzeichen könnte ein fertiges Feld oder nur ein Trennzeichen sein. Wähle eine Lesart, oder trage in jedes fertige Feld 0 ein.',
    lastColumn: (columns) =>
      `Jede Zeile endet mit einer leeren Zelle, das Brett könnte also ${columns} oder ${columns + 1} Spalten haben. Wähle eine Lesart.`,
    whichToFix: (one, other) =>
      `Sowohl ${one} als auch ${other} könnte für die unfertigen Felder stehen. Wähle eine Lesart.`,
    rowOrWords: (row) =>
      `Im Text steht ${quoted(row)} zwischen Wörtern und könnte eine Zeile sein oder auch nicht. Wähle eine Lesart, oder setze es in eine eigene Textzeile.`,
  },
  choices: {
    board: (board) => `Brett ${board}`,
    columns: (columns) => count(columns, 'Spalte', 'Spalten'),
    fix: (symbol) => `${symbol} ist unfertig`,
    spacesAreSquares: 'Leerzeichen sind Felder',
    spacesSeparate: 'Leerzeichen trennen nur',
    isRow: 'Es ist eine Zeile',
    isNotRow: 'Es ist keine Zeile',
    start: 'Das Startbrett',
    afterMoves: 'Das Brett nach den Zügen',
  },
  margins: {
    header: 'Die Spaltenbeschriftung wurde weggelassen.',
    labels: 'Die Zeilenbeschriftung wurde weggelassen.',
    bullets: 'Die Aufzählungszeichen wurden weggelassen.',
    period: 'Der letzte Punkt wurde weggelassen.',
  },
  leftOut([first, second, ...rest]) {
    if (second === undefined) return `${quoted(first)} wurde weggelassen.`;
    if (rest.length === 0) return `${quoted(first)} und ${quoted(second)} wurden weggelassen.`;
    const more = rest.length === 1 ? 'ein weiterer Teil' : `${number(rest.length)} weitere Teile`;
    return `${quoted(first)}, ${quoted(second)} und ${more} wurden weggelassen.`;
  },
  titleSkipped: (title) => `${quoted(title)} wurde als Titel gelesen, nicht als Zeile.`,
};
