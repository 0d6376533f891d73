import type { Translation } from '../../core/language';
import { count, list, shortDate } from './grammar';

const helpIn = (hints: number, odds: boolean) =>
  list([...(hints > 0 ? [count(hints, 'Tipp', 'Tipps')] : []), ...(odds ? ['die Chancen'] : [])]);

export const byLink: Translation['byLink'] = {
  noSalvo: 'Per Link gibt es keine Salve, denn ihre Größe hängt von den Schüssen des Gegners ab.',
  challenger: 'Herausforderer',
  friend: 'Gegner',
  stored: 'Duelle per Link',

  send: {
    // "Herausforderung" is too long for the dock.
    challenge: { label: 'Einladung senden', purpose: 'Teilt oder kopiert den Link zum Duell.' },
    reply: { label: 'Antwort senden', purpose: 'Teilt oder kopiert den Link mit deinen Schüssen.' },
    result: {
      label: 'Ergebnis senden',
      purpose: 'Teilt oder kopiert den Link, der zeigt, wer gewonnen hat.',
    },
  },
  challengeBack: {
    label: 'Revanche fordern',
    purpose: 'Bereitet eine Einladung mit denselben Regeln vor.',
  },
  newChallenge: { label: 'Neue Einladung', purpose: 'Bereitet ein Duell per Link vor.' },
  all: { label: 'Duelle per Link', purpose: 'Zeigt deine Duelle per Link, und wer dran ist.' },
  toPlay: (battles) => `Per Link: ${battles} offen`,

  messages: {
    challenge: (name) =>
      `${name ? `${name} fordert` : 'Ich fordere'} dich zu einer Seeschlacht heraus. Öffne den Link, um zu spielen.`,
    reply: (name) =>
      `${name ? `${name} hat` : 'Ich habe'} auf deine Einladung zur Seeschlacht geantwortet. Öffne den Link, um das Duell auszutragen.`,
    result: (name) =>
      `${name ? `${name} hat` : 'Ich habe'} unsere Seeschlacht beendet. Öffne den Link, um zu sehen, wer gewonnen hat.`,
  },
  addressee: (name) => `Für ${name}:`,
  copied: {
    challenge: 'Einladung kopiert. Füge sie in eine Nachricht ein.',
    reply: 'Antwort kopiert. Füge sie in eine Nachricht ein.',
    result: 'Ergebnis kopiert. Füge es in eine Nachricht ein.',
  },

  ownChallenge: 'Diese Einladung ist von dir',
  howToSend:
    'Schick sie an eine Person oder eine Gruppe. Kommt eine Antwort, öffne sie und trag das Duell aus.',
  challengeFrom: (name) => (name ? `Einladung von ${name}` : 'Einladung zum Duell'),
  whatThisIs:
    'Stell deine Flotte auf und versenke die andere mit wenigen Schüssen. Auf deine Antwort hin schießt dein Gegner.',
  replyTo: (name) => (name ? `Deine Antwort an ${name}` : 'Deine Antwort'),
  against: (name) => (name ? `Duell gegen ${name}` : 'Duell per Link'),
  between: (challenger, friend) => `${challenger} gegen ${friend}`,

  rules: 'Versenke die ganze Flotte mit wenigen Schüssen. Dein Gegner schießt später.',
  shots: 'Schüsse',
  sunkIn: (shots) => `Mit ${shots} Schüssen versenkt`,
  sendNext: (name) => `Sende deine Antwort, dann schießt ${name || 'dein Gegner'} zurück.`,
  awaitResult: (name) => `${name || 'Dein Gegner'} schickt dir das Ergebnis.`,

  gaveUp: (name) => `${name || 'Dein Gegner'} hat aufgegeben.`,
  needed: (name, shots) => `${name || 'Dein Gegner'} hätte ${shots} gebraucht.`,
  ownHelp: (hints, odds) => `Du hast ${helpIn(hints, odds)} genutzt.`,
  theirHelp: (name, hints, odds) => `${name || 'Dein Gegner'} hat ${helpIn(hints, odds)} genutzt.`,

  none: 'Noch gibt es keine. Sende eine Einladung, oder öffne einen Link, den du bekommen hast.',
  yourChallenge: 'Deine Einladung',
  date: shortDate,
  yourMove: 'Du bist dran',
  yourMoveToSend: {
    challenge: 'Du bist dran: Sende die Einladung',
    reply: 'Du bist dran: Sende die Antwort',
    result: 'Du bist dran: Sende das Ergebnis',
  },
  theirMove: (name) => `${name || 'Dein Gegner'} ist dran`,
  replies: (replies) =>
    replies === 0 ? 'Wartet auf Antwort' : count(replies, 'Antwort', 'Antworten'),
  remove: (battle) => `Entfernen: ${battle}`,
  removed: 'Entfernt.',
  removeQuestion: {
    title: 'Aus der Liste entfernen?',
    text: 'Deine Schüsse hier gehen verloren. Die Links lassen sich weiter öffnen, und ein Ergebnis bleibt in der Statistik.',
    no: 'Behalten',
    yes: 'Entfernen',
  },

  cannotOpen: 'Dieser Link lässt sich nicht öffnen',
  faults: {
    cut: 'Er ist abgeschnitten. Kopiere ihn ganz, oder lass ihn dir noch einmal schicken.',
    changed: 'Ein Zeichen darin wurde verändert. Lass ihn dir noch einmal schicken.',
    later:
      'Er stammt aus einer neueren Version von Gridplay. Lade diese Seite neu, während du online bist.',
    impossible: 'Er enthält ein unmögliches Duell. Bitte um einen neuen Link.',
  },
  toVersus: 'Zum Duell',
  forAnother: 'Dieser Link ist für jemand anderen',
  spoils: (name) =>
    `Er gehört zum Duell einer anderen Person gegen ${name || 'deinen Gegner'} und zeigt die Flotte, die du versenken sollst. Wenn die Einladung von dir ist, öffne ihn trotzdem.`,
  toOwn: 'Zu meinem Duell',
  openAnyway: 'Trotzdem öffnen',

  help: {
    steps:
      'Per Link spielst du gegen jemanden an einem anderen Ort. Stell deine Flotte auf und wähle „Einladung senden“. Dein Gegner stellt seine auf, schießt, bis deine versenkt ist, und sendet eine Antwort. Öffne sie, um das Duell auszutragen: Du schießt zuerst, und seine Schüsse schlagen Zug um Zug ein. „Ergebnis senden“ zeigt ihm dann, wer gewonnen hat.',
    trust:
      'Es gibt keinen Server, darum enthält jeder Link die Flotten. Mit bloßem Auge sind sie nicht zu lesen, aber wer es darauf anlegt, könnte einen Link entschlüsseln oder es in einem anderen Browser noch einmal versuchen.',
  },
};
