import type { Translation } from '../../core/language';
import { MAX_SEED } from '../../core/random';
import { capital } from '../../core/words';
import { count, list, percent, quoted } from './grammar';

const clicksOf = (clicks: number) => count(clicks, 'clic', 'clics');
const shotsOf = (shots: number) => count(shots, 'tir', 'tirs');
const volley = (results: string, shots: number) =>
  shots === 1 ? `en ${results}` : `${shots} fois\u00a0: ${results}`;
/** "de Léa", but "d’Émile". */
const of = (player: string) =>
  `${/^[aeiou]/i.test(player.normalize('NFD')) ? 'd’' : 'de '}${player}`;

export const battleship: Translation['battleship'] = {
  title: 'Touché-coulé',
  newGame: 'Nouveau',
  versus: 'Duel',
  fleet: 'Flotte',
  fleets: { mini: 'Mini', classic: 'Classique' },
  opponents: {
    easy: 'Facile',
    medium: 'Moyen',
    hard: 'Difficile',
    two: '2 joueurs',
    link: 'Par lien',
  },
  houseRules: {
    small: 'Petite',
    again: 'Qui touche rejoue',
    salvo: 'Salve',
    apart: 'Navires sans contact',
  },
  // Every name is masculine and begins with a consonant, so "le" and "coulé" suit them all.
  ships: {
    mini: ['navire horizontal', 'navire vertical'],
    classic: ['porte-avions', 'cuirassé', 'croiseur', 'sous-marin', 'torpilleur'],
  },
  miniInBrief: ['horizontal', 'vertical'],
  shipStatus: (length, isSunk) => ` de longueur ${length}, ${isSunk ? 'coulé' : 'à flot'}`,

  covered: 'caché',
  // "Eau" alone would sound like column O.
  water: 'à l’eau',
  sunk: (ship) => `${ship}, coulé`,
  likely: 'probable',
  hintNote: 'indice',
  chance: (amount, isExact) => `${isExact ? '' : 'environ '}${percent(amount)}`,

  reveal: 'Chances',
  revealHelp:
    'Colore chaque case cachée selon ses chances d’abriter un navire, en pourcentage. Cela compte comme une aide.',
  revealed: (isExact) =>
    `Chances affichées\u00a0: chaque case cachée indique ses chances ${isExact ? '' : 'approximatives '}d’abriter un navire, en pourcentage.`,
  concealed: 'Chances masquées.',
  hint: (square, amount, isExact) =>
    `Indice\u00a0: essayez ${square}. ${isExact ? '' : 'Environ '}${percent(amount)} de chances de toucher.`,

  rules: {
    mini: 'Trouvez en peu de clics deux navires cachés de longueur 2, l’un horizontal, l’autre vertical.',
    classic:
      'Trouvez en peu de clics cinq navires cachés, horizontaux ou verticaux. Ils peuvent se toucher.',
  },
  help: 'Un clic dévoile de l’eau ou un morceau de navire, dont il donne le nom. Un navire est coulé quand il est entièrement dévoilé. Coulez-les tous pour gagner.',
  counters: { clicks: 'Clics', left: 'Cases à trouver' },
  left: (squares) => `${count(squares, 'case', 'cases')} à trouver.`,
  afloat: (ships) => `Longueurs des navires à flot\u00a0: ${ships}.`,
  alreadyUncovered: 'Case déjà dévoilée\u00a0: ce clic ne compte pas.',
  score: clicksOf,
  youWon: (clicks) => `Victoire en ${clicksOf(clicks)}`,
  hintsWouldNeed: (clicks) => `En suivant les indices, il aurait fallu ${clicksOf(clicks)}.`,
  oddsWereShown: 'Les chances ont été affichées.',

  link: {
    fleet: (fleet) => `La flotte doit être mini ou classic, et non ${quoted(fleet)}.`,
    noSeed: 'Le lien n’indique pas de graine (seed).',
    seed: (seed) =>
      `La graine (seed) doit être un nombre entier de 0 à ${MAX_SEED}, et non ${quoted(seed)}.`,
  },
};

