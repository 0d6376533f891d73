import type { Translation } from '../../core/language';
import { MAX_SIDE, MIN_SIDE } from '../../games/sonar/puzzle';
import { list, plural, quoted } from './grammar';

const ENDS = {
  top: ['obere', 'unten'],
  bottom: ['untere', 'oben'],
  left: ['linke', 'rechts'],
  right: ['rechte', 'links'],
};

const ships = (length: number, amount: number) =>
  plural(amount, `das ${length}er-Schiff`, `die ${length}er-Schiffe`);
const squares = (clue: number) => (clue > 1 ? `ihre ${clue} Schiffsfelder` : 'ihr Schiffsfeld');
const kind = (isShip: boolean) => (isShip ? 'Ein Schiff' : 'Wasser');

export const sonarLink: Translation['sonarLink'] = {
  noSolution: 'Dieses Rätsel hat keine Lösung.',
  manySolutions: 'Dieses Rätsel hat mehr als eine Lösung. Jede davon gewinnt.',
  missing: (part) => `Im Link fehlt „${part}“.`,
  notNumber: (part, text) => `In „${part}“ ist ${quoted(text)} keine ganze Zahl.`,
  size: (rows, columns) =>
    `Eine Seite hat ${MIN_SIDE} bis ${MAX_SIDE} Felder, dieses Rätsel aber ${rows} mal ${columns}.`,
  length: (longest) => `Auf diesem Brett hat ein Schiff 1 bis ${longest} Felder.`,
  notGiven: (text) =>
    `Eine Vorgabe ist ein Feld mit einem Buchstaben (w, s, m, t, b, l oder r), etwa B2w, nicht ${quoted(text)}.`,
  offBoard: (square) => `Die Vorgabe ${square} liegt außerhalb des Bretts.`,
  twice: (square) => `${square} ist auf zwei Arten vorgegeben.`,
  sum: (isRows, clues, fleet) =>
    `Die Zahlen der ${isRows ? 'Zeilen' : 'Spalten'} ergeben ${clues}, die Flotte aber ${fleet}.`,
  clue: (isRow, name) =>
    `Die Zahl von ${isRow ? 'Zeile' : 'Spalte'} ${name} passt nicht zu ihren Feldern und Vorgaben.`,
  tooLong: (length) => `Keine Zahl ist groß genug für das ${length}er-Schiff.`,
};

export const sonarHints: Translation['sonarHints'] = {
  claim: (square, isShip) => `Tipp: ${square} ist ${isShip ? 'ein Schiff' : 'Wasser'}.`,
  row: (name) => `Zeile ${name}`,
  column: (name) => `Spalte ${name}`,

  assumedWater: 'Volle Reihen und Schiffe schließen Felder aus.',
  wrong: 'Deine Markierung dort ist falsch. Ändere sie zuerst.',
  empty: (line) => `${line} hat keine Schiffsfelder.`,
  full: (line, clue) => `${line} hat schon ${squares(clue)}.`,
  needs: (line, clue) => `${line} hat gerade noch genug Platz für ${squares(clue)}.`,
  corner: (ship) => `Es liegt schräg neben dem Schiff auf ${ship}, und Schiffe berühren sich nie.`,
  single: (ship) => `${ship} ist ein ganzes Schiff, und Schiffe berühren sich nie.`,
  end: (ship, end) =>
    `${ship} ist das ${ENDS[end][0]} Ende eines Schiffs, das nur nach ${ENDS[end][1]} weitergeht.`,
  middle: (ship, isAcross) =>
    `${ship} ist die Mitte eines Schiffs, das nur ${isAcross ? 'waagerecht' : 'senkrecht'} liegen kann.`,

  tooLong: (ship) => `Das Schiff auf ${ship} wäre sonst länger als jedes, das noch fehlt.`,
  noFit: 'Keines der fehlenden Schiffe passt dorthin.',
  through: (ship, isShip) =>
    isShip
      ? `Jedes fehlende Schiff, das auf ${ship} passt, liegt auch dort.`
      : `Mit einem Schiff dort ließe sich das auf ${ship} nicht vollenden.`,
  onlyIn: (length, isLast, line) =>
    `Das ${isLast ? 'letzte ' : ''}${length}er-Schiff passt nur in ${line}.`,
  room: (length, amount, isShip) =>
    `${isShip ? 'Ohne dieses Feld bleibt kein' : 'Ein Schiff dort ließe keinen'} Platz für ${ships(length, amount)}, ${plural(amount, 'das noch fehlt', 'die noch fehlen')}.`,

  // A fault is the object of "ergäbe".
  whatIf: (ifShip, forced, asShips, fault) =>
    `${kind(ifShip)} dort ergäbe ${forced.length ? `${asShips ? plural(forced.length, 'ein Schiff', 'Schiffe') : 'Wasser'} auf ${list(forced)} und damit ` : ''}${fault}.`,
  more: (amount) => `${amount} weiteren`,
  chain: (ifShip, fault) => `${kind(ifShip)} dort ergäbe einige Schritte später ${fault}.`,
  search: (ifShip, fault) => `${kind(ifShip)} dort scheitert auf jedem Weg. Einer ergäbe ${fault}.`,
  faults: {
    over: (line) => `zu viele Schiffsfelder in ${line}`,
    short: (line) => `zu wenige Schiffsfelder in ${line}`,
    touch: (one, other) => `eine Berührung von ${one} und ${other}`,
    stranded: (ship) => `kein passendes Schiff für ${ship}`,
    surplus: (length) => `zu viele ${length}er-Schiffe`,
    noRoom: (length, amount) => `zu wenig Platz für ${ships(length, amount)}`,
  },

  choice: (square) =>
    `Tipp: ${square} kann ein Schiff sein. Kein zwingender Schritt wurde gefunden, und dieser führt zu einer Lösung.`,
  guess: (square) =>
    `Tipp: Versuche ein Schiff auf ${square}. Das ist nur geraten: Dieses Rätsel ist zu groß, um es ganz zu durchsuchen.`,
};

