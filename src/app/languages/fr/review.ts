import type { Translation } from '../../core/language';
import { count, list, month, quoted, shortDate, withFirst } from './grammar';

const movesOf = (moves: number) => count(moves, 'coup', 'coups');
const hitsOf = (hits: number) => `${hits} au but`;
const squaresOf = (squares: number) => count(squares, 'case', 'cases');
const times = (amount: number) => `${['', 'une', 'deux'].at(amount) ?? amount} fois`;

export const review: Translation['review'] = {
  title: 'Analyse',
  step: 'Étape',
  position: (step, steps) => `${step} sur ${steps}`,
  slipAt: (step) => `Le premier écart est à l’étape ${step}.`,
  commands: {
    previous: { label: 'Reculer', purpose: 'Revient d’un coup en arrière.' },
    next: { label: 'Avancer', purpose: 'Passe au coup suivant.' },
    slip: { label: 'Premier écart', purpose: 'Va au premier coup qui vous a éloigné du but.' },
    first: { label: 'Première étape', purpose: 'Va au début, qui résume la partie.' },
    last: { label: 'Dernière étape', purpose: 'Va à la fin de la partie.' },
    close: { label: 'Fermer l’analyse', purpose: 'Revient à la partie terminée.' },
  },
  short: { previous: 'Précédent', next: 'Suivant' },
  howToStep: 'Avancer et Reculer parcourent la partie.',
  keys: 'Sur la grille, leurs touches sont le point et la virgule.',
  changesNothing: 'L’analyse montre la partie terminée et ne change aucun résultat.',
  atStart: 'C’est le début.',
  atEnd: 'C’est la dernière étape.',
  closed: 'Analyse fermée.',
  failed: 'Impossible de calculer l’analyse. Réessayez.',
};

export const pressReview: Translation['pressReview'] = {
  toGo: 'À jouer',
  marked: 'marquée',
  notes: {
    pressed: (amount) => (amount ? `joué ${times(amount)}` : 'non joué'),
    needed: (amount) => (amount ? `nécessaire ${times(amount)}` : 'inutile'),
    quiet: 'motif neutre',
    justPressed: 'dernier appui',
    astray: 'dernier appui, écart',
    slip: 'dernier appui, premier écart',
  },
  overviewLegend:
    'Nombres\u00a0: vos appuis. Cadres\u00a0: solution idéale. Tirets\u00a0: motif neutre.',
  moveLegend: 'Cadre\u00a0: le dernier appui. Triangle\u00a0: il vous a éloigné du but.',

  atPar: (par) => `${movesOf(par)}, le score idéal. Aucun de trop.`,
  overPar: (moves, par) => `${movesOf(moves)}, pour un score idéal de ${par}.`,
  list,
  squares: squaresOf,
  repeats: (wasted, squares, hasThree, orMore) =>
    `Jouer ${squares} ${hasThree ? 'trois' : 'deux'} fois${orMore ? ' ou plus' : ''} en a gaspillé ${wasted}.`,
  quiet: (wasted, squares) => `Un motif neutre de ${squaresOf(squares)} en a gaspillé ${wasted}.`,
  slipWas: (move) => `Le premier écart est le coup ${move}.`,

  pressed: (move, square) => `Coup ${move}\u00a0: ${square}.`,
  ledAway: (move, square) => `Coup ${move}\u00a0: ${square} vous a éloigné du but.`,
  slipped: (move, square) => `Coup ${move}\u00a0: ${square} est le premier à vous éloigner du but.`,
  left: (moves) => `Encore ${movesOf(moves)}.`,
  solved: 'Grille résolue.',
};

export const shotReview: Translation['shotReview'] = {
  legend:
    'Le cadre montre le dernier tir. Chaque nombre donne les chances d’une case juste avant ce tir.',
  whatFollows: 'Chaque étape montre un tir, avec les chances qu’il avait.',
  huntInAll: (clicks, hits) =>
    `${count(clicks, 'clic', 'clics')}\u00a0: ${hitsOf(hits)} et ${clicks - hits} à l’eau.`,
  sideInAll: (name, shots, hits) =>
    `${name}\u00a0: ${count(shots, 'tir', 'tirs')}, dont ${hitsOf(hits)}.`,
  noShots: 'Aucun tir n’a eu lieu.',
  you: 'Vous',
  enemy: 'Ennemi',

  click: (number) => `Clic ${number}\u00a0:`,
  shotBy: (name, number) => `${name}, tir ${number}\u00a0:`,
  salvoBy: (name, number) => `${name}, salve ${number}\u00a0:`,
  shot: (square, found, chance) => `${square}, ${found}, ${chance} de chances.`,
  likelier: (square, chance) => `${square} avait ${chance}.`,
  noneLikelier: 'Aucune autre case n’en avait plus.',
  had: (chance) => `dernier tir, avait ${chance}`,
};

export const calendar: Translation['calendar'] = {
  day: shortDate,
  week: (first, last) => withFirst(`Du ${Number(first.slice(8))} au ${shortDate(last)}`),
  wins: { won: 'réussi', late: 'réussi en retard' },
  wonLate: (which, runs) => `En retard en ${month(which)}\u00a0: ${list(runs)}.`,

  title: 'Anciens défis',
  lateRule: 'Un défi réussi en retard est encadré, et ne change pas la série.',
  field: 'Ou saisissez une date',
  close: 'Fermer',
  refusals: {
    unreadable: (text, example) =>
      `${quoted(text)} n’est pas une date. Essayez ${quoted(example)}, ${quoted('hier')} ou ${quoted('fermer')}.`,
    empty: (_, example) => `Saisissez une date, comme ${quoted(example)}.`,
    noSuchDay: (text) => `La date ${quoted(text)} n’existe pas.`,
    ahead: (text) => `La date ${quoted(text)} est encore à venir.`,
  },
  vocabulary: {
    isMonthFirst: false,
    today: ['aujourd’hui'],
    yesterday: ['hier'],
    previous: ['mois précédent', 'mois dernier', 'précédent'],
    next: ['mois suivant', 'suivant'],
    fillers: [
      's’il te plaît',
      's’il vous plaît',
      'ouvre',
      'ouvrir',
      'joue',
      'aller au',
      'le',
      'du',
      'er',
    ],
    ordinals: ['premier'],
  },
};

export const result: Translation['result'] = {
  shots: (hits, misses) => `${hitsOf(hits)}, ${misses} à l’eau.`,
  ships: (ships) => `${count(ships, 'navire trouvé', 'navires trouvés')}.`,

  wonLate: 'Réussi en retard.',
  dayWonLate: (day) => `${day}\u00a0: réussi en retard`,

  helps: (amount) =>
    amount
      ? count(amount, 'indice ou contrôle', 'indices ou contrôles')
      : 'sans indice ni contrôle',
  withHelp: (score) => `${score}, avec aide`,
  toBeat: (score) => `Résultat à battre\u00a0: ${score}.`,
  toMatch: (score) => `Résultat à égaler\u00a0: ${score}.`,
  beaten: (score) => `Vous battez le résultat partagé\u00a0: ${score}.`,
  matched: (score) => `Vous égalez le résultat partagé\u00a0: ${score}.`,
  unaided: (score) => `Le résultat partagé est sans aide\u00a0: ${score}.`,
  behind: (score) => `Le résultat partagé est meilleur\u00a0: ${score}.`,
  unreadable: 'Le résultat de ce lien est illisible. Vous pouvez quand même jouer sa grille.',
  stored: 'vos résultats à battre',
};
