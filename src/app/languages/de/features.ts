import type { Translation } from '../../core/language';
import { count, date, list, month, number, percent, quoted, sizeInWords } from './grammar';

export const backup: Translation['backup'] = {
  tooLarge: 'Die Datei ist größer als 100 MB und damit zu groß für eine Sicherung.',
  unreadable: 'Der Browser konnte die Datei nicht lesen.',
  empty: 'Die Datei ist leer.',
  notJson:
    'Die Datei ist kein gültiges JSON. Vielleicht ist sie unvollständig oder hat ein anderes Format.',
  notBackup: 'Die Datei ist keine Gridplay-Sicherung.',
  newer: 'Die Datei stammt aus einer neueren Version von Gridplay.',
  nothing: 'Die Datei enthält weder Optionen noch Spiele noch eine Statistik.',
  unknownPart: (key) =>
    `Die Datei enthält einen Bereich, den diese Version nicht kennt: ${quoted(key)}.`,
  damaged: (label, fields) =>
    `Im Bereich „${label}“ der Datei fehlt Folgendes oder ist ungültig: ${list(fields)}.`,
  entry: (entry) => `Eintrag ${entry}`,
  locked: (label) =>
    `Was dieser Browser im Bereich „${label}“ gespeichert hat, stammt aus einer neueren Version oder ließ sich nicht beiseitelegen.`,
  cannotSave: 'Der Speicher dieses Browsers ist gesperrt oder voll.',
  notImported: 'Es wurde nichts importiert.',

  importQuestion: (labels) => ({
    title: 'Diese Sicherung importieren?',
    text: `Sie ersetzt Folgendes: ${list(labels)}.`,
    no: 'Abbrechen',
    yes: 'Ersetzen',
  }),
  imported: (labels) => `Importiert: ${list(labels)}.`,
  exported: (file) => `Als ${file} exportiert.`,
  mayBeIncomplete: 'Die Statistik früherer Besuche fehlt möglicherweise.',
};

