import type { Translation } from '../../core/language';
import { capital } from '../../core/words';
import { lists } from '../../typed/phrases';
import { count, date, declined, quoted, shortDate, sizeInWords } from './grammar';

export const platform: Translation['platform'] = {
  loadFailed: 'Ein Teil von Gridplay wurde nicht geladen. Prüfe deine Verbindung.',
  waiting: 'Gridplay wartet noch …',
  stopWaiting: 'Nicht mehr warten',
  retry: 'Erneut versuchen',
  stillOffline: 'Gridplay ist noch offline. Prüfe deine Verbindung und versuche es erneut.',
  cannotSave:
    'Gridplay kann in diesem Browser nicht speichern: Sein Speicher ist gesperrt oder voll. Du kannst weiterspielen.',
  settings: 'Optionen',
  // The labels differ in gender and number, so they stand after "Bereich".
  troubles: {
    setAside: (label) =>
      `Deine Daten im Bereich „${label}“ waren teilweise beschädigt. Was lesbar war, bleibt erhalten, der Rest wurde beiseitegelegt.`,
    damaged: (label) =>
      `Deine Daten im Bereich „${label}“ sind teilweise beschädigt, und es fehlt der Platz, sie beiseitezulegen. Sie bleiben unberührt, daher werden Änderungen hier nicht gespeichert.`,
    newer: (label) =>
      `Deine Daten im Bereich „${label}“ stammen aus einer neueren Version von Gridplay. Sie bleiben unberührt, daher werden Änderungen hier nicht gespeichert.`,
  },
};

export const colors: Translation['colors'] = {
  names: {
    black: 'schwarz',
    white: 'weiß',
    gray: 'grau',
    pink: 'rosa',
    red: 'rot',
    brown: 'braun',
    orange: 'orange',
    olive: 'oliv',
    yellow: 'gelb',
    green: 'grün',
    teal: 'türkis',
    cyan: 'cyan',
    blue: 'blau',
    purple: 'lila',
  },
  light: (name) => `hell${name}`,
  dark: (name) => `dunkel${name}`,
};

export const board: Translation['board'] = {
  edges: {
    up: 'Oberer Rand.',
    down: 'Unterer Rand.',
    left: 'Linker Rand.',
    right: 'Rechter Rand.',
  },
  sides: { up: 'Oben', down: 'Unten', left: 'Links', right: 'Rechts' },
  edge: 'Rand',
  side: (side, state) => `${side}: ${state}.`,
  span: (first, last) => `${first} bis ${last}`,
  row: (number, runs) => `Zeile ${number}: ${runs}.`,
  column: (name, runs) => `Spalte ${name}: ${runs}.`,
  allAlike: (state) => `Alle Felder sind ${state}.`,
  byName: (state, names) => `${capital(state)}: ${names}.`,
  byRow: (state) => `${capital(state)}, nach Zeilen.`,
};

export const engine: Translation['engine'] = {
  stored: {
    free: (title) => `${title}-Spiel`,
    daily: (title) => `${title}-Tagesrätsel`,
    levels: (title) => `${title}-Level`,
    versus: (title) => `${title}-Duell`,
    statistics: 'Statistik',
  },
  cannotKeep:
    'Gridplay kann in diesem Browser keine Statistik führen: Seine Datenbank ist gesperrt, voll oder antwortet nicht. Du kannst weiterspielen.',
  solverFailed:
    'Tipps lassen sich gerade nicht berechnen. Du kannst weiterspielen und später noch einmal fragen.',

  nothingToUndo: 'Kein Zug zum Zurücknehmen.',
  nothingToRedo: 'Kein Zug zum Wiederherstellen.',
  noUndo: (title) => `Bei ${title} kannst du nichts zurücknehmen.`,
  undid: (move) => `Zurück: ${move}`,
  redid: (move) => `Vorwärts: ${move}`,
  atStart: 'Das ist das Startbrett.',
  restarted: 'Wieder am Anfang.',
  dealsAnother: (button) => `Mit „${button}“ geht es weiter.`,
  newEveryDay: 'Jeden Tag gibt es ein neues Tagesrätsel.',
  changedElsewhere: 'Dieses Spiel wurde in einem anderen Tab geändert.',
  hintsUsed: (hints) => `${hints ? count(hints, 'Tipp', 'Tipps') : 'Keine Tipps'} genutzt.`,

  quitQuestion: (title, isOnScreen) => ({
    title: `Dieses ${title}-Spiel beenden?`,
    text: isOnScreen
      ? 'Deine Züge in diesem Spiel gehen verloren.'
      : `Deine Züge im freien Spiel von ${title} gehen verloren.`,
    no: 'Weiterspielen',
    yes: 'Spiel beenden',
  }),
  leaveQuestion: (loss) => ({
    title: 'Zu einem neuen freien Spiel wechseln?',
    text: loss || 'Du kannst später hierher zurückkehren.',
    yes: 'Neues Spiel',
  }),
  dealt: 'Neues Spiel.',
  notDealt: 'Das Rätsel konnte nicht erstellt werden. Prüfe deine Verbindung.',
  opened: 'Rätsel geöffnet.',
  resumed: 'Du bist schon bei diesem Rätsel.',
  size: (size) => `${sizeInWords(size)}.`,
  badDate: (text) =>
    `Das Datum muss aus Jahr, Monat und Tag bestehen, etwa 2026-12-25, lautet aber ${quoted(text)}.`,
};

