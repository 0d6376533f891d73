import { squareCount } from '../../board/geometry';
import type { Translation } from '../../core/language';
import { capital } from '../../core/words';
import { count, feminine, list, plural, quoted, sizeInWords } from './grammar';

const movesOf = (moves: number) => count(moves, 'coup', 'coups');
const hexDigits = (digits: number) => count(digits, 'chiffre hexadécimal', 'chiffres hexadécimaux');

// Par is "l’idéal": spoken, "5x5, par 4" would be taken for a third side.
export const turnRed: Translation['turnRed'] = {
  newGame: 'Nouveau',
  levels: 'Niveaux',
  invitation: 'Vous débutez\u00a0? Apprenez à jouer.',
  commands: {
    explain: {
      label: 'Expliquer',
      purpose:
        'Donne la prochaine étape de la méthode ligne par ligne, et sa raison. Cela compte comme une aide.',
    },
    notes: {
      label: 'Notes',
      purpose: 'La méthode pour ces règles et cette taille. Ce n’est pas une aide.',
    },
    whatIf: { label: 'Et si', purpose: 'Annonce ce qu’inverserait un appui ici.' },
    myPresses: { label: 'Mes appuis', purpose: 'Marque et nomme les appuis encore actifs.' },
  },
  reveal: 'Voir la solution',
  revealHelp:
    'Marque toutes les cases qui restent à jouer, et s’adapte à vos coups. Cela compte comme une aide.',
  revealed: (squares, twice) =>
    squares === 1
      ? `Solution affichée\u00a0: 1 case à jouer${twice ? ' deux fois' : ''}.`
      : `Solution affichée\u00a0: ${squares} cases à jouer${twice ? `, dont ${twice} à jouer deux fois` : ''}, dans n’importe quel ordre.`,
  concealed: 'Solution masquée.',

  notes: {
    hint: 'indice',
    press: 'à jouer',
    pressTwice: 'à jouer deux fois',
    pressed: 'déjà joué',
    pressedTwice: 'déjà joué deux fois',
  },
  // These two only ever follow "case".
  marked: 'marquée',
  unfinished: 'inachevée',
  thirdColor: 'troisième couleur',

  ruleTitles: {
    classic: 'Classique',
    wrap: 'Bords reliés',
    diagonal: 'Diagonale',
    three: 'Trois couleurs',
  },
  presses: ([goal, other, third]) => ({
    classic: 'Un appui inverse une case et ses quatre voisines.',
    wrap: 'Un appui inverse une case et ses quatre voisines, et les bords opposés se touchent.',
    diagonal: 'Un appui inverse une case et ses quatre voisines en diagonale.',
    three: `Un appui fait passer une case et ses quatre voisines à la couleur suivante\u00a0: ${third}, ${other}, ${goal}, ${third}.`,
  }),
  goal: (goal) => `Mettez toute la grille en ${goal}.`,
  marks: ([goal, other, third], hasThree) =>
    `Les cases en ${goal} portent une coche, ${hasThree ? `celles en ${third} un triangle, ` : ''}et celles en ${other} un anneau.`,
  orderAndPar: (hasThree) =>
    `L’ordre des appuis n’a pas d’importance, et appuyer ${hasThree ? 'trois' : 'deux'} fois sur une case ne change rien. Le score idéal est le plus petit nombre de coups qui résout la grille de départ.`,

  counters: { moves: 'Coups', par: 'Idéal', left: 'Reste' },
  colorLeft: (squares, color) =>
    `Il reste ${count(squares, 'case', 'cases')} ${feminine(color, squares)}.`,
  unfinishedLeft: (squares) => `Il reste ${count(squares, 'case inachevée', 'cases inachevées')}.`,
  also: (others) => `Et ${others}.`,
  score: movesOf,
  par: (par) => `Idéal\u00a0: ${par}.`,
  youWon: (moves) => `Victoire en ${movesOf(moves)}`,
  atPar: 'C’est le score idéal\u00a0!',
  overPar: (moves) => `C’est ${moves} de plus que le score idéal.`,
  solutionWasShown: 'La solution a été affichée.',
  hint: (square, moves) => `Indice\u00a0: appuyez sur ${square}. Encore ${movesOf(moves)}.`,

  link: {
    sizeForm: 'La taille doit s’écrire lignes x colonnes, comme 5x5.',
    sizeRange: (size, least, most) =>
      `La taille est hors limites\u00a0: ${sizeInWords(size)}, alors que chaque côté doit compter de ${least} à ${most} cases.`,
    noBoard: 'Le lien indique une taille, mais pas de grille.',
    notHex: (stray) =>
      `La grille n’est pas en hexadécimal\u00a0: elle contient ${quoted(stray)}, alors que seuls 0 à 9 et a à f sont admis.`,
    length: (size, needed, found) =>
      `La grille n’a pas la bonne longueur\u00a0: pour ${sizeInWords(size)}, il faut ${hexDigits(needed)}, et non ${found}.`,
    rules: (name, known) => `Les règles admises sont ${list(known)}, et non ${quoted(name)}.`,
    noSquares: 'Le lien indique une taille, mais pas de cases.',
    notStep: (stray, colors) =>
      `La grille contient ${quoted(stray)}, alors que seuls les chiffres de 0 à ${colors - 1} sont admis.`,
    squares: (size, found) =>
      `La grille n’a pas la bonne longueur\u00a0: pour ${sizeInWords(size)}, il faut ${squareCount(size)} chiffres, et non ${found}.`,
    padding: 'Le dernier chiffre désigne des cases au-delà de la fin de la grille.',
    solved: 'Cette grille est déjà résolue.',
    unsolvable: 'Cette grille n’a pas de solution.',
  },
};

