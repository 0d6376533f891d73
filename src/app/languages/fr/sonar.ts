import type { Translation } from '../../core/language';
import { count, list, plural } from './grammar';

export const sonar: Translation['sonar'] = {
  newGame: 'Nouveau',
  grades: { easy: 'Facile', medium: 'Moyen', hard: 'Difficile' },
  fleet: 'Flotte',
  shipStatus: (length, isFound) => `Navire de ${length}, ${isFound ? 'trouvé' : 'caché'}`,

  marks: { unknown: 'inconnu', water: 'eau', ship: 'navire' },
  given: 'case donnée',
  shapes: {
    single: 'd’une seule case',
    middle: 'milieu',
    top: 'bout du haut',
    bottom: 'bout du bas',
    left: 'bout gauche',
    right: 'bout droit',
  },
  breaches: {
    touching: 'en touche un autre',
    misfit: 'forme impossible',
    tooLong: 'trop long',
    extra: 'trop de cette taille',
  },
  hintNote: 'indice',

  lines: { row: 'ligne', column: 'colonne' },
  clues: {
    open: (ships, clue) => (ships ? `attend encore ${clue - ships} sur ${clue}` : `attend ${clue}`),
    met: (_, clue) => (clue ? `complète avec ${clue}` : 'sans navire'),
    exceeded: (ships, clue) => `à ${ships} au lieu de ${clue}`,
    short: (ships, clue) => `à ${ships} sur ${clue} et à court de place`,
  },

  span: (first, last) => `${first} à ${last}`,
  someOf: (squares, span) => `${squares} cases de ${span}`,
  lineNews: {
    met: (names) => `${list(names)} ${plural(names.length, 'complète', 'complètes')}.`,
    exceeded: (names) => `Trop de cases de navire en ${list(names)}.`,
    short: (names) => `La place manque en ${list(names)}.`,
  },
  breachNews: {
    touching: (names) => `Des navires se touchent en ${list(names)}.`,
    misfit: (names) => `Cela contredit la forme donnée en ${list(names)}.`,
    tooLong: () => 'Aucun navire n’est aussi long.',
    extra: () => 'La flotte n’a pas autant de navires de cette taille.',
  },
  found: (length, span) => `Navire de ${length} trouvé, ${span}.`,
  isGiven: 'Cette case est donnée et ne peut pas changer.',
  unchanged: 'Rien ne change.',
  nothingToMark: 'Il n’y reste aucune case à changer.',
  left: (lengths) => `Navires restants, par taille\u00a0: ${lengths}.`,
  noneLeft: 'Tous les navires sont placés, mais un nombre n’est pas respecté.',

  counters: { left: 'Navires', hints: 'Indices', checks: 'Contrôles' },
  resultUnit: 'Indices et contrôles',
  youWon: 'Vous avez trouvé la flotte',
  helpUsed: (hints, checks) =>
    hints + checks
      ? `Résolu avec ${count(hints, 'indice', 'indices')} et ${count(checks, 'contrôle', 'contrôles')}.`
      : 'Résolu sans indice ni contrôle.',

  rules:
    'Les nombres comptent les cases de navire. Aucun navire n’en touche un autre. Un appui met de l’eau, deux un navire.',

  verbs: {
    water: { label: 'Marquer eau', names: ['eau'] },
    ship: { label: 'Marquer navire', names: ['navire', 'bateau'] },
    unknown: { label: 'Effacer la case', names: ['efface', 'effacer', 'effacez', 'inconnu'] },
    fill: { label: 'Remplir', names: ['remplis', 'rempli', 'remplir', 'remplissez'] },
  },
  fillColumn: { label: 'Remplir la colonne' },
  check: {
    label: 'Contrôler',
    purpose:
      'Dit si une marque est fausse, et propose de revenir en arrière. Compte comme une aide.',
  },
};

export const sonarCheck: Translation['sonarCheck'] = {
  noMarks: 'Il n’y a pas encore de marque à contrôler.',
  allRight: 'Aucune marque n’est fausse.',
  undecided: 'Cette grille est trop difficile à contrôler.',
  wrong: (marks) => `${count(marks, 'marque est fausse', 'marques sont fausses')}.`,
  offer: (moves) => ({
    text: `Reculer de ${count(moves, 'coup', 'coups')}, jusqu’à la dernière position sans erreur\u00a0? Rétablir permet de revenir ici.`,
    no: 'Rester ici',
    yes: 'Reculer',
  }),
  outdated: 'La partie a changé depuis. Contrôlez à nouveau.',
  wentBack: (moves) => `Recul de ${count(moves, 'coup', 'coups')}. Il n’y a plus d’erreur.`,
};

export const sonarOptions: Translation['sonarOptions'] = {
  size: 'Taille',
  grade: 'Difficulté',
  needs: {
    easy: 'En Facile, il suffit de compter et de savoir que les navires ne se touchent pas.',
    medium: 'En Moyen, il faut aussi voir où le plus long navire tient encore.',
    hard: 'En Difficile, il faut aussi une étape de «\u00a0et si\u00a0».',
  },
};

export const sonarHelp: Translation['sonarHelp'] = {
  paragraphs: [
    'Trouvez la flotte par la logique. Les navires sont horizontaux ou verticaux et ne se touchent jamais, même par un coin. Chaque nombre compte les cases de navire de sa ligne ou de sa colonne. Une case aux coins marqués est donnée.',
    'Un appui fait passer une case à eau, à navire, puis à inconnu. Un glissement peint de l’eau, ou prolonge le navire d’où il part. Un appui sur un nombre remplit d’eau le reste de sa ligne. «\u00a0Remplir\u00a0» le fait pour votre ligne, ou pour votre colonne si elle seule est complète.',
    'Les marques peuvent s’écrire\u00a0: «\u00a0eau B2\u00a0», «\u00a0navire B2 à B5\u00a0», «\u00a0efface B2\u00a0» ou «\u00a0remplis ligne 3\u00a0».',
    'Vous gagnez dès que tous les navires sont marqués. Il n’y a pas de chronomètre\u00a0: votre résultat est le nombre d’indices et de contrôles utilisés.',
  ],
};
