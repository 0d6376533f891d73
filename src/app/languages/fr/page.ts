import type { Translation } from '../../core/language';
import { capital } from '../../core/words';
import { lists } from '../../typed/phrases';
import { count, date, feminine, quoted, shortDate, sizeInWords } from './grammar';

// The label of a stored thing brings its own "votre" or "vos", and no verb has to agree with it.
export const platform: Translation['platform'] = {
  loadFailed: 'Un élément de Gridplay ne s’est pas chargé. Vérifiez votre connexion.',
  waiting: 'Toujours en attente…',
  stopWaiting: 'Ne plus attendre',
  retry: 'Réessayer',
  stillOffline: 'Gridplay est toujours hors ligne. Vérifiez votre connexion, puis réessayez.',
  cannotSave:
    'Gridplay ne peut rien enregistrer dans ce navigateur\u00a0: son stockage est bloqué ou plein. Vous pouvez continuer à jouer.',
  settings: 'vos options',
  troubles: {
    setAside: (label) =>
      `Certaines données de ${label} étaient endommagées. Ce qui était lisible est conservé, et le reste est mis de côté.`,
    damaged: (label) =>
      `Certaines données de ${label} sont endommagées, et la place manque pour les mettre de côté. Elles restent telles quelles\u00a0: les changements faits ici ne sont donc pas enregistrés.`,
    newer: (label) =>
      `Une version plus récente de Gridplay a enregistré ${label}. Ces données restent telles quelles\u00a0: les changements faits ici ne sont donc pas enregistrés.`,
  },
};

export const colors: Translation['colors'] = {
  names: {
    black: 'noir',
    white: 'blanc',
    gray: 'gris',
    pink: 'rose',
    red: 'rouge',
    brown: 'marron',
    orange: 'orange',
    olive: 'olive',
    yellow: 'jaune',
    green: 'vert',
    teal: 'turquoise',
    cyan: 'cyan',
    blue: 'bleu',
    purple: 'violet',
  },
  light: (name) => `${name} clair`,
  dark: (name) => `${name} foncé`,
};

export const board: Translation['board'] = {
  edges: { up: 'Bord du haut.', down: 'Bord du bas.', left: 'Bord gauche.', right: 'Bord droit.' },
  sides: { up: 'Au-dessus', down: 'En dessous', left: 'À gauche', right: 'À droite' },
  edge: 'bord',
  side: (side, state) => `${side}\u00a0: ${state}.`,
  // "A à E" would sound like three letters.
  span: (first, last) => `de ${first} à ${last}`,
  row: (number, runs) => `Ligne ${number}\u00a0: ${runs}.`,
  column: (name, runs) => `Colonne ${name}\u00a0: ${runs}.`,
  allAlike: (state) => `Toutes les cases sont ${feminine(state, 2)}.`,
  byName: (state, names) => `${capital(state)}\u00a0: ${names}.`,
  byRow: (state) => `${capital(state)}, par ligne.`,
};

