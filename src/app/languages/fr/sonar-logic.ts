import type { Translation } from '../../core/language';
import { capital } from '../../core/words';
import { MAX_SIDE, MIN_SIDE } from '../../games/sonar/puzzle';
import { count, list, plural, quoted } from './grammar';

const ENDS = {
  top: ['haute', 'le bas'],
  bottom: ['basse', 'le haut'],
  left: ['gauche', 'la droite'],
  right: ['droite', 'la gauche'],
};

const ships = (length: number, amount: number) =>
  `${plural(amount, 'le navire', 'les navires')} de ${length}`;
const squares = (clue: number) => (clue > 1 ? `ses ${clue} cases` : 'sa case');
const kind = (isShip: boolean) => (isShip ? 'un navire' : 'de l’eau');
const were = (isShip: boolean) => `Avec ${kind(isShip)}`;

export const sonarLink: Translation['sonarLink'] = {
  noSolution: 'Cette grille n’a pas de solution.',
  manySolutions: 'Cette grille a plus d’une solution. Toutes font gagner.',
  missing: (part) => `Il manque ${quoted(part)} dans le lien.`,
  notNumber: (part, text) => `Dans ${quoted(part)}, ${quoted(text)} n’est pas un nombre entier.`,
  size: (rows, columns) =>
    `Les côtés vont de ${MIN_SIDE} à ${MAX_SIDE}, et cette grille fait ${rows} sur ${columns}.`,
  length: (longest) => `Sur cette grille, un navire a de 1 à ${longest} cases.`,
  notGiven: (text) =>
    `Une case donnée s’écrit avec son nom et une lettre (w, s, m, t, b, l ou r), comme B2w, et non ${quoted(text)}.`,
  offBoard: (square) => `La case donnée ${square} est hors de la grille.`,
  twice: (square) => `${square} est donnée de deux façons.`,
  sum: (isRows, clues, fleet) =>
    `Les nombres des ${isRows ? 'lignes' : 'colonnes'} font ${clues} en tout, et la flotte ${fleet}.`,
  clue: (isRow, name) =>
    `Le nombre de la ${isRow ? 'ligne' : 'colonne'} ${name} ne s’accorde pas avec ses cases.`,
  tooLong: (length) => `Aucun nombre n’est assez grand pour le navire de ${length}.`,
};

export const sonarHints: Translation['sonarHints'] = {
  claim: (square, isShip) => `Indice\u00a0: ${square} est ${kind(isShip)}.`,
  row: (name) => `la ligne ${name}`,
  column: (name) => `la colonne ${name}`,

  assumedWater: 'Lignes pleines et navires excluent des cases.',
  wrong: 'Votre marque y est fausse\u00a0: corrigez-la d’abord.',
  empty: (line) => `${capital(line)} n’a aucune case de navire.`,
  full: (line, clue) => `${capital(line)} a déjà ${squares(clue)} de navire.`,
  needs: (line, clue) => `${capital(line)} a juste assez de place pour ${squares(clue)} de navire.`,
  corner: (ship) =>
    `Elle est en diagonale du navire en ${ship}, et les navires ne se touchent jamais.`,
  single: (ship) => `${ship} est un navire entier, et les navires ne se touchent jamais.`,
  end: (ship, end) =>
    `${ship} est l’extrémité ${ENDS[end][0]} d’un navire, qui ne continue que vers ${ENDS[end][1]}.`,
  middle: (ship, isAcross) =>
    `${ship} est le milieu d’un navire, qui ne peut être ${isAcross ? 'qu’horizontal' : 'que vertical'}.`,

  tooLong: (ship) => `Le navire en ${ship} serait plus long que tous ceux qui restent.`,
  noFit: 'Aucun des navires qui restent n’y tient.',
  through: (ship, isShip) =>
    isShip
      ? `Avec les navires qui restent, toute façon de finir celui en ${ship} passe par là.`
      : `Un navire à cet endroit empêcherait de finir celui en ${ship}.`,
  onlyIn: (length, isLast, line) =>
    `Le ${isLast ? 'dernier ' : ''}navire de ${count(length, 'case', 'cases')} ne tient que dans ${line}.`,
  room: (length, amount, isShip) =>
    `${isShip ? 'Sans cette case, il n’y a' : 'Un navire à cet endroit ne laisserait'} pas de place pour ${ships(length, amount)} à trouver.`,

  whatIf: (ifShip, forced, asShips, fault) =>
    `${were(ifShip)}, ${forced.length ? `il faudrait ${kind(asShips)} en ${list(forced)}, et ` : ''}${fault}.`,
  more: (amount) => `${amount} autres`,
  chain: (ifShip, fault) => `${were(ifShip)}, quelques étapes plus loin, ${fault}.`,
  search: (ifShip, fault) => `${were(ifShip)}, toute suite échouerait. Dans l’une, ${fault}.`,
  faults: {
    over: (line) => `${line} dépasserait son nombre`,
    short: (line) => `${line} n’atteindrait pas son nombre`,
    touch: (one, other) => `${one} et ${other} se toucheraient`,
    stranded: (ship) => `aucun navire restant n’irait en ${ship}`,
    surplus: (length) => `il y aurait trop de navires de ${length}`,
    noRoom: (length, amount) =>
      `${ships(length, amount)} ne ${plural(amount, 'tiendrait', 'tiendraient')} plus`,
  },

  choice: (square) =>
    `Indice\u00a0: ${square} peut être un navire. Aucune étape forcée n’a été trouvée, et celle-ci mène à une solution.`,
  guess: (square) =>
    `Indice\u00a0: essayez un navire en ${square}. Ce n’est qu’une supposition\u00a0: cette grille est trop vaste pour tout explorer.`,
};