/** "blaues Feld". Of the states that the jump keys stop at, only "Schiff" is no adjective. */
const square = (state: string) =>
  state === 'Schiff' ? 'Schiffsfeld' : `${declined(state, 'es')} Feld`;

export const commands: Translation['commands'] = {
  labels: {
    hint: 'Tipp',
    // "Rückgängig" and "Wiederherstellen" do not fit the dock, but can be typed.
    undo: 'Zurück',
    redo: 'Vorwärts',
    restart: 'Neustart',
    status: 'Status',
    row: 'Diese Zeile',
    column: 'Diese Spalte',
    board: 'Ganzes Brett',
    around: 'Nachbarfelder',
    rowTones: 'Zeile als Töne',
    columnTones: 'Spalte als Töne',
    text: 'Brett als Text',
    otherGrid: 'Anderes Brett',
    goTo: 'Gehe zu Feld',
    repeat: 'Letzte Meldung',
    messages: 'Meldungen',
    review: 'Analyse',
    daily: 'Tagesrätsel',
    past: 'Frühere Rätsel',
    share: 'Teilen',
    open: 'Rätsel öffnen',
    export: 'Exportieren',
    import: 'Importieren',
    help: 'Hilfe',
    statistics: 'Statistik',
    options: 'Optionen',
  },
  ask: ['Fragen', ' zum Brett'],
  more: 'Mehr',

  nextSquare: (state) => `Nächstes ${square(state)}`,
  previousSquare: (state) => `Vorheriges ${square(state)}`,
  noneToJumpTo: (state) => `Es ist kein ${square(state)} mehr zu spielen.`,
  onlySquare: (state) => `Es gibt kein anderes ${square(state)}.`,
  noMessages: 'Noch keine Meldungen.',
};

export const table: Translation['table'] = {
  boardLabel: (title) => `${title}-Brett`,
  howToPlay:
    'Die Pfeiltasten bewegen den Cursor, Enter spielt ein Feld, das Fragezeichen öffnet die Hilfe.',
  howToPlayWithoutLetters:
    'Die Pfeiltasten bewegen den Cursor, Enter spielt ein Feld, die Hilfe steht oben auf der Seite.',
  prompt: 'Wähle ein Feld, oder geh mit Tab zum Brett und nutze die Pfeiltasten.',
  counter: (label) => `${label}: `,
  sampleBoard: 'Das ist ein Beispielbrett. Dein Spiel bleibt unberührt.',
};

export const handle: Translation['handle'] = {
  moveBoard: 'Brett verschieben',
  howToMove: 'Ziehen oder die Pfeiltasten nutzen',
  panelMoved: 'Brett verschoben.',
  panelAtEdge: 'In dieser Richtung ist kein Platz mehr für das Brett.',
};

export const field: Translation['field'] = {
  field: { label: 'Feld oder Befehl', stay: 'Offen lassen', go: 'Los', close: 'Schließen' },
  typeASquare: (last) =>
    `Gib einen Spaltenbuchstaben und eine Zeilennummer ein, von A1 bis ${last}.`,
};