export const help: Translation['help'] = {
  title: (game) => `Hilfe zu ${game}`,
  contents: 'Regeln und Tasten',
  rules: 'Regeln',
  letterKeysOn:
    'Die Buchstabentasten wirken, solange das Brett den Fokus hat. Wenn du einen Screenreader nutzt, geh mit Tab ins Brett.',
  letterKeysOff: 'Die Buchstabentasten sind in den Optionen ausgeschaltet.',
  commands: 'Befehle',
  onTheBoard: 'Auf dem Brett',
  action: 'Aktion',
  key: 'Taste',
  close: 'Schließen',
  sounds: {
    title: 'Die Töne kennenlernen',
    about:
      'Schalte „Töne“ in den Optionen ein, um sie beim Spielen zu hören. Jeder kommt von der Seite seines Feldes. Die letzten vier sind Töne von Feldern: je höher die Zeile, desto höher der Ton. Umschalt+R und Umschalt+C spielen eine Zeile oder Spalte.',
    samples: {
      toward: 'Feld dreht zum Ziel',
      away: 'Feld dreht vom Ziel weg',
      splash: 'Wasser',
      hit: 'Treffer',
      sunk: 'Versenkt',
      incomingSplash: 'Gegner verfehlt',
      incomingHit: 'Gegner trifft',
      incomingSunk: 'Gegner versenkt dein Schiff',
      win: 'Sieg',
      loss: 'Niederlage',
      edge: 'Rand des Bretts',
      work: 'Offenes Feld',
      urgent: 'Markiertes oder verdächtiges Feld',
      done: 'Fertiges Feld oder Wasser',
      ship: 'Schiffsfeld',
    },
  },
  keyNames: {
    Control: 'Strg',
    Meta: 'Cmd',
    Shift: 'Umschalt',
    Enter: 'Enter',
    Space: 'Leertaste',
    Delete: 'Entf',
    Backspace: 'Rücktaste',
    Home: 'Pos1',
    End: 'Ende',
    PageUp: 'Bild auf',
    PageDown: 'Bild ab',
    ArrowUp: 'Pfeil nach oben',
    ArrowDown: 'Pfeil nach unten',
    ArrowLeft: 'Pfeil nach links',
    ArrowRight: 'Pfeil nach rechts',
    '?': 'Fragezeichen',
  },
  keyLabels: {
    up: 'Nach oben',
    down: 'Nach unten',
    left: 'Nach links',
    right: 'Nach rechts',
    rowStart: 'Anfang der Zeile',
    rowEnd: 'Ende der Zeile',
    columnTop: 'Anfang der Spalte',
    columnBottom: 'Ende der Spalte',
    first: 'Erstes Feld',
    last: 'Letztes Feld',
    activate: 'Dieses Feld spielen',
  },
  purposes: {
    undo: 'Nimmt einen Zug zurück.',
    redo: 'Stellt einen zurückgenommenen Zug wieder her.',
    restart: 'Kehrt zum Startbrett zurück. „Vorwärts“ stellt die Züge wieder her.',
    hint: 'Markiert ein gutes Feld und springt dorthin. Zählt als Hilfe.',
    newGame:
      'Startet ein neues Rätsel im freien Spiel. Fragt vorher, falls Züge verloren gehen würden oder die Taste dich aus einem anderen Rätsel führt.',
    status: 'Nennt die Größe, deine Züge und was noch übrig ist.',
    row: 'Liest die Zeile vor, in der du bist.',
    column: 'Liest die Spalte vor, in der du bist.',
    board: 'Liest die wichtigen Felder vor.',
    around: 'Liest die vier Felder neben dir vor.',
    next: 'Springt zum nächsten Feld, auf dem etwas zu tun ist. Markierte und verdächtige Felder kommen zuerst.',
    previous: 'Springt zum vorherigen Feld, auf dem etwas zu tun ist.',
    rowTones: 'Spielt deine Zeile von links nach rechts, mit einem Ton pro Feld.',
    columnTones: 'Spielt deine Spalte von oben nach unten.',
    text: 'Zeigt das Brett Zeile für Zeile mit einem Zeichen pro Feld, für eine Braillezeile. Du kannst dort spielen.',
    otherGrid: 'Wechselt zwischen den beiden Meeren eines Duells.',
    goTo: 'Tippe oder diktiere hier ein Feld (C7), einen Zug (spiele C7) oder einen Befehl (Tipp).',
    repeat: 'Wiederholt die letzte Meldung.',
    messages: 'Listet die letzten 50 Meldungen auf.',
    review: 'Geht das beendete Spiel Schritt für Schritt durch. Das ändert kein Ergebnis.',
    daily: 'Öffnet das heutige Rätsel, genau wie „Täglich“.',
    past: 'Zeigt einen Kalender der gelösten Tage und öffnet jeden früheren Tag. Ein später Sieg ändert die Serie nicht.',
    share: 'Kopiert einen Link zu diesem Rätsel.',
    open: 'Öffnet einen Link oder ein Brett, das du einfügst oder eintippst.',
    export: 'Speichert deine Optionen, deine Spiele und deine Statistik als Datei.',
    import: 'Ersetzt sie nach einer Rückfrage durch die aus einer solchen Datei.',
    help: 'Zeigt diese Seite.',
    statistics: 'Zeigt deine Ergebnisse, deine Serien und den Kalender.',
    options: 'Ändert Farben, Größen, Design, Ansagen, Tasten und Taster-Scanning.',
  },
  otherControls: {
    freePlay: { label: 'Freies Spiel', purpose: 'Dein eigenes Spiel, nach deinen Optionen.' },
    daily: {
      label: 'Täglich',
      purpose: 'Ein Rätsel pro Tag, für alle gleich. Löse jedes und bau so eine Serie auf.',
    },
    levels: {
      label: 'Level',
      purpose: 'In TurnRed: 150 Rätsel von leicht bis schwer, mit Sternen zum Sammeln.',
    },
    learn: {
      label: 'Lernen',
      purpose:
        'In TurnRed und Sonar: kurze Lektionen. Es geht bei der ersten offenen weiter, und „Liste“ zeigt alle.',
    },
    versus: {
      label: 'Duell',
      purpose: 'In Seeschlacht: ein Spiel gegen den Computer oder zu zweit.',
    },
    askTheBoard: {
      label: 'Fragen zum Brett',
      purpose: 'Enthält die Fragen, etwa „Status“ und „Diese Zeile“.',
    },
    more: { label: 'Mehr', purpose: 'Enthält die Befehle, die du seltener brauchst.' },
    shareResult: {
      label: 'Ergebnis teilen',
      purpose:
        'Kopiert oder teilt nach einem Sieg dein Ergebnis samt Link. Wer ihn öffnet, sieht, was zu schlagen ist.',
    },
    moveBoard: {
      label: 'Brett verschieben',
      purpose: 'In einem breiten Fenster: Zieh daran oder nutze die Pfeiltasten.',
    },
    speakAloud: {
      label: 'Vorlesen',
      purpose:
        'In den Optionen. Gridplay liest jedes Feld, jedes Bedienelement und jede Meldung vor, ganz ohne Screenreader. Jede Taste unterbricht es.',
    },
    switchScanning: {
      label: 'Taster-Scanning',
      purpose:
        'In den Optionen. Mit einem Taster rückt ein Rahmen von selbst weiter, und Leertaste, Enter oder ein Klick wählt aus. Bei zwei Tastern bewegt die Leertaste den Rahmen, und Enter wählt aus. Escape schaltet es aus.',
    },
  },
};

