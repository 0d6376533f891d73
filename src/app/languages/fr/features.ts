import type { Translation } from '../../core/language';
import { capital } from '../../core/words';
import {
  count,
  date,
  list,
  month,
  number,
  percent,
  quoted,
  sizeInWords,
  withFirst,
} from './grammar';

export const backup: Translation['backup'] = {
  tooLarge: 'Le fichier dépasse 100\u00a0Mo\u00a0: il est trop gros pour être une sauvegarde.',
  unreadable: 'Le navigateur n’a pas pu lire le fichier.',
  empty: 'Le fichier est vide.',
  notJson: 'Le fichier n’est pas du JSON valide. Il est peut-être tronqué, ou d’un autre type.',
  notBackup: 'Le fichier n’est pas une sauvegarde de Gridplay.',
  newer: 'Le fichier provient d’une version plus récente de Gridplay.',
  nothing: 'Le fichier ne contient ni options, ni parties, ni statistiques.',
  unknownPart: (key) =>
    `Le fichier contient un élément que cette version ne connaît pas\u00a0: ${quoted(key)}.`,
  damaged: (label, fields) =>
    `Dans le fichier, pour ${label}, ceci manque ou n’est pas valide\u00a0: ${list(fields)}.`,
  entry: (position) => `entrée ${position}`,
  locked: (label) =>
    `Ce que ce navigateur conserve pour ${label} provient d’une version plus récente, ou n’a pas pu être mis de côté.`,
  cannotSave: 'Le stockage de ce navigateur est bloqué ou plein.',
  notImported: 'Rien n’a été importé.',

  importQuestion: (labels) => ({
    title: 'Importer cette sauvegarde\u00a0?',
    text: `Elle remplacera ${list(labels)}.`,
    no: 'Annuler',
    yes: 'Remplacer',
  }),
  imported: (labels) => `Vous avez importé ${list(labels)}.`,
  exported: (file) => `Sauvegarde exportée dans ${file}.`,
  mayBeIncomplete: 'Il peut manquer des statistiques antérieures à cette visite.',
};