export const engine: Translation['engine'] = {
  stored: {
    free: (title) => `votre partie de ${title}`,
    daily: (title) => `vos défis du jour de ${title}`,
    levels: (title) => `vos niveaux de ${title}`,
    versus: (title) => `votre duel de ${title}`,
    statistics: 'vos statistiques',
  },
  cannotKeep:
    'Gridplay ne peut pas conserver de statistiques dans ce navigateur\u00a0: sa base de données est bloquée, pleine ou ne répond pas. Vous pouvez continuer à jouer.',
  solverFailed:
    'Le calcul des indices ne fonctionne pas pour le moment. Vous pouvez continuer à jouer et redemander plus tard.',

  nothingToUndo: 'Rien à annuler.',
  nothingToRedo: 'Rien à rétablir.',
  noUndo: (title) => `Dans ${title}, on ne peut pas annuler un coup.`,
  undid: (move) => `Annulé\u00a0: ${move}`,
  redid: (move) => `Rétabli\u00a0: ${move}`,
  atStart: 'C’est la grille de départ.',
  restarted: 'Retour au début.',
  dealsAnother: (button) => `Le bouton ${button} lance une autre partie.`,
  newEveryDay: 'Un nouveau défi vous attend chaque jour.',
  changedElsewhere: 'Cette partie a changé dans un autre onglet.',
  hintsUsed: (hints) =>
    hints ? `${count(hints, 'indice utilisé', 'indices utilisés')}.` : 'Aucun indice utilisé.',

  quitQuestion: (title, isOnScreen) => ({
    title: `Quitter cette partie de ${title}\u00a0?`,
    text: isOnScreen
      ? 'Les coups joués dans cette partie seront perdus.'
      : `Les coups joués dans ${title} en jeu libre seront perdus.`,
    no: 'Continuer à jouer',
    yes: 'Quitter la partie',
  }),
  leaveQuestion: (loss) => ({
    title: 'Passer à une nouvelle partie libre\u00a0?',
    text: loss || 'Vous pourrez revenir à cette grille.',
    yes: 'Nouvelle partie',
  }),
  dealt: 'Nouvelle partie.',
  notDealt: 'La grille n’a pas pu être préparée. Vérifiez votre connexion.',
  opened: 'Grille ouverte.',
  resumed: 'Vous êtes déjà sur cette grille.',
  size: (size) => `${sizeInWords(size)}.`,
  badDate: (text) =>
    `La date doit indiquer l’année, le mois et le jour, comme 2026-12-25, et non ${quoted(text)}.`,
};

export const commands: Translation['commands'] = {
  labels: {
    hint: 'Indice',
    undo: 'Annuler',
    redo: 'Rétablir',
    restart: 'Au début',
    status: 'État',
    row: 'Cette ligne',
    column: 'Cette colonne',
    board: 'Toute la grille',
    around: 'Autour de la case',
    rowTones: 'Ligne en sons',
    columnTones: 'Colonne en sons',
    text: 'Grille en texte',
    otherGrid: 'Autre grille',
    goTo: 'Aller à une case',
    repeat: 'Dernier message',
    messages: 'Messages',
    review: 'Analyse',
    daily: 'Défi du jour',
    past: 'Anciens défis',
    share: 'Partager',
    open: 'Ouvrir une grille',
    export: 'Exporter',
    import: 'Importer',
    help: 'Aide',
    statistics: 'Statistiques',
    options: 'Options',
  },
  ask: ['Infos', ' sur la grille'],
  more: 'Plus',

  nextSquare: (state) => `Case ${feminine(state)} suivante`,
  previousSquare: (state) => `Case ${feminine(state)} précédente`,
  noneToJumpTo: (state) => `Il ne reste aucune case ${feminine(state)} à jouer.`,
  onlySquare: (state) => `C’est la seule case ${feminine(state)}.`,
  noMessages: 'Aucun message pour l’instant.',
};

export const table: Translation['table'] = {
  boardLabel: (title) => `Grille de ${title}`,
  howToPlay:
    'Les flèches déplacent le curseur, Entrée joue une case et le point d’interrogation ouvre l’aide.',
  howToPlayWithoutLetters:
    'Les flèches déplacent le curseur, Entrée joue une case et le bouton Aide est en haut de la page.',
  prompt: 'Choisissez une case, ou allez à la grille avec Tab et utilisez les flèches.',
  counter: (label) => `${label}\u00a0: `,
  sampleBoard: 'Cette grille est un exemple. Votre partie est intacte.',
};

export const handle: Translation['handle'] = {
  moveBoard: 'Déplacer la grille',
  howToMove: 'Faites glisser, ou utilisez les flèches',
  panelMoved: 'Grille déplacée.',
  panelAtEdge: 'La grille ne peut pas aller plus loin de ce côté.',
};

export const field: Translation['field'] = {
  field: { label: 'Case ou commande', stay: 'Garder ouvert', go: 'OK', close: 'Fermer' },
  typeASquare: (last) => `Saisissez une lettre de colonne et un numéro de ligne, de A1 à ${last}.`,
};

