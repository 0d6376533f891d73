import type { Translation } from '../../core/language';
import { count, list, month, quoted, shortDate } from './grammar';

const movesOf = (moves: number) => count(moves, 'Zug', 'Züge');
const times = (amount: number) => ['', 'einmal', 'zweimal'].at(amount) ?? `${amount}-mal`;

const ORDINALS = (
  'erster zweiter dritter vierter fünfter sechster siebter achter neunter zehnter elfter zwölfter ' +
  'dreizehnter vierzehnter fünfzehnter sechzehnter siebzehnter achtzehnter neunzehnter zwanzigster'
).split(' ');
const UNITS = 'ein zwei drei vier fünf sechs sieben acht neun'.split(' ');

export const review: Translation['review'] = {
  title: 'Analyse',
  step: 'Schritt',
  position: (step, steps) => `${step} von ${steps}`,
  slipAt: (step) => `Der erste Umweg ist Schritt ${step}.`,
  commands: {
    previous: { label: 'Schritt zurück', purpose: 'Geht einen Zug zurück.' },
    next: { label: 'Schritt vor', purpose: 'Geht einen Zug weiter.' },
    slip: { label: 'Erster Umweg', purpose: 'Geht zum ersten Zug, der vom Ziel wegführte.' },
    first: { label: 'Erster Schritt', purpose: 'Geht zum Anfang, der das Spiel zusammenfasst.' },
    last: { label: 'Letzter Schritt', purpose: 'Geht zum Ende des Spiels.' },
    close: { label: 'Analyse beenden', purpose: 'Kehrt zum beendeten Spiel zurück.' },
  },
  short: { previous: 'Zurück', next: 'Weiter' },
  howToStep: '„Schritt vor“ und „Schritt zurück“ führen durch das Spiel.',
  keys: 'Auf dem Brett sind ihre Tasten Punkt und Komma.',
  changesNothing: 'Die Analyse zeigt das beendete Spiel und ändert kein Ergebnis.',
  atStart: 'Das ist der Anfang.',
  atEnd: 'Das ist der letzte Schritt.',
  closed: 'Analyse beendet.',
  failed: 'Die Analyse ließ sich nicht berechnen. Versuche es noch einmal.',
};

export const pressReview: Translation['pressReview'] = {
  toGo: 'Noch',
  marked: 'markiert',
  notes: {
    pressed: (amount) => (amount ? `${times(amount)} gedrückt` : 'nicht gedrückt'),
    needed: (amount) => (amount ? `${times(amount)} nötig` : 'nicht nötig'),
    quiet: 'stilles Muster',
    justPressed: 'eben gedrückt',
    astray: 'eben gedrückt, Umweg',
    slip: 'eben gedrückt, erster Umweg',
  },
  overviewLegend: 'Zahlen: deine Züge. Rahmen: kürzeste Lösung. Striche: stilles Muster.',
  moveLegend: 'Rahmen: das eben gedrückte Feld. Warnzeichen: Das war ein Umweg.',

  atPar: (par) => `${movesOf(par)}, genau Par. Keiner war zu viel.`,
  overPar: (moves, par) => `${movesOf(moves)}, und Par ist ${par}.`,
  list,
  squares: (amount) => count(amount, 'Feld', 'Felder'),
  repeats: (wasted, squares, hasThree, orMore) =>
    `${hasThree ? 'Dreimal' : 'Zweimal'}${orMore ? ' oder öfter' : ''} ${squares} zu drücken kostete ${wasted}.`,
  quiet: (wasted, squares) =>
    `Ein stilles Muster aus ${count(squares, 'Feld', 'Feldern')} kostete ${wasted}.`,
  slipWas: (move) => `Der erste Umweg war Zug ${move}.`,

  pressed: (move, square) => `Zug ${move}: ${square}.`,
  ledAway: (move, square) => `Zug ${move}: ${square} war ein Umweg.`,
  slipped: (move, square) => `Zug ${move}: ${square} war der erste Umweg.`,
  left: (moves) => `Noch ${movesOf(moves)}.`,
  solved: 'Gelöst.',
};

