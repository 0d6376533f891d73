import type { Translation } from '../../core/language';
import { feminine, list, number } from './grammar';

const ROWS_METHOD =
  'Quand il ne reste que la ligne du bas, jouez son remède et corrigez de nouveau.';
const BY_NOTES = 'Corrigez, cherchez le reste dans Notes, jouez son remède et corrigez de nouveau.';
const SAME_TRICKS = 'Un seul passage et les motifs neutres servent ici aussi.';

/** Colors arrive joined by semicolons that have no space before them. */
const spaced = (colors: string) => colors.replaceAll(';', '\u00a0;');

export const notes: Translation['notes'] = {
  title: (variant) => `Notes\u00a0: ${variant}`,
  close: 'Fermer les notes',
  opened: 'Notes ouvertes.',
  closed: 'Notes fermées.',

  method: ([goal, other]) => ({
    classic: `Corrigez les lignes\u00a0: appuyez sous chaque case ${feminine(other)}, de haut en bas. ${ROWS_METHOD}`,
    three: `Corrigez les lignes\u00a0: appuyez sous chaque case jusqu’à ce qu’elle soit ${feminine(goal)}, de haut en bas. ${ROWS_METHOD}`,
    wrap: `Corrigez les lignes\u00a0: appuyez sous chaque case ${feminine(other)}, de haut en bas, mais pas dans la ligne du bas, qui touche celle du haut. Quand il ne reste que les deux dernières, jouez leur remède et corrigez de nouveau.`,
    diagonal: `Ce sont deux grilles séparées, sur les deux couleurs d’un damier. Corrigez une moitié à la fois\u00a0: appuyez en bas à droite de chaque case ${feminine(other)}, dans l’ordre de lecture. Quand il ne reste que les bords du bas et de droite, jouez leur remède et corrigez de nouveau.`,
  }),
  onePass:
    'Pour gagner des coups\u00a0: une fois le remède connu, choisissez Au début, jouez-le d’abord et corrigez une seule fois.',
  inHalf: (heading, first) => `${heading}, moitié de ${first}`,

  cures: 'Remèdes',
  noCures: 'Il n’en faut aucun\u00a0: après correction, il ne reste jamais rien.',
  cure: (left, presses) => `${spaced(left)}\u00a0: jouez ${list(presses)}.`,
  byKeys: ([, other]) =>
    `Jouez le remède de chacune de ces cases qui reste ${feminine(other)}. Une case qui revient deux fois s’annule.`,
  byKeysOfThree: ([, other, third]) =>
    `Jouez le remède de chacune de ces cases une fois si elle reste ${feminine(other)}, et deux fois si elle reste ${feminine(third)}. Trois appuis sur une case s’annulent.`,

  openers: {
    classic: 'la ligne du haut',
    three: 'la ligne du haut',
    wrap: 'les lignes du haut et du bas',
    diagonal: 'la ligne du haut et la colonne de gauche',
  },
  effects: 'Appuis',
  effectsText: (openers) =>
    `L’effet de chaque appui dans ${openers}, après une nouvelle correction.`,
  flips: (press, squares) => `${press} inverse ${list(squares)}.`,
  turns: (press, changes, goal) =>
    `${press} met, depuis la couleur ${feminine(goal)}, ${spaced(changes)}.`,
  changesNothing: (press) => `${press} n’y change rien.`,

  quiet: 'Motifs neutres',
  noQuiet: 'Il n’y en a aucun\u00a0: la solution est donc unique.',
  quietText: (openers) =>
    `Chaque groupe d’appuis ne change rien. Si une victoire dépassait le score idéal, arrêtez-vous avant son dernier appui. Cherchez un motif dont plus de la moitié des cases sont parmi les appuis de cette victoire. Choisissez Au début et commencez de même, mais échangez les cases du motif dans ${openers}\u00a0: jouez celles que vous aviez laissées, et laissez celles que vous aviez jouées. Puis corrigez.`,
  quietTextOfThree:
    'Chaque groupe d’appuis ne change rien\u00a0: ajouté à une solution, il en donne une autre. Trois appuis sur une case s’annulent, elle peut donc être plus courte. Si une victoire dépassait le score idéal, arrêtez-vous avant son dernier appui et essayez les motifs un à un\u00a0: choisissez Au début, jouez le remède et la ligne du haut du motif, en omettant tout groupe de trois appuis sur une même case, puis corrigez.',
  mixes: (all) =>
    `Tous leurs mélanges sont neutres aussi\u00a0: ${number(all)} motifs en tout. Le score idéal peut demander un mélange de deux ou plus.`,
  presses: (presses) => `${presses} appuis.`,
  rows: (rows, columns) =>
    `${rows.length > 1 ? 'Lignes' : 'Ligne'} ${list(rows)}\u00a0: ${list(columns)}.`,
};