export const openPuzzle: Translation['openPuzzle'] = {
  title: 'Rätsel öffnen',
  field: 'Rätsel',
  readings: 'Lesarten des Textes',
  rows: 'Zeilen',
  columns: 'Spalten',
  emptyBoard: 'Leeres Brett',
  board: 'Zu öffnendes Brett',
  noBoardYet:
    'Hier erscheint das Brett, und du kannst es korrigieren. Wähle „Leeres Brett“, um selbst eines zu zeichnen.',
  cancel: 'Abbrechen',
  open: 'Öffnen',

  empty: 'Füge zuerst ein Rätsel ein oder schreibe eines auf.',
  tooLong: 'Der Text ist größer als 1 MB und damit zu lang für ein Rätsel.',
  foreignLink: 'Dieser Link führt zu keinem Gridplay-Rätsel.',
  severalLinks:
    'Der Text enthält Links zu mehreren Rätseln. Behalte den gewünschten und lösche den Rest.',
  noPuzzle:
    'Dieser Link nennt ein Spiel, aber kein Rätsel. Den Link zu einem Rätsel bekommst du mit „Teilen“.',

  unvetted: 'Beim Öffnen wird geprüft, ob es lösbar ist.',
  solvable: 'Es ist lösbar.',
  drawnOverText: 'Wenn du den Text änderst, wird dieses Brett ersetzt.',
  linkTo: (title) => `Ein ${title}-Rätsel.`,
  linkToDaily: (title, day) => `Das ${title}-Tagesrätsel von ${date(day)}.`,
};

