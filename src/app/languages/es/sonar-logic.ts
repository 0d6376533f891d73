import type { Translation } from '../../core/language';
import { capital } from '../../core/words';
import { MAX_SIDE, MIN_SIDE } from '../../games/sonar/puzzle';
import { count, list, plural, quoted } from './grammar';

const ENDS = {
  top: ['superior', 'abajo'],
  bottom: ['inferior', 'arriba'],
  left: ['izquierdo', 'la derecha'],
  right: ['derecho', 'la izquierda'],
};

const ships = (length: number, amount: number) =>
  `${plural(amount, 'el barco', 'los barcos')} de ${length}`;
const squares = (clue: number) => (clue > 1 ? `sus ${clue} casillas` : 'su casilla');
const were = (isShip: boolean) => `Si fuera ${isShip ? 'barco' : 'agua'}`;

export const sonarLink: Translation['sonarLink'] = {
  noSolution: 'Este reto no tiene solución.',
  manySolutions: 'Este reto tiene más de una solución. Con cualquiera se gana.',
  missing: (part) => `Al enlace le falta «${part}».`,
  notNumber: (part, text) => `En «${part}», ${quoted(text)} no es un número entero.`,
  size: (rows, columns) =>
    `Los lados van de ${MIN_SIDE} a ${MAX_SIDE}, y este reto es de ${rows} por ${columns}.`,
  length: (longest) => `En este tablero, un barco tiene de 1 a ${longest} casillas.`,
  notGiven: (text) =>
    `Una casilla dada lleva su nombre y una letra (w, s, m, t, b, l o r), como B2w, no ${quoted(text)}.`,
  offBoard: (square) => `La casilla dada ${square} queda fuera del tablero.`,
  twice: (square) => `${square} está dada de dos maneras.`,
  sum: (isRows, clues, fleet) =>
    `Los números de las ${isRows ? 'filas' : 'columnas'} suman ${clues}, y la flota suma ${fleet}.`,
  clue: (isRow, name) =>
    `El número de la ${isRow ? 'fila' : 'columna'} ${name} no cuadra con sus casillas.`,
  tooLong: (length) => `Ningún número alcanza para el barco de ${length}.`,
};

export const sonarHints: Translation['sonarHints'] = {
  claim: (square, isShip) => `Pista: ${square} es ${isShip ? 'barco' : 'agua'}.`,
  row: (name) => `la fila ${name}`,
  column: (name) => `la columna ${name}`,

  assumedWater: 'Líneas completas y barcos descartan casillas.',
  wrong: 'Tu marca ahí está mal, así que cámbiala primero.',
  empty: (line) => `${capital(line)} no tiene casillas de barco.`,
  full: (line, clue) => `${capital(line)} ya tiene ${squares(clue)} de barco.`,
  needs: (line, clue) => `En ${line} queda el sitio justo para ${squares(clue)} de barco.`,
  corner: (ship) => `Está en diagonal con el barco de ${ship}, y los barcos nunca se tocan.`,
  single: (ship) => `${ship} es un barco entero, y los barcos nunca se tocan.`,
  end: (ship, end) =>
    `${ship} es el extremo ${ENDS[end][0]} de un barco, que solo sigue hacia ${ENDS[end][1]}.`,
  middle: (ship, isAcross) =>
    `${ship} es el centro de un barco, que solo puede ir en ${isAcross ? 'horizontal' : 'vertical'}.`,

  tooLong: (ship) => `El barco de ${ship} sería más largo que cualquiera de los que faltan.`,
  noFit: 'Ahí no cabe ninguno de los barcos que faltan.',
  through: (ship, isShip) =>
    isShip
      ? `Con los barcos que faltan, toda forma de completar el de ${ship} pasa por ahí.`
      : `Un barco ahí impediría completar el de ${ship}.`,
  onlyIn: (length, isLast, line) =>
    `El ${isLast ? 'último ' : ''}barco de ${count(length, 'casilla', 'casillas')} solo cabe en ${line}.`,
  room: (length, amount, isShip) =>
    `${isShip ? 'Sin esa casilla no queda' : 'Un barco ahí no dejaría'} sitio para ${ships(length, amount)} que ${plural(amount, 'falta', 'faltan')}.`,

  whatIf: (ifShip, forced, asShips, fault) =>
    `${were(ifShip)}, ${forced.length ? `${list(forced)} ${plural(forced.length, 'sería', 'serían')} ${asShips ? 'barco' : 'agua'}, y ` : ''}${fault}.`,
  more: (amount) => `${amount} más`,
  chain: (ifShip, fault) => `${were(ifShip)}, unos pasos después ${fault}.`,
  search: (ifShip, fault) => `${were(ifShip)}, todos los caminos fallarían. En uno, ${fault}.`,
  faults: {
    over: (line) => `en ${line} sobrarían casillas de barco`,
    short: (line) => `en ${line} faltarían casillas de barco`,
    touch: (one, other) => `dos barcos se tocarían en ${one} y ${other}`,
    stranded: (ship) => `en ${ship} no cabría ningún barco de los que faltan`,
    surplus: (length) => `habría demasiados barcos de ${length}`,
    noRoom: (length, amount) => `no habría sitio para ${ships(length, amount)}`,
  },

  choice: (square) =>
    `Pista: ${square} puede ser barco. No se encontró ningún paso obligado, y este lleva a una solución.`,
  guess: (square) =>
    `Pista: prueba un barco en ${square}. Es solo una conjetura: este reto es demasiado grande para explorarlo entero.`,
};

