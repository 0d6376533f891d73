import type { Translation } from '../../core/language';
import { count, list, month, plural, quoted, shortDate } from './grammar';

const inMoves = (moves: number) => count(moves, 'jugada', 'jugadas');
const inHits = (hits: number) => count(hits, 'acierto', 'aciertos');
const inSquares = (squares: number) => count(squares, 'casilla', 'casillas');
const times = (amount: number) => ['', 'una vez', 'dos veces'].at(amount) ?? `${amount} veces`;

export const review: Translation['review'] = {
  title: 'Repaso',
  step: 'Paso',
  position: (step, steps) => `${step} de ${steps}`,
  slipAt: (step) => `El primer desvío es el paso ${step}.`,
  commands: {
    previous: { label: 'Paso anterior', purpose: 'Retrocede una jugada.' },
    next: { label: 'Paso siguiente', purpose: 'Avanza una jugada.' },
    slip: { label: 'Primer desvío', purpose: 'Va a la primera jugada que te alejó de la meta.' },
    first: { label: 'Primer paso', purpose: 'Va al inicio, que resume la partida.' },
    last: { label: 'Último paso', purpose: 'Va al final de la partida.' },
    close: { label: 'Cerrar repaso', purpose: 'Vuelve a la partida terminada.' },
  },
  short: { previous: 'Anterior', next: 'Siguiente' },
  howToStep: 'Paso siguiente y Paso anterior recorren la partida.',
  keys: 'En el tablero, sus teclas son el punto y la coma.',
  changesNothing: 'El repaso muestra la partida terminada y no cambia ningún resultado.',
  atStart: 'Este es el inicio.',
  atEnd: 'Este es el último paso.',
  closed: 'Repaso cerrado.',
  failed: 'No se pudo calcular el repaso. Inténtalo de nuevo.',
};

export const pressReview: Translation['pressReview'] = {
  toGo: 'Faltan',
  marked: 'marcada',
  notes: {
    pressed: (amount) => (amount ? `pulsada ${times(amount)}` : 'sin pulsar'),
    needed: (amount) => (amount ? `necesaria ${times(amount)}` : 'innecesaria'),
    quiet: 'patrón neutro',
    justPressed: 'recién pulsada',
    astray: 'recién pulsada, te alejó',
    slip: 'recién pulsada, primer desvío',
  },
  overviewLegend: 'Números: tus jugadas. Marcos: solución más corta. Trazos: patrón neutro.',
  moveLegend: 'Marco: la casilla recién pulsada. Señal de aviso: te alejó de la meta.',

  atPar: (par) => `${inMoves(par)}, justo el par. No sobró ninguna.`,
  overPar: (moves, par) => `${inMoves(moves)}, y el par es ${par}.`,
  list,
  squares: inSquares,
  repeats: (wasted, squares, hasThree, orMore) =>
    `Pulsar ${squares} ${hasThree ? 'tres' : 'dos'} veces${orMore ? ' o más' : ''} costó ${wasted} de más.`,
  quiet: (wasted, squares) => `Un patrón neutro de ${inSquares(squares)} costó ${wasted} de más.`,
  slipWas: (move) => `El primer desvío fue la jugada ${move}.`,

  pressed: (move, square) => `Jugada ${move}: ${square}.`,
  ledAway: (move, square) => `Jugada ${move}: ${square} te alejó.`,
  slipped: (move, square) => `Jugada ${move}: ${square} fue la primera que te alejó.`,
  left: (moves) => `${plural(moves, 'Falta', 'Faltan')} ${inMoves(moves)}.`,
  solved: 'Resuelto.',
};

export const shotReview: Translation['shotReview'] = {
  legend:
    'El marco es el último tiro. Cada número es la probabilidad de acierto de una casilla justo antes.',
  whatFollows: 'Cada paso muestra un tiro, con la probabilidad que tenía.',
  huntInAll: (clicks, hits) =>
    `${count(clicks, 'clic', 'clics')}: ${inHits(hits)} y ${clicks - hits} al agua.`,
  sideInAll: (name, shots, hits) => `${name}: ${inHits(hits)} en ${count(shots, 'tiro', 'tiros')}.`,
  noShots: 'No hubo ningún tiro.',
  you: 'Tú',
  enemy: 'Enemigo',

  click: (number) => `Clic ${number}:`,
  shotBy: (name, number) => `${name}, tiro ${number}:`,
  salvoBy: (name, number) => `${name}, salva ${number}:`,
  shot: (square, found, chance) => `${square}, ${found}, ${chance} de probabilidad.`,
  likelier: (square, chance) => `${square} tenía ${chance}.`,
  noneLikelier: 'Ninguna otra casilla tenía más.',
  had: (chance) => `último tiro, tenía ${chance}`,
};

export const calendar: Translation['calendar'] = {
  day: shortDate,
  week: (first, last) => `Del ${Number(first.slice(8))} al ${shortDate(last)}`,
  wins: { won: 'ganado', late: 'ganado tarde' },
  wonLate: (shown, runs) => `Con retraso en ${month(shown)}: ${list(runs)}.`,

  title: 'Retos pasados',
  lateRule: 'Un día ganado tarde lleva un contorno y no afecta a la racha.',
  field: 'O escribe una fecha',
  close: 'Cerrar',
  refusals: {
    unreadable: (text, example) =>
      `${quoted(text)} no es una fecha. Prueba «${example}», «ayer» o «cerrar».`,
    empty: (_, example) => `Escribe una fecha, como «${example}».`,
    noSuchDay: (text) => `No existe el día ${quoted(text)}.`,
    ahead: (text) => `${quoted(text)} aún no ha llegado.`,
  },
  vocabulary: {
    isMonthFirst: false,
    today: ['hoy'],
    yesterday: ['ayer'],
    previous: ['mes anterior', 'mes pasado', 'anterior'],
    next: ['mes siguiente', 'siguiente'],
    fillers: ['por favor', 'abre', 'abrir', 'juega', 'ir al', 'el', 'día', 'de', 'del', 'o'],
    ordinals: ['primero'],
  },
};

export const result: Translation['result'] = {
  shots: (hits, misses) => `${inHits(hits)}, ${misses} al agua.`,
  ships: (ships) => `${count(ships, 'barco encontrado', 'barcos encontrados')}.`,

  wonLate: 'Ganado tarde.',
  dayWonLate: (day) => `${day}: ganado tarde`,

  helps: (amount) =>
    amount ? count(amount, 'pista o revisión', 'pistas o revisiones') : 'sin pistas ni revisiones',
  withHelp: (score) => `${score}, con ayuda`,
  toBeat: (score) => `Marca a superar: ${score}.`,
  toMatch: (score) => `Marca a igualar: ${score}.`,
  beaten: (score) => `Superaste su marca: ${score}.`,
  matched: (score) => `Igualaste su marca: ${score}.`,
  unaided: (score) => `Su marca fue sin ayuda: ${score}.`,
  behind: (score) => `Su marca fue mejor: ${score}.`,
  unreadable: 'No se puede leer el resultado de ese enlace. Aun así puedes jugar su reto.',
  stored: 'los resultados compartidos contigo',
};