export const help: Translation['help'] = {
  title: (game) => `Aide de ${game}`,
  contents: 'Règles et touches',
  rules: 'Règles',
  letterKeysOn:
    'Les raccourcis à une lettre fonctionnent quand la grille a le focus. Avec un lecteur d’écran, entrez dans la grille avec Tab.',
  letterKeysOff: 'Les raccourcis à une lettre sont désactivés dans Options.',
  commands: 'Commandes',
  onTheBoard: 'Sur la grille',
  action: 'Action',
  key: 'Touche',
  close: 'Fermer',
  sounds: {
    title: 'Apprendre les sons',
    about:
      'Activez Sons dans Options pour les entendre en jouant. Chacun vient du côté de sa case. Les quatre derniers sont ceux des cases\u00a0: plus la ligne est haute, plus le son est aigu. Maj+R et Maj+C jouent une ligne ou une colonne.',
    samples: {
      toward: 'La case approche du but',
      away: 'La case s’en éloigne',
      splash: 'À l’eau',
      hit: 'Touché',
      sunk: 'Coulé',
      incomingSplash: 'L’ennemi manque',
      incomingHit: 'L’ennemi touche',
      incomingSunk: 'L’ennemi coule votre navire',
      win: 'Victoire',
      loss: 'Défaite',
      edge: 'Bord de la grille',
      work: 'Case à traiter',
      urgent: 'Case marquée ou probable',
      done: 'Case finie ou eau',
      ship: 'Case de navire',
    },
  },
  keyNames: {
    Control: 'Ctrl',
    Meta: 'Cmd',
    Shift: 'Maj',
    Enter: 'Entrée',
    Space: 'Espace',
    Delete: 'Suppr',
    Backspace: 'Retour arrière',
    Home: 'Début',
    End: 'Fin',
    PageUp: 'Page précédente',
    PageDown: 'Page suivante',
    ArrowUp: 'Flèche haut',
    ArrowDown: 'Flèche bas',
    ArrowLeft: 'Flèche gauche',
    ArrowRight: 'Flèche droite',
    '?': 'Point d’interrogation',
  },
  keyLabels: {
    up: 'Monter',
    down: 'Descendre',
    left: 'Aller à gauche',
    right: 'Aller à droite',
    rowStart: 'Début de la ligne',
    rowEnd: 'Fin de la ligne',
    columnTop: 'Haut de la colonne',
    columnBottom: 'Bas de la colonne',
    first: 'Première case',
    last: 'Dernière case',
    activate: 'Jouer cette case',
  },
  purposes: {
    undo: 'Annule un coup.',
    redo: 'Rejoue un coup annulé.',
    restart: 'Revient à la grille de départ. Rétablir permet de retrouver les coups.',
    hint: 'Marque une bonne case et y place le curseur. Cela compte comme une aide.',
    newGame:
      'Lance une nouvelle partie en jeu libre, après confirmation si des coups devaient être perdus, ou si la touche vous faisait quitter une autre grille.',
    status: 'Annonce la taille, vos coups et ce qui reste.',
    row: 'Lit la ligne où vous êtes.',
    column: 'Lit la colonne où vous êtes.',
    board: 'Lit les cases qui comptent.',
    around: 'Lit les quatre cases voisines.',
    next: 'Avance jusqu’à une case à traiter. Les cases marquées ou probables passent en premier.',
    previous: 'Recule jusqu’à une case à traiter.',
    rowTones: 'Joue votre ligne de gauche à droite, avec un son par case.',
    columnTones: 'Joue votre colonne de haut en bas.',
    text: 'Affiche la grille ligne par ligne, un caractère par case, pour une plage braille. On peut y jouer.',
    otherGrid: 'Bascule entre les deux mers d’une bataille.',
    goTo: 'Permet de saisir ou de dicter une case (C7), un coup (jouer C7) ou une commande (indice).',
    repeat: 'Répète le dernier message.',
    messages: 'Affiche les 50 derniers messages.',
    review: 'Parcourt la partie terminée, sans changer aucun résultat.',
    daily: 'Ouvre le défi du jour, comme l’onglet Défi.',
    past: 'Affiche le calendrier des défis réussis et ouvre n’importe quel jour passé. Une victoire en retard ne change pas la série.',
    share: 'Copie un lien vers cette grille.',
    open: 'Ouvre un lien, ou une grille que vous collez ou saisissez.',
    export: 'Enregistre vos options, vos parties et vos statistiques dans un fichier.',
    import: 'Les remplace par celles d’un tel fichier, après confirmation.',
    help: 'Affiche cette page.',
    statistics: 'Affiche vos résultats, vos séries et votre calendrier.',
    options:
      'Règle les couleurs, les tailles, le thème, la voix, les touches et le défilement par contacteur.',
  },
  otherControls: {
    freePlay: { label: 'Jeu libre', purpose: 'Votre propre partie, selon vos options.' },
    daily: {
      label: 'Défi',
      purpose:
        'Une grille par jour, la même pour tout le monde. Gagnez chaque jour pour faire une série.',
    },
    levels: {
      label: 'Niveaux',
      purpose: 'Dans TurnRed, 150 grilles de difficulté croissante, avec des étoiles à gagner.',
    },
    learn: {
      label: 'Leçons',
      purpose:
        'Dans TurnRed et Sonar, de courtes leçons. Vous reprenez à la première inachevée, et Liste les montre toutes.',
    },
    versus: {
      label: 'Duel',
      purpose: 'Dans Touché-coulé, une bataille contre l’ordinateur ou un proche.',
    },
    askTheBoard: {
      label: 'Infos sur la grille',
      purpose: 'Regroupe les questions, comme État et Cette ligne.',
    },
    more: { label: 'Plus', purpose: 'Regroupe les commandes moins courantes.' },
    shareResult: {
      label: 'Partager le résultat',
      purpose:
        'Après une victoire, copie ou partage votre résultat avec le lien. Qui l’ouvre voit le résultat à battre.',
    },
    moveBoard: {
      label: 'Déplacer la grille',
      purpose: 'Dans une fenêtre large, faites glisser cette poignée ou utilisez les flèches.',
    },
    speakAloud: {
      label: 'Lecture vocale',
      purpose:
        'Dans Options. Gridplay lit chaque case, commande et message, sans lecteur d’écran. N’importe quelle touche l’interrompt.',
    },
    switchScanning: {
      label: 'Défilement par contacteur',
      purpose:
        'Dans Options. Avec un contacteur, un cadre avance tout seul, et Espace, Entrée ou un clic sélectionne. Avec deux, Espace avance et Entrée sélectionne. Échap désactive le défilement.',
    },
  },
};