export const coach: Translation['coach'] = {
  twice: (square) => `${square} deux fois`,
  next: (square) => `Ensuite\u00a0: ${square}.`,
  clears: (above) => `Cet appui corrige ${above}, juste au-dessus.`,
  clearsInTwo: (above) => `Deux appuis y corrigent ${above}, juste au-dessus.`,
  clearsAslant: (above) => `Cet appui corrige ${above}, en haut à gauche.`,
  half: (first) => `Prenez la moitié du damier qui contient ${first} comme une grille à part.`,
  cure(presses) {
    const fromTop = `Pour corriger la ligne du bas, appuyez sur ${list(presses)} dans la ligne du haut, puis corrigez de nouveau chaque ligne.`;
    return {
      classic: fromTop,
      three: fromTop,
      wrap: `Pour corriger les deux dernières lignes, appuyez sur ${list(presses)}, puis corrigez de nouveau chaque ligne.`,
      diagonal: `Pour corriger les bords du bas et de droite, appuyez sur ${list(presses)}, puis corrigez de nouveau.`,
    };
  },

  change: (squares, color) => `${list(squares)} en ${color}`,
  // The changes arrive joined by semicolons that have no space before them.
  wouldTurn: (square, changes) =>
    `Appuyer sur ${square} mettrait ${changes.replaceAll(';', '\u00a0;')}.`,
  wouldWin: 'Ce serait gagné.',
  wouldLeave: (left) => `Après ce coup, ${left.toLowerCase()}`,

  inEffect: (moves, squares) =>
    `${count(moves, 'appui encore actif', 'appuis encore actifs')}\u00a0: ${list(squares)}.`,
  noneInEffect: 'Aucun appui n’est actif. Les prochains seront marqués.',
  pressesHidden: 'Vos appuis ne sont plus marqués.',
};

export const learn: Translation['learn'] = {
  takeBack: (square) => `Appuyez de nouveau sur ${square} pour annuler ce coup.`,
  clearBelow: (square, above, color) =>
    `Maintenant ${square}, sous la case ${feminine(color)} ${above}.`,
  lessons: ([goal, other]) => ({
    press: {
      title: 'Un appui',
      text: `Un appui inverse une case et ses quatre voisines. Mettez la grille en ${goal}\u00a0: appuyez sur B2, le centre de la croix ${feminine(other)}.`,
      slip: 'Ce n’est pas le centre de la croix, qui est en B2.',
      cue: (square) => `Maintenant, appuyez sur ${square}.`,
      learned: 'Un seul appui a inversé cinq cases.',
    },
    edges: {
      title: 'Bords et coins',
      text: 'Le bord coupe la croix\u00a0: un coin inverse trois cases, et un côté quatre. Appuyez sur A1, dans le coin, et sur D3, au bord.',
      slip: 'Le centre d’une croix coupée est sur le bord même.',
      cue: (square) => `Maintenant ${square}.`,
      learned: 'Cherchez les croix coupées le long des bords.',
    },
    overlap: {
      title: 'Croix superposées',
      text: `Une case atteinte par deux appuis s’inverse deux fois et semble intacte. Deux croix partagent la case ${feminine(goal)} C3. Appuyez sur leurs centres, ligne 3.`,
      slip: 'Les centres sont de part et d’autre de C3.',
      cue: (square) => `Maintenant le centre en ${square}.`,
      learned: 'Un trou peut venir de deux croix qui se chevauchent.',
    },
    order: {
      title: 'Ordre et double appui',
      text: 'L’ordre ne compte jamais, et un second appui annule le premier. Appuyez deux fois sur une même case, pour voir. Puis jouez A4 et D1, dans l’ordre de votre choix.',
      slip: 'La grille a changé, mais rien n’est définitif.',
      cue: (square) => `Il reste à appuyer sur ${square}.`,
      learned: 'Il n’est jamais utile d’appuyer deux fois sur une case.',
    },
    rows: {
      title: 'Corriger une ligne',
      text: `Appuyez sous chaque case ${feminine(other)} pour la corriger sans rien défaire plus haut. Corrigez ainsi la ligne 1, puis les suivantes. Commencez par B2.`,
      slip: `N’appuyez que sous les cases ${feminine(other, 2)} de la première ligne inachevée.`,
      cue: (square) => `Maintenant ${square}.`,
      learned: 'Sur toute grille, cela corrige chaque ligne sauf la dernière.',
    },
    bottom: {
      title: 'La ligne du bas',
      text: 'Il n’y a rien sous la ligne du bas\u00a0: elle se corrige depuis le haut. Ce motif demande B1. Appuyez dessus, puis corrigez de nouveau chaque ligne.',
      slip: 'Ici, il faut B1 dans la ligne du haut, puis seulement corriger les lignes.',
      cue: (square) => `Maintenant ${square}.`,
      learned: 'Sur toute grille, le bouton Notes indique les appuis du haut.',
    },
    par: {
      title: 'Le score idéal',
      text: 'Le score idéal est le minimum de coups pour gagner\u00a0: ici, 3. Trouvez deux croix qui se chevauchent et un coin, sans appui inutile.',
      slip: 'Cet appui ne fait pas partie de la solution la plus courte.',
      cue: () => 'Vous êtes sur le chemin le plus court.',
      learned: 'Dans Niveaux, le score idéal rapporte trois étoiles.',
    },
  }),
};

