import type { Translation } from '../../core/language';
import { count, list, shortDate } from './grammar';

const helpIn = (hints: number, odds: boolean) =>
  list([
    ...(hints > 0 ? [count(hints, 'pista', 'pistas')] : []),
    ...(odds ? ['los porcentajes'] : []),
  ]);

// "Rival" suits a friend of any gender.
export const byLink: Translation['byLink'] = {
  noSalvo: 'Por enlace no hay salvas, porque su tamaño depende de los tiros del otro bando.',
  challenger: 'Quien retó',
  friend: 'Quien respondió',
  stored: 'los duelos por enlace',

  send: {
    challenge: { label: 'Enviar reto', purpose: 'Comparte o copia el enlace para tu rival.' },
    reply: { label: 'Enviar respuesta', purpose: 'Comparte o copia el enlace con tus tiros.' },
    result: {
      label: 'Enviar resultado',
      purpose: 'Comparte o copia el enlace que dice quién ganó.',
    },
  },
  challengeBack: { label: 'Devolver el reto', purpose: 'Prepara un reto con las mismas reglas.' },
  newChallenge: { label: 'Nuevo reto', purpose: 'Prepara un reto para enviarlo por enlace.' },
  all: {
    label: 'Duelos por enlace',
    purpose: 'Muestra tus duelos por enlace y a quién le toca.',
  },
  toPlay: (battles) => `Enlace: ${battles} por jugar`,

  messages: {
    challenge: (name) =>
      `${name ? `${name} te reta` : 'Te reto'} a una batalla naval. Abre el enlace para jugar.`,
    reply: (name) =>
      `${name ? `${name} respondió` : 'Ya respondí'} a tu reto de batalla naval. Abre el enlace para jugar el duelo.`,
    result: (name) =>
      `${name ? `${name} terminó` : 'Ya terminé'} nuestra batalla naval. Abre el enlace para ver quién ganó.`,
  },
  addressee: (name) => `Para ${name}:`,
  copied: {
    challenge: 'Reto copiado. Pégalo en un mensaje para tu rival.',
    reply: 'Respuesta copiada. Pégala en un mensaje para tu rival.',
    result: 'Resultado copiado. Pégalo en un mensaje para tu rival.',
  },

  ownChallenge: 'Este reto es tuyo',
  howToSend:
    'Envíalo a una persona o a un grupo. Cuando llegue una respuesta, ábrela para jugar el duelo.',
  challengeFrom: (name) => `Reto de ${name || 'tu rival'}`,
  whatThisIs:
    'Coloca tu flota y hunde la de tu rival con pocos tiros. Envía tu respuesta, y le tocará disparar.',
  replyTo: (name) => `Tu respuesta a ${name || 'tu rival'}`,
  against: (name) => `Duelo contra ${name || 'tu rival'}`,
  between: (challenger, friend) => `${challenger} contra ${friend}`,

  rules: 'Hunde toda la flota con los menos tiros que puedas. Tu rival disparará después.',
  shots: 'Tiros',
  sunkIn: (shots) => `Flota hundida en ${count(shots, 'tiro', 'tiros')}`,
  sendNext: (name) => `Envía tu respuesta para que ${name || 'tu rival'} dispare.`,
  awaitResult: (name) => `${name || 'Tu rival'} te enviará el resultado.`,

  gaveUp: (name) => `${name || 'Tu rival'} se rindió.`,
  needed: (name, shots) => `${name || 'Tu rival'} necesitaba ${shots}.`,
  ownHelp: (hints, odds) => `Usaste ${helpIn(hints, odds)}.`,
  theirHelp: (name, hints, odds) => `${name || 'Tu rival'} usó ${helpIn(hints, odds)}.`,

  none: 'Aún no hay ninguno. Envía un reto, o abre el enlace que te manden.',
  yourChallenge: 'Tu reto',
  date: shortDate,
  yourMove: 'Te toca',
  yourMoveToSend: {
    challenge: 'Te toca: envía el reto',
    reply: 'Te toca: envía la respuesta',
    result: 'Te toca: envía el resultado',
  },
  theirMove: (name) => `Le toca a ${name || 'tu rival'}`,
  replies: (replies) =>
    replies === 0 ? 'Esperando respuesta' : count(replies, 'respuesta', 'respuestas'),
  remove: (battle) => `Quitar: ${battle}`,
  removed: 'Quitado.',
  removeQuestion: {
    title: '¿Quitarlo de la lista?',
    text: 'Se pierden los tiros que hayas hecho aquí. Sus enlaces siguen funcionando, y el resultado queda en las estadísticas.',
    no: 'Conservarlo',
    yes: 'Quitar',
  },

  cannotOpen: 'Ese enlace no se puede abrir',
  faults: {
    cut: 'Está cortado. Cópialo entero, o pide que te lo envíen otra vez.',
    changed: 'Tiene un carácter cambiado. Pide que te lo envíen otra vez.',
    later:
      'Viene de una versión posterior de Gridplay. Para actualizar, recarga esta página con conexión.',
    impossible: 'Contiene un duelo imposible. Pide un enlace nuevo.',
  },
  toVersus: 'Ir a Duelo',
  forAnother: 'Este enlace es para otra persona',
  spoils: (name) =>
    `Es del duelo de otra persona con ${name || 'tu rival'}, y muestra la flota que te retó a hundir. Si el reto es tuyo, ábrelo de todos modos.`,
  toOwn: 'Ir a mi duelo',
  openAnyway: 'Abrir de todos modos',

  help: {
    steps:
      'Por enlace juegas con alguien que está en cualquier parte. Coloca tu flota y elige Enviar reto. Tu rival coloca la suya, dispara hasta hundir la tuya y envía una respuesta. Ábrela para jugar el duelo: disparas tú primero, y sus tiros caen turno a turno. Después, Enviar resultado le dice quién ganó.',
    trust:
      'No hay servidor, así que cada enlace lleva las flotas. No se leen a simple vista, pero quien se empeñe podría descifrar un enlace, o intentarlo de nuevo en otro navegador.',
  },
};