export const openPuzzle: Translation['openPuzzle'] = {
  title: 'Ouvrir une grille',
  field: 'Grille ou lien',
  readings: 'Lectures possibles du texte',
  rows: 'Lignes',
  columns: 'Colonnes',
  emptyBoard: 'Grille vide',
  board: 'Grille à ouvrir',
  noBoardYet:
    'La grille s’affiche ici, où vous pouvez la modifier. Pour en dessiner une, choisissez Grille vide.',
  cancel: 'Annuler',
  open: 'Ouvrir',

  empty: 'Collez ou saisissez d’abord une grille.',
  tooLong: 'Ce texte dépasse 1\u00a0Mo\u00a0: il est trop long pour être une grille.',
  foreignLink: 'Ce lien ne mène pas à une grille de Gridplay.',
  severalLinks:
    'Il y a des liens vers plusieurs grilles. Gardez celui à ouvrir et supprimez les autres.',
  noPuzzle:
    'Ce lien désigne un jeu, mais aucune grille. Le bouton Partager donne le lien d’une grille.',

  unvetted: 'À l’ouverture, sa solution sera vérifiée.',
  solvable: 'Elle a une solution.',
  drawnOverText: 'Modifier le texte remplace cette grille.',
  linkTo: (title) => `Une grille de ${title}.`,
  linkToDaily: (title, day) => `Le défi de ${title} du ${date(day)}.`,
};

export const options: Translation['options'] = {
  title: 'Options',
  restoreDefaults: 'Valeurs par défaut',
  cancel: 'Annuler',
  ok: 'OK',
  labels: {
    language: 'Langue',
    speech: 'Voix, sons et touches',
    speakAloud: 'Lecture vocale',
    voice: 'Voix',
    speechRate: 'Débit de la voix',
    announcements: 'Annonces',
    letters: 'Lettres des colonnes',
    volume: 'Volume',
    sounds: 'Sons',
    letterKeys: 'Raccourcis à une lettre',
    board: 'Grille et thème',
    squareSize: 'Taille des cases',
    fit: 'Ajuster à la fenêtre',
    position: 'Position de la grille',
    space: 'Espace au-dessus',
    theme: 'Thème',
    squareNames: 'Afficher le nom des cases',
    scanning: 'Défilement par contacteur',
    scanStep: 'Durée par étape',
    hue: 'Teinte',
    saturation: 'Saturation',
    lightness: 'Luminosité',
  },
  choices: {
    position: { left: 'Gauche', center: 'Centre', right: 'Droite' },
    theme: { system: 'Système', light: 'Clair', dark: 'Sombre' },
    announcements: { brief: 'Brèves', full: 'Complètes' },
    letters: { plain: 'Simples', nato: 'OTAN' },
    scanning: { off: 'Désactivé', one: 'Un contacteur', two: 'Deux contacteurs' },
  },
  systemLanguage: 'Système',
  pick: 'Choisir',
  pickColor: (label) => `Choisir ${/^[aeiou]/i.test(label) ? 'l’' : 'la '}${label.toLowerCase()}`,

  notWithScreenReader:
    'À ne pas utiliser avec un lecteur d’écran\u00a0: les deux parleraient à la fois.',
  noVoice: 'Cet appareil n’a pas de voix pour cette langue\u00a0: rien ne sera lu.',
  scanningNotes: {
    off: 'Un cadre parcourt la page, et un contacteur sélectionne.',
    one: 'Après OK, le cadre avance tout seul. Espace, Entrée ou un clic n’importe où sélectionne. Échap désactive le défilement.',
    two: 'Après OK, Espace avance et Entrée sélectionne. Échap désactive le défilement.',
  },
  percent,
  pixels: (amount) => `${number(amount)}\u00a0px`,
  degrees: (amount) => `${amount}°`,
  seconds: (milliseconds) => `${number(milliseconds / 1000)}\u00a0s`,

  saved: 'Options enregistrées.',
  notSaved:
    'Les options n’ont pas pu être enregistrées. Elles s’appliquent tant que vous restez sur cette page.',
  savedForNext: 'Options enregistrées pour la prochaine partie.',
  gameIsReady: (title) => `Une nouvelle partie de ${title} est prête.`,
  defaultsRestored: 'Valeurs par défaut rétablies. Choisissez OK pour les garder.',
  aidsKept:
    'Les options «\u00a0Lecture vocale\u00a0» et «\u00a0Défilement par contacteur\u00a0» restent inchangées.',

  sampleLabel: (size) => `Grille d’exemple, ${sizeInWords(size)}`,
  realSize: (pixels) => `Dans cette fenêtre, les cases mesurent ${pixels}\u00a0px.`,
  realSpace: (pixels) => `Cette fenêtre laisse ${pixels}\u00a0px au-dessus de la grille.`,
  otherKind: (playing, wanted) =>
    `Cette grille est de type ${playing}, alors que vos options indiquent ${wanted}.`,
  newGameOf: (kind) => `Nouvelle partie ${kind}`,
};