export const levels: Translation['levels'] = {
  heading: 'Niveaux',
  howStarsWork:
    'Trois étoiles pour le score idéal sans aide, deux pour au plus quatre coups de trop sans aide, et une pour toute victoire.',
  continue: 'Continuer',
  allLevels: 'Tous les niveaux',
  nextLevel: 'Niveau suivant',
  tryAgain: 'Rejouer',
  lesson: 'Leçon',
  lessonFor: (pack) => `Leçon\u00a0: ${pack}`,
  level: (pack, number) => `${pack}, niveau ${number}`,
  stars: (stars) => count(stars, 'étoile', 'étoiles'),
  pack: (pack, stars, most) => `${pack}\u00a0: ${count(stars, 'étoile', 'étoiles')} sur ${most}`,
  listed: (number, size, par) => `Niveau ${number}, ${size}, idéal ${par},`,
  listedBest: (moves, helped) => `record ${moves}${helped ? ' avec aide' : ''},`,
  notWon: 'non réussi',
  underWay: '(en cours)',
  par: (par) => `Idéal ${par}`,
  best: (moves) => `Record ${moves}`,
  begun: 'En cours',

  reset: 'Effacer les étoiles',
  resetQuestion: {
    title: 'Effacer toutes les étoiles\u00a0?',
    text: 'Les étoiles de tous les niveaux seront définitivement effacées.',
    no: 'Garder les étoiles',
    yes: 'Effacer',
  },
  starsReset: 'Étoiles effacées.',
  notReset: 'Impossible d’effacer les étoiles\u00a0: la base de données du navigateur est bloquée.',
};

export const turnRedOptions: Translation['turnRedOptions'] = {
  goalColor: 'Couleur cible',
  otherColor: 'Autre couleur',
  thirdColor: 'Troisième couleur',
  presets: 'Palettes',
  preset: (colors) => capital(list(colors)),
  errors: {
    notColor:
      'Saisissez un code hexadécimal comme #0A0, ou un nom de couleur en anglais comme teal.',
    sameColor:
      'Les deux couleurs sont identiques\u00a0: vous ne pourriez pas distinguer les cases.',
  },
  warnings: {
    everyone: 'Ces couleurs sont difficiles à distinguer.',
    'color-blind': 'Ces couleurs sont difficiles à distinguer en cas de daltonisme.',
  },
  thirdGivesWay: (color) =>
    `Elle ressemble trop à une autre couleur. À trois couleurs, elle sera remplacée par\u00a0: ${color}.`,
  thirdColorWarnings: {
    everyone: 'La troisième couleur est difficile à distinguer de l’une des deux autres.',
    'color-blind':
      'La troisième couleur est difficile à distinguer de l’une des deux autres en cas de daltonisme.',
  },

  rules: 'Règles',
  classicRules: 'Règles classiques',
  presses: {
    classic: 'Un appui inverse une case et ses quatre voisines.',
    wrap: 'Comme les règles classiques, mais les bords opposés se touchent.',
    diagonal: 'Un appui inverse une case et ses quatre voisines en diagonale.',
    three: 'Un appui fait tourner les couleurs\u00a0: troisième, autre, cible, troisième.',
  },
  sides: (least, most) => `De ${least} à ${most} cases de côté.`,
  rows: 'Lignes',
  columns: 'Colonnes',
  shuffleMoves: 'Coups de mélange',
};