export const address: Translation['address'] = {
  learn: 'Leçons',
  badLink: 'Impossible d’ouvrir ce lien.',
  nothingThere: 'Il n’y a rien à cette adresse.',

  waysToPlay: 'Modes de jeu',
  freePlay: 'Jeu libre',
  daily: 'Défi',
  date: (day) => capital(date(day)),
  dailyOf: (day) => `Défi du ${date(day)}.`,
  notForStreak: 'Il ne compte pas pour la série.',
  newDay: 'Un nouveau jour a commencé.',
  mayFinish: 'Vous pouvez finir ce défi ou passer à celui d’aujourd’hui.',
  playToday: 'Passer au défi du jour',
  finishDaily: (day) => `Finir le défi du ${shortDate(day)}`,
  todayIsDone: 'Le défi du jour est réussi.',
  streak: (days) => `Série\u00a0: ${count(days, 'jour', 'jours')}.`,
};

const UNITS = lists(
  ...'un/une deux trois/troie quatre cinq six/scie sept/set/cet/cette huit neuf'.split(' '),
);
const TEENS = lists(
  ...'dix/dis onze douze treize quatorze quinze seize dix-sept dix-huit dix-neuf'.split(' '),
);
const decade = (tens: string) => [
  [tens],
  [`${tens} et un`, `${tens} et une`, `${tens} un`],
  ...UNITS.slice(1).map((names) => names.map((unit) => `${tens} ${unit}`)),
];

const EXAMPLES =
  'Essayez «\u00a0B2\u00a0», «\u00a0jouer B2\u00a0» ou une commande comme «\u00a0état\u00a0».';