export const sonarEditor: Translation['sonarEditor'] = {
  forms:
    'Collez un lien Gridplay, ou recopiez une grille de Sonar\u00a0: taille, flotte, nombres et cases données.',
  howToDraw:
    'Les flèches déplacent le curseur. Entrée ou Espace place la case donnée choisie, ou la retire.',
  noLink:
    'Ce texte ne contient pas le lien d’une grille. Pour en recopier une, utilisez les listes et la grille.',
  fleet: 'Nombre de navires',
  ofLength: (length) => `Longueur ${length}`,
  clues: { rows: 'Nombres des lignes', columns: 'Nombres des colonnes' },
  lines: { rows: (name) => `Ligne ${name}`, columns: (name) => `Colonne ${name}` },
  given: 'Case donnée à placer',
  sums: (fleet, rows, columns) =>
    `Cases de navire\u00a0: ${fleet} dans la flotte, ${rows} dans les lignes, ${columns} dans les colonnes. Ces totaux doivent être égaux.`,
  noShips: 'La flotte n’a pas encore de navire.',
};

export const sonarLearn: Translation['sonarLearn'] = {
  play: 'Jouer une grille',
  lookAt: (place) => `Regardez maintenant ${place}.`,
  notWater: (square) => `Appuyez encore sur ${square} pour un navire.`,
  notShip: (square) => `${square} n’est pas un navire. Appuyez encore pour l’effacer.`,
  lessons: {
    counting: {
      title: 'Compter',
      text: 'Un nombre compte les cases de navire. La ligne 1 en a 0\u00a0: B1 est de l’eau, et la colonne B prend les trois autres. Un appui met de l’eau, deux un navire.',
      learned: 'Commencez par les lignes pleines, ou qui ont juste assez de place.',
    },
    neighbors: {
      title: 'Jamais de contact',
      text: 'Les navires ne se touchent pas, même par un coin. A3 est un navire entier, donc entouré d’eau. La ligne 4 a alors juste la place pour ses 2 cases.',
      learned: 'En diagonale d’un navire, il y a toujours de l’eau.',
    },
    shapes: {
      title: 'Bouts et milieux',
      text: 'Une case donnée montre sa forme. D2 est un bout droit\u00a0: son navire continue à gauche. D5 est un milieu au bord\u00a0: son navire est horizontal.',
      learned: 'Les cases données sont le meilleur départ.',
    },
    longest: {
      title: 'Le plus long navire',
      text: 'Si compter ne suffit plus, cherchez où tient le plus long navire. Seule la colonne B a un 4, et il n’y tient que sous l’eau de B2. Marquez-le, puis recomptez.',
      learned: 'Le niveau Moyen en a besoin.',
    },
    whatIf: {
      title: 'Et si…',
      text: 'Et si B3 était de l’eau\u00a0? Il faudrait A3 à la ligne 3 et B4 à la colonne B, et elles se toucheraient. B3 est donc un navire. Marquez-la, puis comptez.',
      learned: 'Le niveau Difficile en a besoin.',
    },
  },
};