export const address: Translation['address'] = {
  learn: 'Lernen',
  badLink: 'Dieser Link lässt sich nicht öffnen.',
  nothingThere: 'Unter dieser Adresse gibt es nichts.',

  waysToPlay: 'Spielarten',
  freePlay: 'Freies Spiel',
  daily: 'Täglich',
  date,
  dailyOf: (day) => `Tagesrätsel, ${date(day)}.`,
  notForStreak: 'Es zählt nicht für die Serie.',
  newDay: 'Ein neuer Tag hat begonnen.',
  mayFinish: 'Du kannst dieses Rätsel fertig lösen oder das heutige spielen.',
  playToday: 'Heutiges Rätsel spielen',
  finishDaily: (day) => `${shortDate(day)} fortsetzen`,
  todayIsDone: 'Heute schon gelöst.',
  streak: (days) => `Serie: ${count(days, 'Tag', 'Tage')}.`,
};

// The reader drops the dots of an umlaut, but knows nothing of "ue" for "ü" or "ss" for "ß".
const UNITS = 'eins zwei/zwo drei vier fünf/fuenf sechs sieben acht neun'.split(' ');
const TEENS =
  'zehn elf zwölf/zwoelf dreizehn vierzehn fünfzehn/fuenfzehn sechzehn siebzehn achtzehn neunzehn'.split(
    ' ',
  );
const decade = (...tens: string[]) => [
  tens,
  ...lists('ein', ...UNITS.slice(1)).map((units) =>
    units.flatMap((unit) => tens.flatMap((ten) => [`${unit}und${ten}`, `${unit} und ${ten}`])),
  ),
];

/** "Wiederholen" could be Redo or Last message, and "weiter" Redo or Next, so neither is here. */
const vocabulary: Translation['typed']['vocabulary'] = {
  play: (
    'spiel spiele spielen drück drücke drücken drueck druecke klick klicke klicken tippe ' +
    'schieß schieße schießen schiess schiesse schiessen schuss feuer feuere'
  ).split(' '),
  // By itself, "geh" is what dictation writes for G.
  go: ['gehe', 'geh zu', 'geh zum', 'geh auf', 'geh nach', 'spring', 'springe'],
  choose: ['wähle', 'waehle', 'öffne', 'oeffne'],
  directions: {
    up: ['hoch', 'oben', 'nach oben'],
    down: ['runter', 'unten', 'nach unten'],
    left: ['links', 'nach links'],
    right: ['rechts', 'nach rechts'],
  },
  readOn: ['Weiterlesen', 'weiter lesen', 'lies weiter'],
  please: ['bitte', 'danke'],
  choices: ['was kann ich sagen', 'befehle'],
  fillers: ['auf', 'zu', 'zum', 'nach', 'das', 'feld'],
  letters: lists(
    ...(
      'alfa/alpha/anton/ah bravo/berta/bertha/be/beh charlie/charly/cäsar/caesar/ce/ceh/zeh ' +
      'delta/dora/de/deh echo/emil/eh foxtrot/foxtrott/friedrich/ef/eff golf/gustav/ge/geh ' +
      'hotel/heinrich/ha/hah india/ida/ih juliett/juliet/juliette/julius/jot/jott ' +
      'kilo/kaufmann/konrad/ka/kah lima/ludwig/el/ell mike/maik/martha/marta/em/emm ' +
      'november/nordpol/en/enn oscar/oskar/otto/oh papa/paula/pe/peh quebec/quelle/ku/kuh ' +
      'romeo/richard/er/err sierra/samuel/siegfried/es/ess tango/theodor/te/teh/tee ' +
      'uniform/ulrich/uh victor/viktor/vau whiskey/whisky/wilhelm/we/weh ' +
      'x-ray/xray/xanthippe/xaver/ix/iks yankee/ypsilon zulu/zacharias/zeppelin/zet/zett'
    ).split(' '),
  ),
  numbers: [
    ...lists('null', ...UNITS, ...TEENS),
    ...decade('zwanzig'),
    ...decade('dreißig', 'dreissig'),
  ],
  mark: ['markiere', 'markieren', 'setze', 'als', 'ist', 'mit'],
  through: ['bis'],
  lines: { row: ['zeile', 'reihe'], column: ['spalte'] },
  homophones: new Map(),
  commands: {
    hint: ['tip', 'hinweis'],
    undo: ['zurueck', 'rückgängig', 'rueckgaengig', 'zurücknehmen', 'mach das rückgängig'],
    redo: ['vor', 'vorwaerts', 'wiederherstellen'],
    restart: ['neu start', 'neu starten'],
    newGame: ['neues spiel'],
    row: ['zeile', 'zeile lesen'],
    column: ['spalte', 'spalte lesen'],
    board: ['brett', 'brett lesen'],
    around: ['nachbarn', 'nachbar felder'],
    next: ['nächstes', 'naechstes', 'nächstes feld'],
    previous: ['vorheriges', 'voriges', 'vorheriges feld'],
    repeat: ['wie bitte'],
    daily: ['täglich', 'tages rätsel'],
    export: ['export'],
    import: ['import'],
    statistics: ['statistiken'],
    options: ['einstellungen'],
  },
  close: ['schließen', 'schliessen', 'schließe', 'schliesse', 'abbrechen'],
  yes: ['ja', 'jawohl', 'jep'],
  no: ['nein', 'nee', 'nö'],
};

