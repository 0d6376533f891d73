import type { Translation } from '../../core/language';
import { count, list } from './grammar';

export const sonar: Translation['sonar'] = {
  newGame: 'Neues Spiel',
  grades: { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer' },
  fleet: 'Flotte',
  shipStatus: (length, isFound) =>
    `Schiff der Länge ${length}, ${isFound ? 'gefunden' : 'versteckt'}`,

  marks: { unknown: 'offen', water: 'Wasser', ship: 'Schiff' },
  given: 'vorgegeben',
  shapes: {
    single: 'ein Feld lang',
    middle: 'Mittelteil',
    top: 'oberes Ende',
    bottom: 'unteres Ende',
    left: 'linkes Ende',
    right: 'rechtes Ende',
  },
  breaches: {
    touching: 'berührt ein anderes',
    misfit: 'passt nicht',
    tooLong: 'zu lang',
    extra: 'zu viele dieser Länge',
  },
  hintNote: 'Tipp',

  lines: { row: 'Zeile', column: 'Spalte' },
  clues: {
    open: (ships, clue) => (ships ? `braucht noch ${clue - ships} von ${clue}` : `braucht ${clue}`),
    met: (_, clue) => (clue ? `vollständig mit ${clue}` : 'ohne Schiffe'),
    exceeded: (ships, clue) => `hat ${ships} statt ${clue}`,
    short: (ships, clue) => `hat ${ships} von ${clue} und zu wenig Platz`,
  },

  span: (first, last) => `${first} bis ${last}`,
  someOf: (squares, span) => `${squares} Felder von ${span}`,
  lineNews: {
    met: (names) => `${list(names)} vollständig.`,
    exceeded: (names) => `Zu viele Schiffsfelder in ${list(names)}.`,
    short: (names) => `Zu wenig Platz in ${list(names)}.`,
  },
  breachNews: {
    touching: (names) => `Schiffe berühren sich bei ${list(names)}.`,
    misfit: (names) => `Das passt nicht zur Vorgabe auf ${list(names)}.`,
    tooLong: () => 'So lang ist kein Schiff.',
    extra: () => 'So viele Schiffe dieser Länge hat die Flotte nicht.',
  },
  found: (length, span) => `Schiff der Länge ${length} gefunden, ${span}.`,
  isGiven: 'Das Feld ist vorgegeben und lässt sich nicht ändern.',
  unchanged: 'Keine Änderung.',
  nothingToMark: 'Dort ist kein Feld mehr zu ändern.',
  left: (lengths) => `Länge der übrigen Schiffe: ${lengths}.`,
  noneLeft: 'Alle Schiffe sind gesetzt, aber eine Zahl stimmt nicht.',

  counters: { left: 'Schiffe', hints: 'Tipps', checks: 'Prüfungen' },
  resultUnit: 'Tipps und Prüfungen',
  youWon: 'Du hast die Flotte gefunden',
  helpUsed: (hints, checks) =>
    hints + checks
      ? `Gelöst mit ${count(hints, 'Tipp', 'Tipps')} und ${count(checks, 'Prüfung', 'Prüfungen')}.`
      : 'Gelöst ohne Tipps und ohne Prüfungen.',

  rules:
    'Die Zahlen zählen Schiffsfelder. Schiffe berühren sich nie. Drücke einmal für Wasser, zweimal für ein Schiff.',

  verbs: {
    water: { label: 'Wasser setzen', names: ['Wasser'] },
    ship: { label: 'Schiff setzen', names: ['Schiff', 'Boot'] },
    unknown: {
      label: 'Feld leeren',
      names: ['leere', 'leeren', 'lösche', 'löschen', 'loesche', 'offen'],
    },
    fill: { label: 'Reihe füllen', names: ['fülle', 'füllen', 'fuelle', 'fuellen'] },
  },
  fillColumn: { label: 'Spalte füllen' },
  check: {
    label: 'Prüfen',
    purpose: 'Sagt, ob eine Markierung falsch ist, und bietet an zurückzugehen. Zählt als Hilfe.',
  },
};

export const sonarCheck: Translation['sonarCheck'] = {
  noMarks: 'Es gibt noch nichts zu prüfen.',
  allRight: 'Keine Markierung ist falsch.',
  undecided: 'Dieses Rätsel ist zu schwer zum Prüfen.',
  wrong: (marks) => `${count(marks, 'Markierung ist', 'Markierungen sind')} falsch.`,
  offer: (moves) => ({
    text: `${count(moves, 'Zug', 'Züge')} zurückgehen, bis zum letzten Stand ohne Fehler? „Vorwärts“ führt wieder hierher.`,
    no: 'Hier bleiben',
    yes: 'Zurückgehen',
  }),
  outdated: 'Das Spiel hat sich seit der Prüfung geändert. Prüfe noch einmal.',
  wentBack: (moves) =>
    `${count(moves, 'Zug', 'Züge')} zurückgegangen. Jetzt ist nichts mehr falsch.`,
};

export const sonarOptions: Translation['sonarOptions'] = {
  size: 'Größe',
  grade: 'Schwierigkeit',
  needs: {
    easy: 'Bei „Leicht“ genügt es zu zählen und zu wissen, dass sich Schiffe nie berühren.',
    medium: 'Bei „Mittel“ musst du auch sehen, wo das längste Schiff noch Platz hat.',
    hard: 'Bei „Schwer“ brauchst du auch einen Schritt „Was wäre, wenn“.',
  },
};

export const sonarHelp: Translation['sonarHelp'] = {
  paragraphs: [
    'Finde die Flotte durch Logik. Schiffe liegen waagerecht oder senkrecht und berühren sich nie, auch nicht an einer Ecke. Jede Zahl zählt die Schiffsfelder ihrer Zeile oder Spalte. Ein Feld mit markierten Ecken ist vorgegeben.',
    'Ein Druck schaltet ein Feld weiter: Wasser, Schiff, offen. Ziehen malt Wasser oder verlängert das Schiff, auf dem du beginnst. Ein Druck auf eine Zahl füllt den Rest ihrer Reihe mit Wasser. „Reihe füllen“ tut das für deine Zeile, oder für deine Spalte, wenn nur sie vollständig ist.',
    'Du kannst auch tippen: „Wasser B2“, „Schiff B2 bis B5“, „leere B2“ oder „fülle Zeile 3“.',
    'Du gewinnst, sobald alle Schiffe markiert sind. Es läuft keine Uhr: Dein Ergebnis ist die Zahl deiner Tipps und Prüfungen.',
  ],
};