export const shotReview: Translation['shotReview'] = {
  legend:
    'Der Rahmen zeigt den letzten Schuss. Jede Zahl ist die Trefferchance eines Felds kurz davor.',
  whatFollows: 'Jeder Schritt zeigt einen Schuss und die Chance, die er hatte.',
  huntInAll: (clicks, hits) =>
    `${count(clicks, 'Klick', 'Klicks')}: ${hits} Treffer und ${clicks - hits} ins Wasser.`,
  sideInAll: (name, shots, hits) =>
    `${name}: ${hits} Treffer mit ${count(shots, 'Schuss', 'Schüssen')}.`,
  noShots: 'Es fiel kein Schuss.',
  you: 'Du',
  enemy: 'Gegner',

  click: (number) => `Klick ${number}:`,
  shotBy: (name, number) => `${name}, Schuss ${number}:`,
  salvoBy: (name, number) => `${name}, Salve ${number}:`,
  shot: (square, found, chance) => `${square}, ${found}, Chance ${chance}.`,
  likelier: (square, chance) => `${square} hatte ${chance}.`,
  noneLikelier: 'Kein anderes Feld hatte mehr.',
  had: (chance) => `letzter Schuss, hatte ${chance}`,
};

export const calendar: Translation['calendar'] = {
  day: shortDate,
  week: (first, last) => `${Number(first.slice(8))}. bis ${shortDate(last)}`,
  wins: { won: 'gelöst', late: 'verspätet gelöst' },
  // The last day's period ends the sentence.
  wonLate: (shown, runs) => `Im ${month(shown)} verspätet gelöst: ${list(runs)}`,

  title: 'Frühere Rätsel',
  lateRule: 'Ein verspätet gelöster Tag ist umrandet und ändert die Serie nicht.',
  field: 'Oder gib ein Datum ein',
  close: 'Schließen',
  refusals: {
    unreadable: (text, example) =>
      `${quoted(text)} ist kein Datum. Versuche „${example}“, „gestern“ oder „schließen“.`,
    empty: (_, example) => `Gib ein Datum ein, etwa „${example}“.`,
    noSuchDay: (text) => `Den Tag ${quoted(text)} gibt es nicht.`,
    ahead: (text) => `${quoted(text)} liegt noch in der Zukunft.`,
  },
  vocabulary: {
    isMonthFirst: false,
    today: ['heute'],
    yesterday: ['gestern'],
    previous: ['vorheriger Monat', 'letzter Monat', 'zurück'],
    next: ['nächster Monat', 'weiter'],
    fillers: ['bitte', 'öffne', 'spiele', 'gehe zum', 'am', 'vom', 'der', 'den'],
    ordinals: [
      ...ORDINALS,
      ...UNITS.map((unit) => `${unit}undzwanzigster`),
      'dreißigster',
      'einunddreißigster',
    ],
  },
};

export const result: Translation['result'] = {
  shots: (hits, misses) => `${hits} Treffer, ${misses} ins Wasser.`,
  ships: (ships) => `${count(ships, 'Schiff', 'Schiffe')} gefunden.`,

  wonLate: 'Verspätet gelöst.',
  dayWonLate: (day) => `${day}: verspätet gelöst`,

  helps: (amount) =>
    amount
      ? count(amount, 'Tipp oder Prüfung', 'Tipps oder Prüfungen')
      : 'ohne Tipp und ohne Prüfen',
  withHelp: (score) => `${score}, mit Hilfe`,
  toBeat: (score) => `Zu schlagen: ${score}.`,
  toMatch: (score) => `Zu erreichen: ${score}.`,
  beaten: (score) => `Du schlägst das geteilte Ergebnis: ${score}.`,
  matched: (score) => `Gleichstand mit dem geteilten Ergebnis: ${score}.`,
  unaided: (score) => `Das geteilte Ergebnis kam ohne Hilfe aus: ${score}.`,
  behind: (score) => `Das geteilte Ergebnis war besser: ${score}.`,
  unreadable:
    'Das Ergebnis in diesem Link ist nicht lesbar. Das Rätsel kannst du trotzdem spielen.',
  stored: 'geteilte Ergebnisse',
};