export const typed: Translation['typed'] = {
  // A homophone is here only if it has one reading. "Eu" could be E or U, so it is not.
  vocabulary: {
    play: [
      'jouer',
      'joue',
      'jouez',
      'appuyer',
      'appuie',
      'appuyez',
      'tirer',
      'tire',
      'tirez',
      'feu',
      'inverser',
      'inverse',
      'inversez',
      'cliquer',
      'clique',
      'cliquez',
    ],
    // "Aller à" would swallow the column of "aller A2", so "à" is a filler.
    go: ['aller', 'allez', 'va'],
    choose: ['choisir', 'choisis', 'choisissez', 'ouvrir', 'ouvre', 'ouvrez'],
    directions: {
      up: ['haut', 'en haut', 'monter', 'monte'],
      down: ['bas', 'en bas', 'descendre', 'descends'],
      left: ['gauche', 'à gauche'],
      right: ['droite', 'à droite'],
    },
    readOn: ['Lire la suite', 'la suite', 'suite'],
    please: ['s’il vous plaît', 's’il te plaît', 'merci'],
    choices: ['que puis-je dire', 'qu’est-ce que je peux dire', 'que dire', 'commandes'],
    fillers: ['à', 'en', 'sur', 'la', 'case'],
    letters: lists(
      ...(
        'alfa/alpha/ah bravo/bé/baie charlie/cé/c’est/ces/ses/sait delta/dé/des écho/euh/eux ' +
        'foxtrot/fox-trot/effe golf/gé/j’ai/geai hôtel/ache/hache india juliett/juliet/juliette/ji/j’y ' +
        'kilo/ka/cas lima/elle/aile mike/emme/aime november/novembre/enne/haine oscar/oh/eau/haut ' +
        'papa/pé/paix québec/ku/qu roméo/erre/air/aire sierra/esse/est-ce tango/té/thé/tes/t’es ' +
        'uniform/uniforme victor/vé/vais whiskey/whisky/double-vé/double-v x-ray/xray/ixe/ics ' +
        'yankee/i-grec/igrec zulu/zoulou/zède/zed'
      ).split(' '),
    ),
    numbers: [['zéro'], ...UNITS, ...TEENS, ...decade('vingt'), ...decade('trente').slice(0, 3)],
    // They are looked up with their accents already gone.
    mark: ['marque', 'marquer', 'mets', 'comme', 'est'],
    through: ['à', 'jusqu’à'],
    lines: { row: ['ligne', 'rangée'], column: ['colonne'] },
    homophones: new Map([
      ['detroit', 'D3'],
      ['hideux', 'I2'],
      ['cassis', 'K6'],
      ['cassette', 'K7'],
    ]),
    commands: {
      hint: ['indices', 'un indice'],
      undo: ['annule', 'annulez', 'annule ça', 'annuler ça', 'annuler le coup'],
      redo: ['rétablis', 'rétabli', 'refaire'],
      restart: ['début', 'recommencer'],
      newGame: ['nouvelle partie', 'nouveau jeu'],
      row: ['ligne', 'lire la ligne'],
      column: ['colonne', 'lire la colonne'],
      board: ['grille', 'lire la grille'],
      around: ['autour'],
      next: ['suivant', 'suivante', 'case suivante'],
      previous: ['précédent', 'précédente', 'case précédente'],
      repeat: ['répéter', 'répète', 'répétez'],
      daily: ['défi'],
      statistics: ['stats', 'statistique'],
      options: ['option', 'réglages', 'paramètres'],
    },
    // "Annuler" is the label of Undo, so it cannot close the field. It can still decline a question.
    close: ['fermer', 'ferme', 'fermez'],
    yes: ['oui', 'ouais', 'd’accord'],
    no: ['non', 'nom', 'annuler'],
  },
  unknownWord: (word) =>
    `Rien n’a été joué\u00a0: ${quoted(word)} n’est pas compris ici. ${EXAMPLES}`,
  refusals: (last) => ({
    empty: `Le champ est vide. ${EXAMPLES}`,
    'too-long': `C’est trop long pour un seul coup. ${EXAMPLES}`,
    'no-square': `Quelle case\u00a0? La grille va de A1 à ${last}.`,
    // A square of column A that is off the board ends here too, its letter being read as "à".
    'no-column': `Il faut une lettre de colonne et un numéro de ligne, de A1 à ${last}.`,
    'no-row': `Il manque le numéro de ligne. La grille va de A1 à ${last}.`,
    'not-one-square':
      'Rien n’a été joué. Indiquez une seule case, par sa lettre puis son numéro, comme «\u00a0B2\u00a0» ou «\u00a0jouer B2\u00a0».',
    'not-in-line': 'Rien n’a été joué. Les deux cases doivent être sur une même ligne ou colonne.',
    'off-board': `Cette case est hors de la grille, qui va de A1 à ${last}.`,
  }),
  which: (names) => `Lequel\u00a0? ${names.join('\u00a0; ')}.`,
  badValue: (label, value) =>
    `Rien n’a changé\u00a0: ${label} ne peut pas valoir ${quoted(value)}.`,
  tooLong: 'Rien n’a changé\u00a0: ce texte est trop long.',
  noSuchLabel: 'Rien ici ne porte ce nom. Essayez «\u00a0fermer\u00a0» ou «\u00a0que dire\u00a0».',
  labels: (labels) => `Noms possibles\u00a0: ${labels.join(', ')}.`,
  state: (label, value) => `${label}\u00a0: ${value}.`,
  on: 'oui',
  off: 'non',
  examples:
    'Essayez «\u00a0B2\u00a0», «\u00a0jouer B2\u00a0», «\u00a0haut\u00a0» ou «\u00a0ligne 3\u00a0».',
  answer: 'Répondez par oui ou par non.',
  answerFirst: 'Répondez d’abord par oui ou par non.',
  declined: 'Rien n’a changé.',
};

export const notFound: Translation['notFound'] = {
  notFound: 'Page introuvable',
  pickAGame: 'Il n’y a rien à cette adresse. Choisissez un jeu\u00a0:',
  play: (title) => `Jouer à ${title}`,
};

export const shell: Translation['shell'] = {
  games: 'Jeux',
  dismiss: 'Ignorer',
  newRelease: 'Une nouvelle version de Gridplay est prête.',
  reload: 'Recharger',
  linkCopied: 'Lien copié.',
  resultCopied: 'Résultat copié.',
  tabToBoard: 'Pour jouer, allez à la grille avec Tab.',
  wayOf: (title, way) => `${title}, ${way.toLowerCase()}`,
};

// "Bataille navale" is too long for a phone's header.
export const games: Translation['games'] = { battleship: 'Touché-coulé' };
