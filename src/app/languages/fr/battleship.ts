import type { Translation } from '../../core/language';
import { MAX_SEED } from '../../core/random';
import { capital } from '../../core/words';
import { count, percent, quoted } from './grammar';

const clicksOf = (clicks: number) => count(clicks, 'clic', 'clics');
const shotsOf = (shots: number) => count(shots, 'tir', 'tirs');

export const battleship: Translation['battleship'] = {
  title: 'Touché-coulé',
  newGame: 'Nouveau',
  versus: 'Duel',
  fleet: 'Flotte',
  fleets: { mini: 'Mini', classic: 'Classique' },
  opponents: { easy: 'Facile', medium: 'Moyen', hard: 'Difficile', two: 'À deux' },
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
  states: { hit: 'touché', miss: 'manqué', empty: 'vide', ship: 'de navire', held: 'en main' },
  struck: (ship) => `${ship}, touché`,
  unfound: (ship) => `${ship}, non trouvé`,

  opponent: 'Adversaire',
  apart: 'Navires sans contact',
  commands: {
    random: { label: 'Au hasard', purpose: 'Replace tous les navires au hasard.' },
    turn: {
      label: 'Pivoter',
      purpose: 'Fait pivoter le navire que vous tenez, ou celui qui est sous le curseur.',
    },
    start: { label: 'Au combat', purpose: 'Continue avec votre flotte telle qu’elle est placée.' },
    putBack: { label: 'Remettre', purpose: 'Remet à sa place le navire que vous tenez.' },
    startOver: { label: 'Tout refaire', purpose: 'Efface les deux flottes, après confirmation.' },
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
  startOverQuestion: {
    title: 'Tout refaire\u00a0?',
    text: 'Les deux flottes seront à placer de nouveau.',
    no: 'Continuer à jouer',
    yes: 'Tout refaire',
  },

  place: 'Placez votre flotte',
  playerPlaces: (player) => `Joueur ${player}, placez votre flotte`,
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

  passTo: (player) => `Passez l’appareil au joueur ${player}`,
  lookAway: (player) =>
    `Les deux flottes sont masquées. Continuez quand seul le joueur ${player} peut voir et entendre.`,
  ready: 'C’est parti',
  thenReady: 'Choisissez ensuite «\u00a0C’est parti\u00a0».',
  turnOf: (player) => `Au tour du joueur ${player}`,

  against: (opponent) => `Bataille en mode ${opponent}`,
  fireFirst: 'Vous tirez en premier, dans les Eaux ennemies.',
  rules: (apart) =>
    `Chacun tire à son tour. Soyez le premier à couler tous les navires. ${apart ? 'Ils ne se touchent pas.' : 'Ils peuvent se toucher.'}`,
  counters: { sunk: 'Coulés', lost: 'Perdus' },
  enemyFires: (shot) => `L’ennemi tire en ${shot}`,
  enemyFired: (shot) => `L’ennemi a tiré en ${shot}`,
  playerFired: (player, shot) => `Le joueur ${player} a tiré en ${shot}`,
  alreadyFired: 'Case déjà visée. C’est toujours à vous.',
  enemyIsAiming: 'C’est au tour de l’ennemi.',
  enemyFailed: 'L’ennemi ne peut pas jouer pour le moment. La bataille est en attente.',
  score: shotsOf,
  left: (theirs, yours) => `Navires à flot\u00a0: ${theirs} pour l’ennemi, ${yours} pour vous.`,
  damagedShip: (ship, hits) => `${ship} touché ${hits === 1 ? 'une' : hits} fois`,
  fleets: (theirs, yours) => `Navires ennemis à flot\u00a0: ${theirs}. Les vôtres\u00a0: ${yours}.`,

  youWon: 'Victoire',
  youLost: 'Défaite',
  playerWon: (player) => `Le joueur ${player} a gagné`,
  youGaveUp: 'Vous avez abandonné.',
  playerGaveUp: (player) => `Le joueur ${player} a abandonné.`,
  took: (shots) => `Il a fallu ${shotsOf(shots)}.`,
  stillAfloat: 'Encore à flot\u00a0:',

  help: {
    rules:
      'Chaque camp cache une flotte. On tire à tour de rôle, un tir à la fois, et vous commencez. Un tir tombe à l’eau ou touche un navire, qui n’est nommé qu’une fois coulé. Coulez toute la flotte ennemie pour gagner.',
    placing:
      'Faites glisser un navire, ou choisissez-le et indiquez sa nouvelle place. Au clavier, Entrée prend un navire, les flèches le déplacent, T le fait pivoter, Entrée le pose et Échap le remet à sa place.',
    grids:
      'Pendant la bataille, la touche O bascule entre Eaux ennemies et Votre flotte. Les questions fonctionnent sur les deux grilles.',
    memory:
      'L’ordinateur ne voit jamais votre flotte. L’adversaire Difficile retient où vous avez placé vos navires lors des batailles précédentes sur cet appareil, et le bouton Effacer les statistiques le lui fait oublier.',
    twoPlayers:
      'À deux, les joueurs se partagent cet appareil. Entre les tours, un écran masque les deux flottes.',
  },
};