export const sonarEditor: Translation['sonarEditor'] = {
  forms:
    'Füge einen Gridplay-Link ein oder übertrage ein Sonar-Rätsel von Hand: Größe, Flotte, Zahlen und Vorgaben.',
  howToDraw:
    'Die Pfeiltasten bewegen den Cursor. Enter oder Leertaste setzt die gewählte Vorgabe oder entfernt sie.',
  noLink:
    'Dieser Text enthält keinen Link zu einem Rätsel. Von Hand geht es mit den Listen und dem Brett.',
  fleet: 'Anzahl der Schiffe',
  ofLength: (length) => `Länge ${length}`,
  clues: { rows: 'Zahlen der Zeilen', columns: 'Zahlen der Spalten' },
  lines: { rows: (name) => `Zeile ${name}`, columns: (name) => `Spalte ${name}` },
  given: 'Vorgabe zum Setzen',
  sums: (fleet, rows, columns) =>
    `Schiffsfelder: ${fleet} in der Flotte, ${rows} in den Zeilen, ${columns} in den Spalten. Das muss übereinstimmen.`,
  noShips: 'Die Flotte hat noch keine Schiffe.',
};

export const sonarLearn: Translation['sonarLearn'] = {
  play: 'Rätsel spielen',
  lookAt: (place) => `Sieh dir jetzt ${place} an.`,
  notWater: (square) => `Drücke ${square} noch einmal für ein Schiff.`,
  notShip: (square) => `${square} ist kein Schiff. Drücke zum Löschen noch einmal.`,
  lessons: {
    counting: {
      title: 'Zählen',
      text: 'Eine Zahl zählt die Schiffsfelder ihrer Reihe. Zeile 1 hat keine: B1 ist Wasser, und Spalte B braucht die übrigen drei. Drücke einmal für Wasser, zweimal für Schiff.',
      learned: 'Beginne mit Reihen, die voll sind oder gerade genug Platz haben.',
    },
    neighbors: {
      title: 'Keine Berührung',
      text: 'Schiffe berühren sich nie, auch nicht über Eck. A3 ist ein ganzes Schiff, also ist ringsum Wasser. So bleibt in Zeile 4 gerade genug Platz für ihre 2.',
      learned: 'Schräg neben einem Schiff ist immer Wasser.',
    },
    shapes: {
      title: 'Enden und Mitten',
      text: 'Eine Vorgabe zeigt ihre Form. D2 ist ein rechtes Ende, das Schiff geht also nach links weiter. D5 ist eine Mitte am Rand, das Schiff liegt also waagerecht.',
      learned: 'Vorgaben sind der beste Anfang.',
    },
    longest: {
      title: 'Das längste Schiff',
      text: 'Hilft Zählen nicht, suche Platz für das längste Schiff. Nur Spalte B hat eine 4, und es passt nur unter das Wasser auf B2. Markiere es und zähle weiter.',
      learned: 'Das brauchst du für mittlere Rätsel.',
    },
    whatIf: {
      title: 'Was wäre, wenn',
      text: 'Was, wenn B3 Wasser wäre? Zeile 3 bräuchte A3 und Spalte B bräuchte B4, und die würden sich berühren. Also ist B3 ein Schiff. Markiere es und zähle weiter.',
      learned: 'Das brauchst du für schwere Rätsel.',
    },
  },
};
