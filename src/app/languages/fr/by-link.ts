import type { Translation } from '../../core/language';
import { count, list, shortDate } from './grammar';

const helpIn = (hints: number, odds: boolean) =>
  list([
    ...(hints > 0 ? [count(hints, 'indice', 'indices')] : []),
    ...(odds ? ['les chances'] : []),
  ]);

// No "de" comes before a name, which might begin with a vowel.
export const byLink: Translation['byLink'] = {
  noSalvo: 'Il n’y a pas de salve par lien, car sa taille dépend des tirs de l’autre camp.',
  challenger: 'Le premier camp',
  friend: 'Le second camp',
  stored: 'vos batailles par lien',

  send: {
    challenge: {
      label: 'Envoyer le défi',
      purpose: 'Partage ou copie le lien pour votre adversaire.',
    },
    reply: { label: 'Envoyer la réponse', purpose: 'Partage ou copie le lien avec vos tirs.' },
    result: {
      label: 'Envoyer le résultat',
      purpose: 'Partage ou copie le lien qui dit qui a gagné.',
    },
  },
  challengeBack: { label: 'Défier en retour', purpose: 'Prépare un défi avec les mêmes règles.' },
  newChallenge: { label: 'Nouveau défi', purpose: 'Prépare un défi à envoyer par lien.' },
  all: {
    label: 'Batailles par lien',
    purpose: 'Montre vos batailles par lien, et qui doit jouer.',
  },
  toPlay: (battles) => `Par lien\u00a0: ${battles} à jouer`,

  messages: {
    challenge: (name) =>
      `${name || 'Je'} vous défie à la bataille navale. Ouvrez le lien pour jouer.`,
    reply: (name) =>
      `${name ? `${name} a` : 'J’ai'} répondu à votre défi de bataille navale. Ouvrez le lien pour livrer bataille.`,
    result: (name) =>
      `${name ? `${name} a` : 'J’ai'} terminé notre bataille navale. Ouvrez le lien pour voir qui a gagné.`,
  },
  addressee: (name) => `Pour ${name}\u00a0:`,
  copied: {
    challenge: 'Défi copié. Collez-le dans un message à votre adversaire.',
    reply: 'Réponse copiée. Collez-la dans un message à votre adversaire.',
    result: 'Résultat copié. Collez-le dans un message à votre adversaire.',
  },

  ownChallenge: 'Ce défi est le vôtre',
  howToSend:
    'Envoyez-le à une personne ou à un groupe. Quand une réponse arrive, ouvrez-la pour livrer bataille.',
  challengeFrom: (name) => `${name || 'On'} vous défie`,
  whatThisIs:
    'Placez votre flotte, puis coulez l’autre en peu de tirs. Envoyez la réponse, et votre adversaire ripostera.',
  replyTo: (name) => (name ? `Votre réponse à ${name}` : 'Votre réponse'),
  against: (name) => (name ? `Duel contre ${name}` : 'Bataille par lien'),
  between: (challenger, friend) => `${challenger} – ${friend}`,

  rules: 'Coulez toute la flotte en peu de tirs. Votre adversaire tirera plus tard.',
  shots: 'Tirs',
  sunkIn: (shots) => `Flotte coulée en ${count(shots, 'tir', 'tirs')}`,
  sendNext: (name) => `Envoyez votre réponse\u00a0: ${name || 'votre adversaire'} va riposter.`,
  awaitResult: (name) => `${name || 'Votre adversaire'} vous enverra le résultat.`,

  gaveUp: (name) => `${name || 'Votre adversaire'} a abandonné.`,
  needed: (name, shots) => `Il en fallait ${shots} à ${name || 'votre adversaire'}.`,
  ownHelp: (hints, odds) => `Vous avez utilisé ${helpIn(hints, odds)}.`,
  theirHelp: (name, hints, odds) =>
    `${name || 'Votre adversaire'} a utilisé ${helpIn(hints, odds)}.`,

  none: 'Il n’y en a pas encore. Envoyez un défi, ou ouvrez un lien reçu.',
  yourChallenge: 'Votre défi',
  date: shortDate,
  yourMove: 'À vous de jouer',
  yourMoveToSend: {
    challenge: 'À vous\u00a0: envoyez le défi',
    reply: 'À vous\u00a0: envoyez la réponse',
    result: 'À vous\u00a0: envoyez le résultat',
  },
  theirMove: (name) => `À ${name || 'votre adversaire'} de jouer`,
  replies: (replies) =>
    replies === 0 ? 'En attente d’une réponse' : count(replies, 'réponse', 'réponses'),
  remove: (battle) => `Retirer\u00a0: ${battle}`,
  removed: 'C’est retiré.',
  removeQuestion: {
    title: 'Retirer ceci de la liste\u00a0?',
    text: 'Les tirs faits ici seront perdus. Les liens s’ouvrent toujours, et un résultat reste dans les statistiques.',
    no: 'Garder',
    yes: 'Retirer',
  },

  cannotOpen: 'Ce lien ne peut pas être ouvert',
  faults: {
    cut: 'Il est tronqué. Copiez-le en entier, ou demandez qu’on vous le renvoie.',
    changed: 'Un de ses caractères a été modifié. Demandez qu’on vous le renvoie.',
    later:
      'Il vient d’une version plus récente de Gridplay. Rechargez cette page en ligne pour la mettre à jour.',
    impossible: 'Il contient une bataille impossible. Demandez un nouveau lien.',
  },
  toVersus: 'Aller à Duel',
  forAnother: 'Ce lien est pour quelqu’un d’autre',
  spoils: (name) =>
    `Il vient de la bataille d’une autre personne contre ${name || 'votre adversaire'}, et montre la flotte que vous devez couler. Si le défi vient de vous, ouvrez-le quand même.`,
  toOwn: 'Aller à ma bataille',
  openAnyway: 'Ouvrir quand même',

  help: {
    steps:
      'Par lien, vous jouez contre quelqu’un qui est ailleurs. Placez votre flotte et choisissez Envoyer le défi. Votre adversaire place la sienne, tire jusqu’à couler la vôtre et envoie une réponse. Ouvrez-la pour livrer bataille\u00a0: vous tirez en premier, et ses tirs tombent tour après tour. Envoyer le résultat lui dit ensuite qui a gagné.',
    trust:
      'Il n’y a pas de serveur, donc chaque lien contient les flottes. On ne peut pas les y lire à l’œil nu, mais une personne déterminée pourrait décoder un lien, ou réessayer dans un autre navigateur.',
  },
};
