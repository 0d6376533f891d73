import type { Translation } from '../../core/language';
import { declined, list, number } from './grammar';

// A cure is a "Rezept", and to clear is "lösen", as in the first lessons.
const ROWS_METHOD = 'Bleibt nur die unterste Zeile, drücke ihr Rezept und löse noch einmal.';
const BY_NOTES =
  'Löse die Zeilen, suche den Rest in „Notizen“, drücke sein Rezept und löse erneut.';
const SAME_TRICKS = 'Ein Durchgang und stille Muster sparen auch hier Züge.';

export const notes: Translation['notes'] = {
  title: (variant) => `Notizen: ${variant}`,
  close: 'Notizen schließen',
  opened: 'Notizen geöffnet.',
  closed: 'Notizen geschlossen.',

  method: ([goal, other]) => ({
    classic: `Löse die Zeilen: Drücke von oben nach unten unter jedem ${declined(other, 'en')} Feld. ${ROWS_METHOD}`,
    three: `Löse die Zeilen: Drücke von oben nach unten unter jedem Feld, bis es ${goal} ist. ${ROWS_METHOD}`,
    wrap: `Löse die Zeilen: Drücke von oben nach unten unter jedem ${declined(other, 'en')} Feld, aber nicht in der untersten Zeile, denn sie berührt die oberste. Bleiben nur die letzten zwei Zeilen, drücke ihr Rezept und löse noch einmal.`,
    diagonal: `Das sind zwei getrennte Rätsel auf den zwei Farben eines Schachbretts. Löse eine Hälfte nach der anderen: Drücke in Leserichtung rechts unter jedem ${declined(other, 'en')} Feld. Bleiben nur der untere und der rechte Rand, drücke ihr Rezept und löse noch einmal.`,
  }),
  onePass:
    'Für weniger Züge: Kennst du das Rezept, wähle „Neustart“, drücke es zuerst und löse nur einmal.',
  inHalf: (heading, first) => `${heading}, Hälfte mit ${first}`,

  cures: 'Rezepte',
  noCures: 'Du brauchst keines: Beim Lösen bleibt nie etwas übrig.',
  cure: (left, presses) => `${left}: Drücke ${list(presses)}.`,
  byKeys: ([, other]) =>
    `Drücke das Rezept für jedes dieser Felder, das ${other} bleibt. Kommt ein Feld zweimal vor, fällt es weg.`,
  byKeysOfThree: ([, other, third]) =>
    `Drücke das Rezept für jedes dieser Felder einmal, wenn es ${other} bleibt, und zweimal, wenn es ${third} bleibt. Drei Züge auf einem Feld heben sich auf.`,

  openers: {
    classic: 'der obersten Zeile',
    three: 'der obersten Zeile',
    wrap: 'der obersten und der untersten Zeile',
    diagonal: 'der obersten Zeile und der linken Spalte',
  },
  effects: 'Züge',
  effectsText: (openers) => `Was jeder Zug in ${openers} bewirkt, wenn du danach erneut löst.`,
  flips: (press, squares) => `${press} dreht ${list(squares)} um.`,
  turns: (press, changes, goal) => `${press} macht aus ${goal}: ${changes}.`,
  changesNothing: (press) => `${press} ändert dort nichts.`,

  quiet: 'Stille Muster',
  noQuiet: 'Es gibt keine, also auch nur eine Lösung.',
  quietText: (openers) =>
    `Jedes dieser Muster ändert nichts, wenn du es ganz drückst. Läge ein Sieg über Par, halte vor dem letzten Zug an. Suche ein Muster, von dem mehr als die Hälfte zu den Zügen dieses Siegs gehört. Wähle „Neustart“ und beginne wie zuvor, aber tausche die Felder des Musters in ${openers}: Drücke die ausgelassenen und lass die gedrückten aus. Löse dann den Rest.`,
  quietTextOfThree:
    'Jedes dieser Muster ändert nichts, macht also aus einer Lösung eine andere. Drei Züge auf einem Feld heben sich auf, darum kann sie kürzer sein. Läge ein Sieg über Par, halte vor dem letzten Zug an und probiere die Muster der Reihe nach: Wähle „Neustart“, drücke das Rezept und die oberste Zeile des Musters, lass dabei je drei Züge auf einem Feld weg, und löse den Rest.',
  mixes: (all) =>
    `Auch jede Mischung daraus ist still: insgesamt ${number(all)} Muster. Par kann eine Mischung aus zwei oder mehr brauchen.`,
  presses: (presses) => `${presses} Züge.`,
  rows: (rows, columns) =>
    `${rows.length > 1 ? 'Zeilen' : 'Zeile'} ${list(rows)}: ${list(columns)}.`,
};

