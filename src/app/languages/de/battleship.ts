import type { Translation } from '../../core/language';
import { MAX_SEED } from '../../core/random';
import { capital } from '../../core/words';
import { count, percent, quoted } from './grammar';

const chance = (amount: number, isExact: boolean) => `${isExact ? '' : 'etwa '}${percent(amount)}`;
const clicksOf = (clicks: number) => count(clicks, 'Klick', 'Klicks');
const shotsOf = (shots: number) => count(shots, 'Schuss', 'Schüsse');

export const battleship: Translation['battleship'] = {
  title: 'Seeschlacht',
  newGame: 'Start',
  versus: 'Duell',
  fleet: 'Flotte',
  fleets: { mini: 'Mini', classic: 'Klassisch' },
  opponents: { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer', two: 'Zu zweit' },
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
  states: { hit: 'Treffer', miss: 'daneben', empty: 'leer', ship: 'Schiff', held: 'aufgenommen' },
  struck: (ship) => `${ship}, getroffen`,
  unfound: (ship) => `${ship}, nicht gefunden`,

  opponent: 'Gegner',
  apart: 'Schiffe dürfen sich nicht berühren',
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
  startOverQuestion: {
    title: 'Neu beginnen?',
    text: 'Beide Flotten werden neu aufgestellt.',
    no: 'Weiterspielen',
    yes: 'Neu beginnen',
  },

  place: 'Stell deine Flotte auf',
  playerPlaces: (player) => `Spieler ${player}, stell deine Flotte auf`,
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

  passTo: (player) => `Gib das Gerät an Spieler ${player} weiter`,
  lookAway: (player) =>
    `Beide Flotten sind verborgen. Mach erst weiter, wenn nur Spieler ${player} zusehen und zuhören kann.`,
  ready: 'Bereit',
  thenReady: 'Wähle dann „Bereit“.',
  turnOf: (player) => `Spieler ${player} ist dran`,

  against: (opponent) => `Duell auf Stufe „${opponent}“`,
  fireFirst: 'Du schießt zuerst, auf die Gewässer des Gegners.',
  rules: (apart) =>
    `Ihr schießt abwechselnd. Wer zuerst alle Schiffe versenkt, gewinnt. ${apart ? 'Schiffe berühren sich nie.' : 'Schiffe dürfen sich berühren.'}`,
  counters: { sunk: 'Versenkt', lost: 'Verloren' },
  enemyFires: (shot) => `Der Gegner schießt auf ${shot}`,
  enemyFired: (shot) => `Der Gegner schoss auf ${shot}`,
  playerFired: (player, shot) => `Spieler ${player} schoss auf ${shot}`,
  alreadyFired: 'Schon beschossen. Du bist noch dran.',
  enemyIsAiming: 'Der Gegner ist dran.',
  enemyFailed: 'Der Gegner kann gerade nicht schießen. Das Duell pausiert.',
  score: shotsOf,
  left: (theirs, yours) => `Schiffe übrig: ${theirs} beim Gegner, ${yours} bei dir.`,
  damagedShip: (ship, hits) => `${ship} mit ${hits === 1 ? 'einem Treffer' : `${hits} Treffern`}`,
  fleets: (theirs, yours) => `Beim Gegner übrig: ${theirs}. Bei dir übrig: ${yours}.`,

  youWon: 'Gewonnen',
  youLost: 'Verloren',
  playerWon: (player) => `Spieler ${player} hat gewonnen`,
  youGaveUp: 'Du hast aufgegeben.',
  playerGaveUp: (player) => `Spieler ${player} hat aufgegeben.`,
  took: (shots) => `Dafür brauchte es ${shotsOf(shots)}.`,
  stillAfloat: 'Noch übrig:',

  help: {
    rules:
      'Jede Seite versteckt eine Flotte. Ihr gebt abwechselnd je einen Schuss ab, und du beginnst. Ein Schuss geht ins Wasser oder ist ein Treffer. Ein Schiff wird erst genannt, wenn es sinkt. Versenke die ganze Flotte des Gegners, um zu gewinnen.',
    placing:
      'Zieh ein Schiff, oder wähle es und dann seinen neuen Platz. Mit der Tastatur: Enter nimmt ein Schiff auf, die Pfeiltasten bewegen es, T dreht es, Enter setzt es ab und Escape legt es zurück.',
    grids:
      'Im Duell wechselt O zwischen „Gewässer des Gegners“ und „Deine Flotte“. Die Fragen funktionieren auf beiden Brettern.',
    memory:
      'Der Computer sieht deine Flotte nie. „Schwer“ merkt sich, wo deine Schiffe in früheren Duellen auf diesem Gerät lagen, und vergisst es mit „Statistik löschen“.',
    twoPlayers:
      'Zu zweit teilt ihr euch dieses Gerät. Zwischen den Zügen verbirgt ein Übergabebildschirm beide Flotten.',
  },
};