export const learnMethod: Translation['learnMethod'] = {
  firstLevel: 'Jouer le niveau 1',
  clear: (square, cleared) => `Maintenant ${square}, pour corriger ${cleared}.`,
  cure: (left, presses) => `Il reste ${spaced(left)}. Remède dans Notes\u00a0: ${list(presses)}.`,
  restOfCure: (presses) => `Maintenant la suite du remède\u00a0: ${list(presses)}.`,
  first: (presses) => `Maintenant ${list(presses)}, avant de corriger.`,
  swap: (presses) =>
    `Échangez ses cases du haut\u00a0: laissez celles déjà jouées, jouez les autres. Ici, ${list(presses)}.`,
  offCourse: 'Cet appui sort du chemin. Choisissez Annuler ou Au début.',
  overPar: 'Réessayez pour le score idéal.',

  lessons: ([goal, other, third]) => ({
    notes: {
      title: 'Lire les notes',
      text: 'Notes donne le remède de chaque ligne du bas\u00a0: les appuis du haut qui la corrigent. Corrigez les lignes à partir de D2. Puis cherchez votre ligne du bas dans Notes.',
      solo: BY_NOTES,
      learned: 'Notes ne compte jamais comme une aide. En partie, il est sous Plus.',
    },
    onePass: {
      title: 'Un seul passage',
      text: 'Corriger deux fois coûte des coups. Corrigez pour trouver le remède, choisissez Au début, jouez-le d’abord et corrigez une fois. Commencez par D2.',
      turn: 'Le remède est E1. Ne le jouez pas encore\u00a0: choisissez Au début, parfois sous Plus.',
      solo: 'Visez l’idéal\u00a0: trouvez le remède, revenez au début, jouez-le et corrigez une fois.',
      learned: 'Au début remet vos coups à 0, et n’est pas une aide.',
    },
    quiet: {
      title: 'Motifs neutres',
      text: 'Les motifs neutres de Notes ne changent rien, d’où plusieurs solutions. Si vous jouez plus d’un demi-motif, son reste est plus court. Corrigez à partir de E2.',
      turn: 'Stop\u00a0! E5 gagne en 8, dont 7 dans un motif de 12. Pour les 5 autres, Au début (parfois sous Plus).',
      solo: 'Visez l’idéal. À un coup de la fin, cherchez le motif plus qu’à moitié joué. Revenez au début, échangez ses cases du haut et corrigez.',
      learned: 'Mes appuis marque vos cases, pour les comparer.',
    },
    wrap: {
      title: 'Bords reliés',
      text: 'Les bords se touchent\u00a0: un appui tout en bas abîme le haut. Corrigez tout sauf les deux dernières lignes. Notes donne leur remède. Commencez par A2.',
      solo: BY_NOTES,
      learned: SAME_TRICKS,
    },
    diagonal: {
      title: 'Diagonale',
      text: `Chaque couleur d’un damier est une grille à part. Dans l’une puis l’autre, appuyez en bas à droite de chaque case ${feminine(other)}. Notes corrige les bords. Commencez par E3.`,
      solo: 'Une moitié à la fois\u00a0: corrigez-la, jouez son remède de Notes et corrigez de nouveau.',
      learned: SAME_TRICKS,
    },
    three: {
      title: 'Trois couleurs',
      text: `Corrigez comme avant\u00a0: un appui sous une case ${feminine(other)} la rend ${feminine(goal)}, et il en faut deux sous une ${feminine(third)}. Notes donne les remèdes. Commencez par A2.`,
      solo: BY_NOTES,
      learned: SAME_TRICKS,
    },
  }),
};