export const learnMethod: Translation['learnMethod'] = {
  firstLevel: 'Level 1 spielen',
  clear: (square, cleared) => `Jetzt ${square}, um ${cleared} zu lösen.`,
  cure: (left, presses) => `Übrig: ${left}. Rezept in „Notizen“: ${list(presses)}.`,
  restOfCure: (presses) => `Jetzt der Rest des Rezepts: ${list(presses)}.`,
  first: (presses) => `Jetzt ${list(presses)}, bevor du löst.`,
  swap: (presses) =>
    `Tausche seine oberen Felder: gedrückte auslassen, die anderen drücken. Jetzt ${list(presses)}.`,
  offCourse: 'Dieser Zug führt vom Weg ab. Wähle „Zurück“ oder „Neustart“.',
  overPar: 'Versuche es noch einmal mit Par.',

  lessons: ([goal, other, third]) => ({
    notes: {
      title: 'Notizen lesen',
      text: '„Notizen“ nennt zu jeder untersten Zeile ihr Rezept: die Züge oben, die sie lösen. Löse die Zeilen ab D2. Suche dann deine unterste Zeile in „Notizen“.',
      solo: BY_NOTES,
      learned: '„Notizen“ zählt nie als Hilfe und steht im Spiel unter „Mehr“.',
    },
    onePass: {
      title: 'Ein Durchgang',
      text: 'Zweimal lösen kostet Züge. Löse nur, um das Rezept zu finden. Wähle dann „Neustart“, drücke zuerst das Rezept und löse einmal. Beginne mit D2.',
      turn: 'Das Rezept ist E1. Drücke es noch nicht: Wähle „Neustart“, eventuell unter „Mehr“.',
      solo: 'Schaffe Par: Rezept finden, „Neustart“, Rezept drücken, einmal lösen.',
      learned: '„Neustart“ setzt die Züge auf 0 und ist keine Hilfe.',
    },
    quiet: {
      title: 'Stille Muster',
      text: 'Stille Muster (siehe „Notizen“) ändern nichts, also gibt es mehrere Lösungen. Drückst du mehr als ein halbes, ist sein Rest kürzer. Löse ab E2.',
      turn: 'Halt! E5 gewinnt in 8, 7 davon in einem 12er-Muster. Für die anderen 5: „Neustart“, eventuell unter „Mehr“.',
      solo: 'Schaffe Par. Halte einen Zug vor dem Sieg an. Suche das mehr als halb gedrückte Muster. „Neustart“, seine oberen Felder tauschen, lösen.',
      learned: '„Meine Züge“ markiert deine Felder für den Vergleich.',
    },
    wrap: {
      title: 'Randlos',
      text: 'Die Ränder berühren sich: Ein Zug ganz unten verdirbt die oberste Zeile. Löse nur, bis zwei Zeilen bleiben. Ihr Rezept steht in „Notizen“. Beginne mit A2.',
      solo: BY_NOTES,
      learned: SAME_TRICKS,
    },
    diagonal: {
      title: 'Diagonal',
      text: `Jede Schachbrettfarbe ist ein eigenes Rätsel. Drücke in einer nach der anderen rechts unter jedem ${declined(other, 'en')} Feld. Den Rand löst „Notizen“. Beginne mit E3.`,
      solo: 'Eine Hälfte nach der anderen: lösen, ihr Rezept aus „Notizen“ drücken, erneut lösen.',
      learned: SAME_TRICKS,
    },
    three: {
      title: 'Drei Farben',
      text: `Löse wie bisher: Ein Zug unter einem ${declined(other, 'en')} Feld macht es ${goal}, unter einem ${declined(third, 'en')} brauchst du zwei. Die Rezepte stehen in „Notizen“. Beginne mit A2.`,
      solo: BY_NOTES,
      learned: SAME_TRICKS,
    },
  }),
};
