import type { Translation } from '../../core/language';
import { MAX_SEED } from '../../core/random';
import { capital } from '../../core/words';
import { count, list, percent, quoted } from './grammar';

const chance = (amount: number, isExact: boolean) => `${isExact ? '' : 'etwa '}${percent(amount)}`;
const clicksOf = (clicks: number) => count(clicks, 'Klick', 'Klicks');
const shotsOf = (shots: number) => count(shots, 'Schuss', 'Schüsse');
const volley = (results: string, shots: number) =>
  shots === 1 ? `auf ${results}` : `${shots}-mal: ${results}`;

export const battleship: Translation['battleship'] = {
  title: 'Seeschlacht',
  newGame: 'Start',
  versus: 'Duell',
  fleet: 'Flotte',
  fleets: { mini: 'Mini', classic: 'Klassisch' },
  opponents: {
    easy: 'Leicht',
    medium: 'Mittel',
    hard: 'Schwer',
    two: 'Zu zweit',
    link: 'Per Link',
  },
  houseRules: {
    small: 'Klein',
    again: 'Nach Treffer nochmal',
    salvo: 'Salve',
    apart: 'Schiffe dürfen sich nicht berühren',
  },
  // They differ in gender, so no message puts an article before one.
  ships: {
    mini: ['waagerechtes Schiff', 'senkrechtes Schiff'],
    classic: ['Träger', 'Schlachtschiff', 'Kreuzer', 'U-Boot', 'Zerstörer'],
  },
  miniInBrief: ['waagerecht', 'senkrecht'],
  shipStatus: (length, isSunk) => ` der Länge ${length}, ${isSunk ? 'versenkt' : 'schwimmt noch'}`,

  covered: 'verdeckt',
  water: 'Wasser',
  sunk: (ship) => `${ship}, versenkt`,
  likely: 'verdächtig',
  hintNote: 'Tipp',
  chance,

  reveal: 'Chancen zeigen',
  revealHelp: 'Färbt jedes verdeckte Feld nach seiner Trefferchance in Prozent. Zählt als Hilfe.',
  revealed: (isExact) =>
    `Chancen eingeblendet: Jedes verdeckte Feld zeigt seine ${isExact ? '' : 'ungefähre '}Trefferchance in Prozent.`,
  concealed: 'Chancen ausgeblendet.',
  hint: (square, amount, isExact) =>
    `Tipp: Versuche ${square}. Trefferchance ${chance(amount, isExact)}.`,

  rules: {
    mini: 'Finde mit wenigen Klicks zwei versteckte Schiffe der Länge 2, eines waagerecht, eines senkrecht.',
    classic:
      'Finde mit wenigen Klicks fünf versteckte Schiffe, waagerecht oder senkrecht. Sie dürfen sich berühren.',
  },
  help: 'Ein Klick deckt Wasser oder einen Teil eines Schiffs auf und nennt das Schiff. Ist ein Schiff ganz aufgedeckt, ist es versenkt. Versenke alle, um zu gewinnen.',
  counters: { clicks: 'Klicks', left: 'Schiffsfelder übrig' },
  left: (squares) => `Noch ${count(squares, 'Schiffsfeld', 'Schiffsfelder')}.`,
  afloat: (ships) => `Länge der übrigen Schiffe: ${ships}.`,
  alreadyUncovered: 'Schon aufgedeckt, zählt nicht.',
  score: clicksOf,
  youWon: (clicks) => `Mit ${clicksOf(clicks)} gewonnen`,
  hintsWouldNeed: (clicks) => `Mit den Tipps wären es ${clicks} gewesen.`,
  oddsWereShown: 'Die Chancen wurden gezeigt.',

  link: {
    fleet: (fleet) => `Die Flotte muss mini oder classic sein, nicht ${quoted(fleet)}.`,
    noSeed: 'Der Link enthält keinen Startwert (seed).',
    seed: (seed) =>
      `Der Startwert (seed) muss eine ganze Zahl von 0 bis ${MAX_SEED} sein, nicht ${quoted(seed)}.`,
  },
};