export const share: Translation['share'] = {
  title: 'Partager',
  reason: 'Le navigateur n’a pas laissé Gridplay copier ce texte. Copiez-le depuis ce champ.',
  message: 'Message',
  link: 'Lien',
  close: 'Fermer',
};

export const statistics: Translation['statistics'] = {
  title: 'Statistiques',
  results: 'Résultats',
  streak: (days) => `Série de défis\u00a0: ${count(days, 'jour', 'jours')}`,
  dailyKind: (variant) => `${variant}, défi du jour`,
  totals: {
    played: 'Parties',
    won: 'Victoires',
    perfect: 'Sans-faute',
    best: 'Record',
    average: 'Moyenne',
  },
  total: (label, figure) => `${label}\u00a0: ${figure}`,
  // It follows both "Record" and "Moyenne", so it cannot be "aucun" or "aucune".
  figure: (value) => (value === null ? 'néant' : number(value)),
  battles: { caption: 'Duel', opponent: 'Adversaire', wins: 'Victoires', losses: 'Défaites' },
  noGames: 'Aucune partie jouée pour l’instant.',
  footnote:
    'Seules les parties gagnées sans aide comptent pour le record et les sans-faute. Un sans-faute est une victoire avec le score idéal ou, dans Sonar, sans indice ni contrôle. À deux, les victoires et les défaites sont celles du joueur 1.',
  close: 'Fermer',

  clear: 'Effacer les statistiques',
  clearQuestion: {
    title: 'Effacer toutes les statistiques\u00a0?',
    text: 'Les résultats et les séries de tous les jeux seront définitivement effacés, et l’adversaire Difficile oubliera vos flottes. Les étoiles des niveaux seront conservées.',
    no: 'Garder les statistiques',
    yes: 'Effacer',
  },
  cleared: 'Statistiques effacées.',
  notCleared:
    'Impossible d’effacer les statistiques\u00a0: la base de données du navigateur est bloquée.',

  firstWeekday: 1,
  weekdayLetters: [...'LMMJVSD'],
  month: (which) => capital(month(which)),
  previousMonth: (game) => `Mois précédent, ${game}`,
  nextMonth: (game) => `Mois suivant, ${game}`,
  noDaysWon: (which) => `Aucun défi réussi en ${month(which)}.`,
  presentMonth: 'C’est le mois en cours.',
  day: (day) => withFirst(`le ${day}`),
  dayRun: (first, last) => withFirst(`du ${first} au ${last}`),
  daysWon: (wins, which, runs) =>
    `${count(wins, 'défi réussi', 'défis réussis')} en ${month(which)}, ${list(runs)}.`,

  chartCaption: (unit, anyHelped) =>
    `Dernières victoires, en ${unit.toLowerCase()}${anyHelped ? ' (* avec aide)' : ''}`,
  tableCaption: (kind) => `Dernières victoires, ${kind}, de la plus ancienne à la plus récente`,
  table: { win: 'Victoire', help: 'Aide', helped: 'Utilisée', unhelped: 'Aucune' },
};

export const winCard: Translation['winCard'] = {
  playDaily: 'Relever le défi',
  playFree: 'Passer au jeu libre',
  playAgain: 'Rejouer',
  share: 'Partager le résultat',
  copied: 'Résultat copié',
  close: 'Fermer le résultat',
  firstWin: (result) => `Le score retenu reste celui de la première victoire\u00a0: ${result}.`,
  week: 'Les sept derniers jours',
  day: (day, isWon) => `${date(day)}\u00a0: ${isWon ? 'réussi' : 'non réussi'}`,

  sharedDaily: (day) => `défi du ${date(day)}`,
  iWon: (score) => `J’ai gagné en ${score}.`,
};

export const boardText: Translation['boardText'] = {
  label: 'Jeu',
  howToPlay: 'Le curseur de texte désigne la case. Entrée la joue et Échap revient à la grille.',
  clues: (met, exceeded) =>
    `Les nombres suivent chaque ligne et sont sous chaque colonne\u00a0: ${met} atteint, ${exceeded} dépassé`,
  play: (square) => `Jouer ${square}`,
  back: 'Retour à la grille',
  noSquare: 'Le curseur n’est pas sur une case.',
};