export const sonarEditor: Translation['sonarEditor'] = {
  forms:
    'Pega un enlace de Gridplay o copia a mano un reto de Sonar: tamaño, flota, números y casillas dadas.',
  howToDraw:
    'Muévete con las flechas. Intro o Espacio pone la casilla dada que elegiste, o la quita.',
  noLink:
    'Ese texto no tiene el enlace de un reto. Para copiar uno a mano, usa las listas y el tablero.',
  fleet: 'Cantidad de barcos',
  ofLength: (length) => `Longitud ${length}`,
  clues: { rows: 'Números de las filas', columns: 'Números de las columnas' },
  lines: { rows: (name) => `Fila ${name}`, columns: (name) => `Columna ${name}` },
  given: 'Casilla dada que se pondrá',
  sums: (fleet, rows, columns) =>
    `Casillas de barco: ${fleet} en la flota, ${rows} en las filas y ${columns} en las columnas. Deben coincidir.`,
  noShips: 'La flota aún no tiene barcos.',
};

export const sonarLearn: Translation['sonarLearn'] = {
  play: 'Jugar un reto',
  lookAt: (place) => `Ahora mira ${place}.`,
  notWater: (square) => `Pulsa ${square} otra vez para poner barco.`,
  notShip: (square) => `${square} no es barco. Púlsala otra vez para borrarla.`,
  lessons: {
    counting: {
      title: 'Contar',
      text: 'Un número cuenta las casillas de barco de su línea. La fila 1 tiene 0: B1 es agua, y la columna B necesita las otras tres. Pulsa una vez para agua y dos para barco.',
      learned: 'Empieza por las líneas llenas o con el sitio justo.',
    },
    neighbors: {
      title: 'Nunca se tocan',
      text: 'Los barcos no se tocan, ni en diagonal. A3 es un barco entero, así que lo rodea el agua. A la fila 4 le queda el sitio justo para sus 2 casillas.',
      learned: 'En diagonal con un barco siempre hay agua.',
    },
    shapes: {
      title: 'Extremos y centros',
      text: 'Una casilla dada muestra su forma. D2 es un extremo derecho: su barco sigue a la izquierda. D5 es un centro en el borde: su barco va en horizontal.',
      learned: 'Las casillas dadas son el mejor comienzo.',
    },
    longest: {
      title: 'El barco más largo',
      text: 'Si contar no basta, busca dónde cabe el barco más largo. Solo la columna B tiene un 4, y solo hay sitio bajo el agua de B2. Márcalo y vuelve a contar.',
      learned: 'El nivel Medio necesita esto.',
    },
    whatIf: {
      title: '¿Y si…?',
      text: '¿Y si B3 fuera agua? La fila 3 necesitaría A3 y la columna B necesitaría B4, y se tocarían. Así que B3 es barco. Márcala y cuenta.',
      learned: 'El nivel Difícil necesita esto.',
    },
  },
};