export const options: Translation['options'] = {
  title: 'Optionen',
  restoreDefaults: 'Zurücksetzen',
  cancel: 'Abbrechen',
  ok: 'OK',
  labels: {
    language: 'Sprache',
    speech: 'Ansagen, Töne und Tasten',
    speakAloud: 'Vorlesen',
    voice: 'Stimme',
    speechRate: 'Sprechtempo',
    announcements: 'Ansagen',
    letters: 'Spaltenbuchstaben',
    volume: 'Lautstärke',
    sounds: 'Töne',
    letterKeys: 'Buchstabentasten',
    board: 'Brett und Design',
    squareSize: 'Feldgröße',
    fit: 'Ans Fenster anpassen',
    position: 'Brettposition',
    space: 'Abstand oben',
    theme: 'Design',
    squareNames: 'Feldnamen anzeigen',
    scanning: 'Taster-Scanning',
    scanStep: 'Zeit pro Schritt',
    hue: 'Farbton',
    saturation: 'Sättigung',
    lightness: 'Helligkeit',
  },
  choices: {
    position: { left: 'Links', center: 'Mitte', right: 'Rechts' },
    theme: { system: 'System', light: 'Hell', dark: 'Dunkel' },
    announcements: { brief: 'Kurz', full: 'Ausführlich' },
    letters: { plain: 'Einfach', nato: 'NATO' },
    scanning: { off: 'Aus', one: 'Ein Taster', two: 'Zwei Taster' },
  },
  systemLanguage: 'System',
  pick: 'Wählen',
  pickColor: (label) => `${label} wählen`,

  notWithScreenReader: 'Nicht zusammen mit einem Screenreader nutzen: Sonst sprechen beide.',
  noVoice: 'Dieses Gerät hat keine Stimme für diese Sprache, daher wird nichts vorgelesen.',
  scanningNotes: {
    off: 'Ein Rahmen wandert durch die Seite, und ein Taster wählt aus.',
    one: 'Nach „OK“ rückt der Rahmen von selbst weiter. Leertaste, Enter oder ein Klick an beliebiger Stelle wählt aus. Escape schaltet es aus.',
    two: 'Nach „OK“ bewegt die Leertaste den Rahmen, und Enter wählt aus. Escape schaltet es aus.',
  },
  percent,
  pixels: (amount) => `${number(amount)} px`,
  degrees: (amount) => `${amount}°`,
  seconds: (milliseconds) => `${number(milliseconds / 1000)} s`,

  saved: 'Optionen gespeichert.',
  notSaved: 'Die Optionen ließen sich nicht speichern. Sie gelten, bis du diese Seite verlässt.',
  savedForNext: 'Optionen für das nächste Spiel gespeichert.',
  gameIsReady: (title) => `Ein neues ${title}-Spiel ist bereit.`,
  defaultsRestored: 'Auf die Standardwerte zurückgesetzt. Wähle „OK“, um sie zu behalten.',
  aidsKept: '„Vorlesen“ und „Taster-Scanning“ bleiben unverändert.',

  sampleLabel: (size) => `Beispielbrett, ${sizeInWords(size)}`,
  realSize: (pixels) => `In diesem Fenster sind die Felder ${pixels} px groß.`,
  realSpace: (pixels) => `In diesem Fenster ist über dem Brett Platz für ${pixels} px.`,
  otherKind: (playing, wanted) =>
    `Dieses Rätsel ist vom Typ ${playing}, in deinen Optionen steht ${wanted}.`,
  newGameOf: (kind) => `Neues Spiel: ${kind}`,
};

export const share: Translation['share'] = {
  title: 'Teilen',
  reason: 'Der Browser hat Gridplay das Kopieren nicht erlaubt. Kopiere den Text von hier.',
  message: 'Nachricht',
  link: 'Link',
  close: 'Schließen',
};