export const scanning: Translation['scanning'] = {
  isOn: {
    one: 'Le défilement par contacteur est activé. Espace, Entrée ou un clic sélectionne. Échap le désactive.',
    two: 'Le défilement par contacteur est activé. Espace avance et Entrée sélectionne. Échap le désactive.',
  },
  isOff: 'Le défilement par contacteur est désactivé.',
  resting:
    'Le défilement est en pause. Appuyez sur le contacteur pour reprendre, ou sur Échap pour le désactiver.',

  urgent: 'Cases probables',
  aim: 'Choisir une case sans la jouer',
  aimedAt: (square) => `Le curseur est en ${square}.`,
  filePicker: {
    title: 'Ouvrir le sélecteur de fichiers\u00a0?',
    text: 'Il appartient à votre appareil, et le défilement ne l’atteint pas. Il vous faudra un autre moyen pour choisir un fichier ou pour le fermer.',
    no: 'Rester ici',
    yes: 'Ouvrir le sélecteur',
  },

  turnOff: 'Désactiver le défilement',
  trials: {
    one: (seconds) => ({
      title: 'Garder cette vitesse\u00a0?',
      text: `Choisissez «\u00a0Garder cette vitesse\u00a0» avec votre contacteur. Sinon, l’ancienne revient dans ${seconds} secondes.`,
      no: 'Revenir à l’ancienne',
      yes: 'Garder cette vitesse',
    }),
    off: (seconds) => ({
      title: 'Désactiver le défilement par contacteur\u00a0?',
      text: `Choisissez Désactiver avec Tab, la souris ou le doigt. Sinon, le défilement revient dans ${seconds} secondes.`,
      no: 'Garder le défilement',
      yes: 'Désactiver',
    }),
    two: (seconds) => ({
      title: 'Garder deux contacteurs\u00a0?',
      text: `Allez à «\u00a0En garder deux\u00a0» avec Espace, et choisissez avec Entrée. Sinon, un seul contacteur revient dans ${seconds} secondes.`,
      no: 'Revenir à un seul',
      yes: 'En garder deux',
    }),
  },

  groups: {
    commands: 'Commandes',
    aside: 'Panneau latéral',
    ways: 'Modes de jeu',
    header: 'Jeux, aide et options',
  },

  back: 'Retour',
  readOn: 'Lire la suite',
  slider: { up: 'Augmenter', down: 'Diminuer' },
  list: { up: 'Suivant', down: 'Précédent' },

  row: (row) => `Ligne ${row}`,
  rows: (first, last) => `Lignes ${first} à ${last}`,
  span: (first, last) => `${first} à ${last}`,
};

export const speech: Translation['speech'] = {
  part: (number, parts) => `Partie ${number} sur ${parts}.`,
  readOn: 'La flèche bas ou un appui lit la suite.',
  isOn: 'La lecture vocale est activée.',
  noVoice: 'La lecture vocale est activée, mais cet appareil n’a pas de voix pour cette langue.',

  kinds: {
    button: (name) => `${name}, bouton.`,
    link: (name) => `${name}, lien.`,
    checkbox: (name) => `${name}, case à cocher.`,
    radio: (name) => `${name}, bouton radio.`,
    slider: (name) => `${name}, glissière.`,
    list: (name) => `${name}, liste.`,
    field: (name) => `${name}, champ de texte.`,
    dialog: (name) => `${name}, boîte de dialogue.`,
  },

  states: {
    checked: 'Cochée.',
    unchecked: 'Non cochée.',
    selected: 'Sélectionné.',
    unselected: 'Non sélectionné.',
    expanded: 'Développé.',
    collapsed: 'Réduit.',
    pressed: 'Activé.',
    unpressed: 'Désactivé.',
    current: 'Page actuelle.',
    unavailable: 'Indisponible.',
    invalid: 'Non valide.',
  },
};

export const lessons: Translation['lessons'] = {
  skip: 'Passer',
  nextLesson: 'Leçon suivante',
  heading: (number, lessons, title) => `${number} sur ${lessons}\u00a0: ${title}`,
  yourTurn: 'À vous',
  noCues: (task) => `À vous, sans guide. ${task}`,

  toList: 'Liste',
  lessonsHeading: 'Sommaire',
  progress: (finished, lessons) => `Leçons terminées\u00a0: ${finished} sur ${lessons}.`,
  listed: (number, title, isFinished) => `${number} ${title}${isFinished ? ', terminée' : ''}`,
  stored: (game) => `vos leçons de ${game}`,
};