const EXAMPLES = 'Versuche „B2“, „spiele B2“ oder einen Befehl wie „Status“.';

export const typed: Translation['typed'] = {
  vocabulary,
  unknownWord: (word) => `Nichts gespielt: ${quoted(word)} ist hier unbekannt. ${EXAMPLES}`,
  refusals: (last) => ({
    empty: `Die Eingabe ist leer. ${EXAMPLES}`,
    'too-long': `Das ist zu lang für einen Zug. ${EXAMPLES}`,
    'no-square': `Welches Feld? Das Brett reicht von A1 bis ${last}.`,
    'no-column': `Der Spaltenbuchstabe fehlt. Das Brett reicht von A1 bis ${last}.`,
    'no-row': `Die Zeilennummer fehlt. Das Brett reicht von A1 bis ${last}.`,
    'not-one-square': 'Nichts gespielt. Nenne genau ein Feld: erst den Buchstaben, dann die Zahl.',
    'not-in-line': 'Nichts gespielt. Beide Felder müssen in einer Zeile oder einer Spalte liegen.',
    'off-board': `Dieses Feld gibt es nicht. Das Brett reicht von A1 bis ${last}.`,
  }),
  which: (names) => `Welches? ${names.join('; ')}.`,
  badValue: (label, value) => `Nichts geändert: ${label} kann nicht ${quoted(value)} sein.`,
  tooLong: 'Nichts geändert: Die Eingabe ist zu lang.',
  noSuchLabel: 'Hier heißt nichts so. Versuche „schließen“ oder „was kann ich sagen“.',
  labels: (labels) => `Diese Namen gehen: ${labels.join(', ')}.`,
  state: (label, value) => `${label}: ${value}.`,
  on: 'an',
  off: 'aus',
  examples: 'Versuche „B2“, „spiele B2“, „hoch“ oder „Zeile 3“.',
  answer: 'Antworte mit Ja oder Nein.',
  answerFirst: 'Antworte zuerst mit Ja oder Nein.',
  declined: 'Es wurde nichts geändert.',
};

export const notFound: Translation['notFound'] = {
  notFound: 'Seite nicht gefunden',
  pickAGame: 'Unter dieser Adresse gibt es nichts. Wähle ein Spiel:',
  play: (title) => `${title} spielen`,
};

export const shell: Translation['shell'] = {
  games: 'Spiele',
  dismiss: 'Ausblenden',
  newRelease: 'Eine neue Version von Gridplay ist bereit.',
  reload: 'Neu laden',
  linkCopied: 'Link kopiert.',
  resultCopied: 'Ergebnis kopiert.',
  tabToBoard: 'Geh zum Spielen mit Tab zum Brett.',
  wayOf: (title, way) => `${title}: ${way}`,
};

/** "Schiffe versenken" is better known, but does not fit the header. */
export const games: Translation['games'] = { battleship: 'Seeschlacht' };