export const versus: Translation['versus'] = {
  enemyWaters: 'Gewässer des Gegners',
  yourFleet: 'Deine Flotte',
  enemyFleet: 'Flotte des Gegners',
  states: {
    hit: 'Treffer',
    miss: 'daneben',
    empty: 'leer',
    ship: 'Schiff',
    held: 'aufgenommen',
    aimed: 'anvisiert',
  },
  watersOf: (player) => `Gewässer von ${player}`,
  fleetOf: (player) => `Flotte von ${player}`,
  list,
  struck: (ship) => `${ship}, getroffen`,
  unfound: (ship) => `${ship}, nicht gefunden`,

  opponent: 'Gegner',
  player: (number) => `Spieler ${number}`,
  yourName: 'Dein Name',
  nameTooLong: (most) => `Ein Name darf höchstens ${most} Zeichen haben.`,
  houseRules: {
    title: 'Hausregeln',
    sea: 'Meer',
    turns: 'Züge',
    spacing: 'Abstand',
    oneShot: 'Ein Schuss',
    notes: {
      classic: '10 mal 10, fünf Schiffe',
      small: '6 mal 6, drei Schiffe',
      one: 'Dann wird gewechselt',
      again: 'Bis ein Schuss danebengeht',
      salvo: 'Ein Schuss je Schiff, das du noch hast',
      apart: 'Auch nicht über Eck',
    },
    done: 'Fertig',
  },
  commands: {
    random: { label: 'Flotte mischen', purpose: 'Stellt alle Schiffe zufällig neu auf.' },
    turn: {
      label: 'Schiff drehen',
      purpose: 'Dreht das aufgenommene Schiff oder das Schiff am Cursor.',
    },
    start: { label: 'Duell starten', purpose: 'Macht mit deiner Flotte weiter, so wie sie steht.' },
    putBack: {
      label: 'Zurücklegen',
      purpose: 'Legt das aufgenommene Schiff an seinen alten Platz zurück.',
    },
    startOver: { label: 'Neu beginnen', purpose: 'Verwirft nach einer Rückfrage beide Flotten.' },
    fireSalvo: {
      label: 'Salve feuern',
      purpose: 'Schießt auf alle Felder, die du anvisiert hast.',
    },
    giveUp: {
      label: 'Aufgeben',
      purpose: 'Beendet das Duell nach einer Rückfrage als Niederlage.',
    },
    rematch: { label: 'Revanche', purpose: 'Bereitet ein neues Duell gegen denselben Gegner vor.' },
  },
  giveUpQuestion: {
    title: 'Dieses Duell aufgeben?',
    text: 'Es zählt als Niederlage.',
    no: 'Weiterspielen',
    yes: 'Aufgeben',
  },
  lossFor: (player) => `Es zählt als Niederlage für ${player}.`,
  startOverQuestion: {
    title: 'Neu beginnen?',
    text: 'Beide Flotten werden neu aufgestellt.',
    no: 'Weiterspielen',
    yes: 'Neu beginnen',
  },

  place: 'Stell deine Flotte auf',
  playerPlaces: (player) => `${player}, stell deine Flotte auf`,
  howToPlace:
    'Zieh ein Schiff, oder wähle es und dann seinen neuen Platz. „Schiff drehen“ dreht es.',
  berth: (ship, bow, stern, isDown) =>
    `${capital(ship)}, ${bow} bis ${stern}, ${isDown ? 'senkrecht' : 'waagerecht'}.`,
  pickedUp: 'Aufgenommen.',
  putDown: 'Abgesetzt.',
  putBack: 'Zurückgelegt.',
  overlaps: (ship) => `Hier geht es nicht: ${ship} im Weg.`,
  touches: (ship) => `Hier geht es nicht: ${ship} zu nah.`,
  atEdge: 'Das Schiff muss auf dem Brett bleiben.',
  noShip: 'Hier ist kein Schiff zum Aufnehmen.',
  noShipToTurn: 'Nimm zuerst ein Schiff auf oder geh zu einem.',
  spreadOut: 'Schiffe, die sich berührten, wurden versetzt.',
  randomFleet: 'Flotte zufällig aufgestellt.',
  placeShip: (ship) =>
    ['platziere', 'stelle', 'lege', 'verschiebe', ''].flatMap((verb) =>
      ['', 'den', 'das'].map((the) => `${verb} ${the} ${ship}`),
    ),
  headings: {
    row: ['waagerecht', 'waagrecht', 'horizontal', 'quer'],
    column: ['senkrecht', 'vertikal', 'nach unten'],
  },
  madeWay: 'Dafür versetzt:',

  passTo: (player) => `Gib das Gerät an ${player} weiter`,
  lookAway: (player) =>
    `Beide Flotten sind verborgen. Mach erst weiter, wenn nur ${player} zusehen und zuhören kann.`,
  ready: 'Bereit',
  thenReady: 'Wähle dann „Bereit“.',
  turnOf: (player) => `${player} ist dran`,
  fireAt: (player) => `Schieß auf die Gewässer von ${player}.`,
  notAtOwn: (player) => `Schieß auf das andere Meer, die Gewässer von ${player}.`,
  notAtYours: 'Das ist deine eigene Flotte. Schieß auf die Gewässer des Gegners.',
  isOver: 'Das Duell ist vorbei.',

  against: (opponent) => `Duell auf Stufe „${opponent}“`,
  fireFirst: 'Du schießt zuerst, auf die Gewässer des Gegners.',
  rules: {
    one: 'Ihr schießt abwechselnd. Wer zuerst alle Schiffe versenkt, gewinnt.',
    again: 'Wer trifft, schießt nochmal. Wer zuerst alle Schiffe versenkt, gewinnt.',
    salvo: 'Visiere ein Feld je Schiff an, das du noch hast, und wähle „Salve feuern“.',
  },
  spacing: (apart) => (apart ? 'Schiffe berühren sich nie.' : 'Schiffe dürfen sich berühren.'),
  counters: { sunk: 'Versenkt', lost: 'Verloren' },

  // "Dein" suits every ship, since none is feminine.
  theirsSunk: (ship) => `${ship} des Gegners versenkt`,
  playersSunk: (player, ship) => `${ship} von ${player} versenkt`,
  yoursHit: (ship) => `dein ${ship} ist getroffen`,
  yoursSunk: (ship) => `dein ${ship} ist versenkt`,
  enemyFires: (results, shots) => `Der Gegner schießt ${volley(results, shots)}`,
  enemyFired: (results, shots) => `Der Gegner schoss ${volley(results, shots)}`,
  playerFired: (player, results, shots) => `${player} schoss ${volley(results, shots)}`,
  fireAgain: 'Schieß nochmal.',
  firesAgain: (player) => `${player} schießt nochmal.`,

  aim: (shots) => `Visiere ${shots === 1 ? 'ein Feld' : `${shots} Felder`} an.`,
  aimedAt: (squares) => `${squares} anvisiert.`,
  takenBack: (square) => `${square} zurückgenommen.`,
  aimTally: (aimed, due) => `${aimed} von ${due}.`,
  thenFire: 'Wähle „Salve feuern“.',
  aimMore: (shots) => `Visiere erst noch ${shots === 1 ? 'ein Feld' : `${shots} Felder`} an.`,
  sides: ['Du', 'Gegner'],
  salvoInBrief: (who, hits, sunk) =>
    `${who}: ${hits} Treffer${sunk > 0 ? `, ${count(sunk, 'Schiff', 'Schiffe')} versenkt` : ''}.`,
  salvoIsFull:
    'Die Salve ist voll. Wähle „Salve feuern“, oder ein anvisiertes Feld, um es zurückzunehmen.',

  alreadyFired: 'Schon beschossen. Du bist noch dran.',
  enemyIsAiming: 'Der Gegner ist dran.',
  enemyFailed: 'Der Gegner kann gerade nicht schießen. Das Duell pausiert.',
  score: shotsOf,
  left: (theirs, yours) => `Schiffe übrig: ${theirs} beim Gegner, ${yours} bei dir.`,
  playersLeft: (player, ships, other, others) =>
    `Schiffe übrig: ${ships} bei ${player}, ${others} bei ${other}.`,
  playersFleet: (player, ships) => `Bei ${player} übrig: ${ships}.`,
  hitAt: (squares) => `Getroffen auf ${squares}.`,
  sunk: 'Versenkt.',
  missesAt: (squares) => `Daneben: ${squares}.`,
  damagedShip: (ship, hits) => `${ship} mit ${hits === 1 ? 'einem Treffer' : `${hits} Treffern`}`,
  fleets: (theirs, yours) => `Beim Gegner übrig: ${theirs}. Bei dir übrig: ${yours}.`,

  youWon: 'Gewonnen',
  youLost: 'Verloren',
  playerWon: (player) => `${player} hat gewonnen`,
  youGaveUp: 'Du hast aufgegeben.',
  playerGaveUp: (player) => `${player} hat aufgegeben.`,
  took: (shots) => `Dafür brauchte es ${shotsOf(shots)}.`,
  stillAfloat: 'Noch übrig:',

  help: {
    rules:
      'Jede Seite versteckt eine Flotte. Ihr schießt abwechselnd, und gegen den Computer beginnst du. Ein Schuss geht daneben oder ist ein Treffer. Ein Schiff des Gegners wird erst genannt, wenn es sinkt. Versenke die ganze Flotte des Gegners, um zu gewinnen.',
    placing:
      'Zieh ein Schiff, oder wähle es und dann seinen neuen Platz. Mit der Tastatur: Enter nimmt ein Schiff auf, die Pfeiltasten bewegen es, T dreht es, Enter setzt es ab und Escape legt es zurück. Oder schreibe unter „Gehe zu Feld“: „Träger auf A1 waagerecht“.',
    houseRules:
      'Unter „Hausregeln“ wählst du beim Aufstellen das Meer, die Züge und ob sich Schiffe berühren dürfen. Mit „Nach Treffer nochmal“ schießt du, bis ein Schuss danebengeht.',
    salvo:
      'Mit „Salve“ visierst du ein Feld je Schiff an, das du noch hast, und „Salve feuern“ schießt auf alle zugleich. Wähle ein anvisiertes Feld erneut, um es zurückzunehmen.',
    grids:
      'Im Duell wechselt O zwischen „Gewässer des Gegners“ und „Deine Flotte“. Die Fragen funktionieren auf beiden Brettern.',
    memory:
      'Der Computer sieht deine Flotte nie. „Schwer“ merkt sich, wo deine Schiffe in früheren Duellen auf diesem Gerät lagen, und vergisst es mit „Statistik löschen“.',
    twoPlayers:
      'Zu zweit teilt ihr euch dieses Gerät. Ihr stellt eure Flotten verdeckt auf und könnt eure Namen angeben. Das Duell ist offen: Beide Meere zeigen nur, was gefunden wurde, und geschossen wird auf das erste. Bei der Revanche beginnt die andere Seite.',
  },
};