const SYMBOLS =
  'Utilisez 1, #, x ou * pour une case à corriger, et 0, un point, o ou un tiret pour une case achevée.';

export const paste: Translation['paste'] = {
  forms: 'Collez un lien Gridplay, une grille ou une partie du jeu Flip de Simon Tatham.',
  rules: 'Règles',
  howToDraw:
    'Les flèches déplacent le curseur. Entrée ou Espace change la couleur d’une seule case.',
  allFinished: 'Choisissez les cases à corriger.',
  symbols: SYMBOLS,
  flip: {
    seedOnly:
      'Cet identifiant Flip ne contient qu’une graine aléatoire. Dans Flip, choisissez Game, puis Specific, et copiez l’identifiant affiché.',
    incomplete: 'Cet identifiant Flip est incomplet. Il doit être de la forme LxH:matrice,grille.',
    matrixNotHex: 'La matrice de cet identifiant Flip n’est pas en hexadécimal.',
    matrixLength: (needed, found) =>
      `La matrice de cet identifiant Flip n’a pas la bonne longueur\u00a0: il faut ${hexDigits(needed)}, et non ${found}.`,
    otherShapes:
      'Cette partie de Flip utilise d’autres formes d’inversion. Seul le type Crosses se joue ici.',
    several: 'Il y a plusieurs identifiants Flip. Gardez celui à ouvrir et supprimez les autres.',
    otherGame: 'Cette partie enregistrée ne vient pas de Flip.',
    saveIncomplete: 'Cette partie enregistrée est incomplète. Copiez tout le fichier.',
    hasMoves: 'Cette partie enregistrée contient des coups. Choisissez la grille à ouvrir.',
  },
  picture: {
    noRows: `Aucune ligne de cases n’a été trouvée. ${SYMBOLS}`,
    unknown: (row, symbol) =>
      `La ligne ${row} contient ${quoted(symbol)}, qui n’est pas une case. ${SYMBOLS}`,
    emptyCell: (row) =>
      `La ligne ${row} contient une cellule vide. Mettez-y 0 si cette case est achevée.`,
    emptyCells:
      'Il y a des cellules vides. Mettez 0 dans chaque case achevée, ou supprimez-les si elles ne font pas partie de la grille.',
    group: (row, group) =>
      `À la ligne ${row}, ${quoted(group)} peut être une case ou plusieurs. Séparez toutes les cases ou aucune, avec un retour après chaque ligne.`,
    ragged: (row, found, otherRow, usual) =>
      `La ligne ${row} a ${count(found, 'case', 'cases')}, mais la ligne ${otherRow} en a ${usual}.`,
    thirdColor: (row, symbol) =>
      `La ligne ${row} contient ${quoted(symbol)}, qui n’est une case qu’en mode Trois couleurs.`,
    several: (boards) =>
      `Le texte contient ${boards} grilles, ou une seule en plusieurs morceaux. Choisissez-en une, ou supprimez ce qui n’en fait pas partie.`,
    spaces:
      'Un espace peut être une case achevée ou un simple séparateur. Choisissez, ou mettez 0 dans chaque case achevée.',
    lastColumn: (columns) =>
      `Chaque ligne se termine par une cellule vide\u00a0: la grille peut donc avoir ${columns} ou ${columns + 1} colonnes. Choisissez.`,
    whichToFix: (one, other) =>
      `Les cases à corriger peuvent être les ${one} ou les ${other}. Choisissez.`,
    rowOrWords: (row) =>
      `Le texte contient ${quoted(row)} parmi des mots\u00a0: ce peut être une ligne de la grille, ou non. Choisissez, ou placez ce passage seul sur sa ligne.`,
  },
  choices: {
    board: (number) => `Grille ${number}`,
    columns: (columns) => count(columns, 'colonne', 'colonnes'),
    fix: (symbol) => `Corriger les ${symbol}`,
    spacesAreSquares: 'Les espaces sont des cases',
    spacesSeparate: 'Les espaces sont des séparateurs',
    isRow: 'C’est une ligne',
    isNotRow: 'Ce n’est pas une ligne',
    start: 'La grille de départ',
    afterMoves: 'La grille après les coups',
  },
  margins: {
    header: 'Les en-têtes de colonne ont été ignorés.',
    labels: 'Les en-têtes de ligne ont été ignorés.',
    bullets: 'Les puces ont été ignorées.',
    period: 'Le point final a été ignoré.',
  },
  leftOut(parts) {
    const named = parts.slice(0, 2).map(quoted);
    if (parts.length > 2) named.push(count(parts.length - 2, 'autre', 'autres'));
    return `${plural(parts.length, 'Passage ignoré', 'Passages ignorés')}\u00a0: ${list(named)}.`;
  },
  titleSkipped: (title) => `${quoted(title)} a été lu comme un titre, et non comme une ligne.`,
};