export const statistics: Translation['statistics'] = {
  title: 'Statistik',
  results: 'Ergebnisse',
  streak: (days) => `Tagesrätsel-Serie: ${count(days, 'Tag', 'Tage')}`,
  dailyKind: (variant) => `${variant}, täglich`,
  totals: {
    played: 'Gespielt',
    won: 'Gewonnen',
    perfect: 'Perfekt',
    best: 'Bestwert',
    average: 'Schnitt',
  },
  total: (label, figure) => `${label}: ${figure}`,
  figure: (value) => (value === null ? 'keiner' : number(value)),
  battles: { caption: 'Duell', opponent: 'Gegner', wins: 'Siege', losses: 'Niederlagen' },
  noGames: 'Du hast noch nicht gespielt.',
  footnote:
    'Für „Bestwert“ und „Perfekt“ zählen nur Siege ohne Hilfe. Perfekt ist ein Sieg mit Par oder, in Sonar, ohne Tipp und ohne Prüfen. Bei „Zu zweit“ zählen die Siege und Niederlagen von Spieler 1.',
  close: 'Schließen',

  clear: 'Statistik löschen',
  clearQuestion: {
    title: 'Die ganze Statistik löschen?',
    text: 'Die Ergebnisse und Serien aller Spiele werden endgültig gelöscht, und der Gegner „Schwer“ vergisst deine Flotten. Die Sterne der Level bleiben.',
    no: 'Statistik behalten',
    yes: 'Löschen',
  },
  cleared: 'Statistik gelöscht.',
  notCleared: 'Die Statistik ließ sich nicht löschen: Die Datenbank des Browsers ist gesperrt.',

  firstWeekday: 1,
  weekdayLetters: [...'MDMDFSS'],
  month,
  previousMonth: (game) => `Vorheriger Monat, ${game}`,
  nextMonth: (game) => `Nächster Monat, ${game}`,
  noDaysWon: (shown) => `Kein Tagesrätsel im ${month(shown)} gelöst.`,
  presentMonth: 'Das ist der laufende Monat.',
  day: (day) => `am ${day}.`,
  dayRun: (first, last) => `vom ${first}. bis zum ${last}.`,
  // The last day's period ends the sentence.
  daysWon: (wins, shown, runs) => `${wins} Tagesrätsel im ${month(shown)} gelöst, ${list(runs)}`,

  chartCaption: (unit, anyHelped) =>
    `${unit} bei den letzten Siegen${anyHelped ? ' (* mit Hilfe)' : ''}`,
  tableCaption: (kind) => `Letzte Siege, ${kind}, älteste zuerst`,
  table: { win: 'Sieg', help: 'Hilfe', helped: 'Genutzt', unhelped: 'Keine' },
};

export const winCard: Translation['winCard'] = {
  playDaily: 'Zum Tagesrätsel',
  playFree: 'Zum freien Spiel',
  playAgain: 'Noch ein Spiel',
  share: 'Ergebnis teilen',
  copied: 'Ergebnis kopiert',
  close: 'Ergebnis schließen',
  firstWin: (result) => `Es zählt der erste Sieg: ${result}.`,
  week: 'Die letzten sieben Tage',
  day: (day, isWon) => `${date(day)}: ${isWon ? 'gelöst' : 'nicht gelöst'}`,

  sharedDaily: (day) => `Tagesrätsel von ${date(day)}`,
  iWon: (score) => `Gewonnen! Mein Ergebnis: ${score}.`,
};

export const boardText: Translation['boardText'] = {
  label: 'Text',
  howToPlay:
    'Die Schreibmarke zeigt auf das Feld. Enter spielt es, und Escape führt zurück zum Brett.',
  clues: (met, exceeded) =>
    `Die Zahlen stehen hinter jeder Zeile und unter jeder Spalte: ${met} erfüllt, ${exceeded} überschritten`,
  play: (square) => `${square} spielen`,
  back: 'Zurück zum Brett',
  noSquare: 'Die Schreibmarke steht auf keinem Feld.',
};