export const versus: Translation['versus'] = {
  enemyWaters: 'Eaux ennemies',
  yourFleet: 'Votre flotte',
  enemyFleet: 'Flotte ennemie',
  // `ship` only ever follows "case".
  states: {
    hit: 'touché',
    miss: 'manqué',
    empty: 'vide',
    ship: 'de navire',
    held: 'en main',
    aimed: 'en joue',
  },
  watersOf: (player) => `Eaux ${of(player)}`,
  fleetOf: (player) => `Flotte ${of(player)}`,
  list,
  struck: (ship) => `${ship}, touché`,
  unfound: (ship) => `${ship}, non trouvé`,

  opponent: 'Adversaire',
  player: (number) => `Joueur ${number}`,
  yourName: 'Votre nom',
  nameTooLong: (most) => `Un nom compte au plus ${most} caractères.`,
  houseRules: {
    title: 'Règles maison',
    sea: 'Mer',
    turns: 'Tours',
    spacing: 'Espacement',
    oneShot: 'Un tir',
    notes: {
      classic: '10 sur 10, cinq navires',
      small: '6 sur 6, trois navires',
      one: 'Puis le tour passe',
      again: 'Jusqu’au premier tir manqué',
      salvo: 'Un tir par navire qui vous reste',
      apart: 'Pas même par un coin',
    },
    done: 'Terminé',
  },
  commands: {
    random: { label: 'Au hasard', purpose: 'Replace tous les navires au hasard.' },
    turn: {
      label: 'Pivoter',
      purpose: 'Fait pivoter le navire que vous tenez, ou celui qui est sous le curseur.',
    },
    start: { label: 'Au combat', purpose: 'Continue avec votre flotte telle qu’elle est placée.' },
    putBack: { label: 'Remettre', purpose: 'Remet à sa place le navire que vous tenez.' },
    startOver: { label: 'Tout refaire', purpose: 'Efface les deux flottes, après confirmation.' },
    fireSalvo: {
      label: 'Tirer la salve',
      purpose: 'Tire sur toutes les cases que vous avez mises en joue.',
    },
    giveUp: {
      label: 'Abandon',
      purpose: 'Termine la bataille par une défaite, après confirmation.',
    },
    rematch: {
      label: 'Revanche',
      purpose: 'Prépare une autre bataille contre le même adversaire.',
    },
  },
  giveUpQuestion: {
    title: 'Abandonner cette bataille\u00a0?',
    text: 'Elle comptera comme une défaite.',
    no: 'Continuer à jouer',
    yes: 'Abandonner',
  },
  lossFor: (player) => `Elle comptera comme une défaite pour ${player}.`,
  startOverQuestion: {
    title: 'Tout refaire\u00a0?',
    text: 'Les deux flottes seront à placer de nouveau.',
    no: 'Continuer à jouer',
    yes: 'Tout refaire',
  },

  place: 'Placez votre flotte',
  playerPlaces: (player) => `${player}, placez votre flotte`,
  howToPlace:
    'Faites glisser un navire, ou choisissez-le et indiquez sa place. Tournez-le avec Pivoter.',
  berth: (ship, bow, stern, isDown) =>
    `${capital(ship)}, de ${bow} à ${stern}, ${isDown ? 'vertical' : 'horizontal'}.`,
  pickedUp: 'En main.',
  putDown: 'Posé.',
  putBack: 'Remis en place.',
  overlaps: (ship) => `Impossible ici\u00a0: il chevauche le ${ship}.`,
  touches: (ship) => `Impossible ici\u00a0: il touche le ${ship}.`,
  atEdge: 'Il ne peut pas sortir de la grille.',
  noShip: 'Il n’y a pas de navire à prendre ici.',
  noShipToTurn: 'Prenez d’abord un navire, ou placez le curseur sur l’un d’eux.',
  spreadOut: 'Les navires qui se touchaient ont été déplacés.',
  randomFleet: 'Flotte placée au hasard.',
  placeShip: (ship) =>
    ['placer', 'place', 'placez', 'mettre', 'poser', 'pose', 'déplacer', ''].flatMap((verb) =>
      ['', 'le', 'mon'].map((the) => `${verb} ${the} ${ship}`),
    ),
  headings: {
    row: ['horizontal', 'horizontalement', 'à l’horizontale'],
    column: ['vertical', 'verticalement', 'à la verticale', 'vers le bas'],
  },
  madeWay: 'Pour lui faire place\u00a0:',

  passTo: (player) => `Passez l’appareil à ${player}`,
  lookAway: (player) =>
    `Les deux flottes sont masquées. Continuez quand personne d’autre que ${player} ne peut voir ni entendre.`,
  ready: 'C’est parti',
  thenReady: 'Choisissez ensuite «\u00a0C’est parti\u00a0».',
  turnOf: (player) => `Au tour ${of(player)}`,
  fireAt: (player) => `Tirez dans les eaux ${of(player)}.`,
  notAtOwn: (player) => `Tirez sur l’autre mer, les eaux ${of(player)}.`,
  notAtYours: 'C’est votre propre flotte. Tirez dans les Eaux ennemies.',
  isOver: 'La bataille est terminée.',

  against: (opponent) => `Bataille en mode ${opponent}`,
  fireFirst: 'Vous tirez en premier, dans les Eaux ennemies.',
  rules: {
    one: 'Chacun tire à son tour. Soyez le premier à couler tous les navires.',
    again: 'Qui touche rejoue. Soyez le premier à couler tous les navires.',
    salvo: 'Visez une case par navire qui vous reste, puis tirez la salve.',
  },
  spacing: (apart) =>
    apart ? 'Les navires ne se touchent pas.' : 'Les navires peuvent se toucher.',
  counters: { sunk: 'Coulés', lost: 'Perdus' },

  theirsSunk: (ship) => `le ${ship} ennemi est coulé`,
  playersSunk: (player, ship) => `le ${ship} ${of(player)} est coulé`,
  yoursHit: (ship) => `votre ${ship} est touché`,
  yoursSunk: (ship) => `votre ${ship} est coulé`,
  enemyFires: (results, shots) => `L’ennemi tire ${volley(results, shots)}`,
  enemyFired: (results, shots) => `L’ennemi a tiré ${volley(results, shots)}`,
  playerFired: (player, results, shots) => `${player} a tiré ${volley(results, shots)}`,
  fireAgain: 'Tirez encore.',
  firesAgain: (player) => `${player} tire encore.`,

  aim: (shots) => `Visez ${count(shots, 'case', 'cases')}.`,
  aimedAt: (squares) => `En joue\u00a0: ${squares}.`,
  takenBack: (square) => `${square} n’est plus en joue.`,
  aimTally: (aimed, due) => `${aimed} sur ${due}.`,
  thenFire: 'Choisissez «\u00a0Tirer la salve\u00a0».',
  aimMore: (shots) => `Visez d’abord ${count(shots, 'case', 'cases')} de plus.`,
  sides: ['Vous', 'Ennemi'],
  salvoInBrief: (who, hits, sunk) =>
    `${who}\u00a0: ${count(hits, 'tir au but', 'tirs au but')}${sunk > 0 ? `, ${count(sunk, 'navire coulé', 'navires coulés')}` : ''}.`,
  salvoIsFull:
    'La salve est complète. Choisissez «\u00a0Tirer la salve\u00a0», ou une case en joue pour la retirer.',

  alreadyFired: 'Vous avez déjà tiré ici. C’est toujours à vous.',
  enemyIsAiming: 'C’est au tour de l’ennemi.',
  enemyFailed: 'L’ennemi ne peut pas jouer pour le moment. La bataille est en attente.',
  score: shotsOf,
  left: (theirs, yours) => `Navires à flot\u00a0: ${theirs} pour l’ennemi, ${yours} pour vous.`,
  playersLeft: (player, ships, other, others) =>
    `Navires à flot\u00a0: ${ships} pour ${player}, ${others} pour ${other}.`,
  playersFleet: (player, ships) => `Navires ${of(player)} à flot\u00a0: ${ships}.`,
  hitAt: (squares) => `Touché en ${squares}.`,
  sunk: 'Coulé.',
  missesAt: (squares) => `Manqué\u00a0: ${squares}.`,
  damagedShip: (ship, hits) => `${ship} touché ${hits === 1 ? 'une' : hits} fois`,
  fleets: (theirs, yours) => `Navires ennemis à flot\u00a0: ${theirs}. Les vôtres\u00a0: ${yours}.`,

  youWon: 'Victoire',
  youLost: 'Défaite',
  playerWon: (player) => `${player} a gagné`,
  youGaveUp: 'Vous avez abandonné.',
  playerGaveUp: (player) => `${player} a abandonné.`,
  took: (shots) => `Il a fallu ${shotsOf(shots)}.`,
  stillAfloat: 'Encore à flot\u00a0:',

  help: {
    rules:
      'Chaque camp cache une flotte. On tire à tour de rôle, et contre l’ordinateur vous commencez. Un tir est manqué ou touche un navire, et un navire ennemi n’est nommé qu’une fois coulé. Coulez toute la flotte ennemie pour gagner.',
    placing:
      'Faites glisser un navire, ou choisissez-le et indiquez sa nouvelle place. Au clavier, Entrée prend un navire, les flèches le déplacent, T le fait pivoter, Entrée le pose et Échap le remet à sa place. Ou saisissez «\u00a0placer le porte-avions en A1 horizontal\u00a0» dans Aller à une case.',
    houseRules:
      '«\u00a0Règles maison\u00a0», à l’écran de placement, fixe la mer, les tours et le contact entre navires. Avec «\u00a0Qui touche rejoue\u00a0», vous tirez jusqu’à manquer.',
    salvo:
      'Avec «\u00a0Salve\u00a0», vous visez une case par navire qui vous reste, et «\u00a0Tirer la salve\u00a0» fait feu sur toutes. Choisissez de nouveau une case en joue pour la retirer.',
    grids:
      'Pendant la bataille, la touche O bascule entre Eaux ennemies et Votre flotte. Les questions fonctionnent sur les deux grilles.',
    memory:
      'L’ordinateur ne voit jamais votre flotte. L’adversaire Difficile retient où vous avez placé vos navires lors des batailles précédentes sur cet appareil, et le bouton Effacer les statistiques le lui fait oublier.',
    twoPlayers:
      'À deux, les joueurs se partagent cet appareil. Chacun place sa flotte en secret et peut donner son nom. La bataille se joue à découvert\u00a0: les deux mers ne montrent que ce qui a été trouvé, et l’on tire sur la première. À la revanche, l’autre joueur commence.',
  },
};