export const scanning: Translation['scanning'] = {
  isOn: {
    one: 'Taster-Scanning ist an. Leertaste, Enter oder ein Klick wählt aus. Escape schaltet es aus.',
    two: 'Taster-Scanning ist an. Die Leertaste bewegt den Rahmen, Enter wählt aus. Escape schaltet es aus.',
  },
  isOff: 'Taster-Scanning ist aus.',
  resting: 'Das Scanning pausiert. Der Taster setzt es fort, Escape schaltet es aus.',

  urgent: 'Markierte oder verdächtige Felder',
  aim: 'Feld wählen, ohne es zu spielen',
  aimedAt: (square) => `Der Cursor steht auf ${square}.`,
  filePicker: {
    title: 'Dateiauswahl öffnen?',
    text: 'Sie gehört zu deinem Gerät, und das Scanning erreicht sie nicht. Du brauchst einen anderen Weg, um eine Datei zu wählen oder sie zu schließen.',
    no: 'Hier bleiben',
    yes: 'Auswahl öffnen',
  },

  turnOff: 'Scanning ausschalten',
  trials: {
    one: (seconds) => ({
      title: 'Dieses Tempo behalten?',
      text: `Wähle „Tempo behalten“ mit deinem Taster. Sonst gilt in ${seconds} Sekunden wieder das alte.`,
      no: 'Zurück zum alten',
      yes: 'Tempo behalten',
    }),
    off: (seconds) => ({
      title: 'Taster-Scanning ausschalten?',
      text: `Wähle „Ausschalten“ mit Tab, Maus oder Finger. Sonst kommt das Scanning in ${seconds} Sekunden zurück.`,
      no: 'Weiter scannen',
      yes: 'Ausschalten',
    }),
    two: (seconds) => ({
      title: 'Zwei Taster behalten?',
      text: `Geh mit der Leertaste zu „Zwei behalten“ und wähle mit Enter. Sonst gilt in ${seconds} Sekunden wieder ein Taster.`,
      no: 'Zurück zu einem',
      yes: 'Zwei behalten',
    }),
  },

  groups: {
    commands: 'Befehle',
    aside: 'Seitenleiste',
    ways: 'Spielarten',
    header: 'Spiele, Hilfe und Optionen',
  },

  // "Zurück" is Undo.
  back: 'Verlassen',
  readOn: 'Weiterlesen',
  slider: { up: 'Erhöhen', down: 'Verringern' },
  list: { up: 'Nächster Eintrag', down: 'Vorheriger Eintrag' },

  row: (row) => `Zeile ${row}`,
  rows: (first, last) => `Zeilen ${first} bis ${last}`,
  span: (first, last) => `${first} bis ${last}`,
};

export const speech: Translation['speech'] = {
  part: (number, parts) => `Teil ${number} von ${parts}.`,
  readOn: 'Pfeil nach unten oder Tippen liest weiter.',
  isOn: 'Vorlesen ist an.',
  noVoice: 'Vorlesen ist an, aber dieses Gerät hat keine Stimme für diese Sprache.',

  kinds: {
    button: (name) => `${name}, Schaltfläche.`,
    link: (name) => `${name}, Link.`,
    checkbox: (name) => `${name}, Kontrollkästchen.`,
    radio: (name) => `${name}, Optionsfeld.`,
    slider: (name) => `${name}, Schieberegler.`,
    list: (name) => `${name}, Liste.`,
    field: (name) => `${name}, Eingabefeld.`,
    dialog: (name) => `${name}, Dialog.`,
  },

  states: {
    checked: 'Aktiviert.',
    unchecked: 'Nicht aktiviert.',
    selected: 'Ausgewählt.',
    unselected: 'Nicht ausgewählt.',
    expanded: 'Ausgeklappt.',
    collapsed: 'Eingeklappt.',
    pressed: 'An.',
    unpressed: 'Aus.',
    current: 'Aktuelle Seite.',
    unavailable: 'Nicht verfügbar.',
    invalid: 'Ungültig.',
  },
};

export const lessons: Translation['lessons'] = {
  skip: 'Überspringen',
  nextLesson: 'Nächste Lektion',
  heading: (lesson, lessons, title) => `${lesson} von ${lessons}: ${title}`,
  yourTurn: 'Jetzt du',
  noCues: (task) => `Jetzt du, ohne Anleitung. ${task}`,

  toList: 'Liste',
  lessonsHeading: 'Lektionen',
  progress: (finished, lessons) => `${finished} von ${lessons} abgeschlossen.`,
  listed: (number, title, isFinished) => `${number} ${title}${isFinished ? ', abgeschlossen' : ''}`,
  stored: (game) => `${game}-Lektionen`,
};
