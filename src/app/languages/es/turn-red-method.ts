import type { Translation } from '../../core/language';
import { list, number } from './grammar';

const ROWS_METHOD = 'Cuando solo quede la última fila, pulsa su remedio y vuelve a resolver.';
const BY_NOTES = 'Resuelve las filas, busca en Notas lo que quede, pulsa su remedio y repite.';
const SAME_TRICKS = 'Una sola pasada y los patrones neutros también ahorran jugadas aquí.';

export const notes: Translation['notes'] = {
  title: (variant) => `Notas: ${variant}`,
  close: 'Cerrar notas',
  opened: 'Notas abiertas.',
  closed: 'Notas cerradas.',

  method: ([goal, other]) => ({
    classic: `Resuelve las filas: pulsa debajo de cada casilla en ${other}, de arriba abajo. ${ROWS_METHOD}`,
    three: `Resuelve las filas: pulsa debajo de cada casilla hasta dejarla en ${goal}, de arriba abajo. ${ROWS_METHOD}`,
    wrap: `Resuelve las filas: pulsa debajo de cada casilla en ${other}, de arriba abajo, pero no en la última fila, que toca la primera. Cuando solo queden las dos últimas, pulsa su remedio y vuelve a resolver.`,
    diagonal: `Son dos retos separados, uno en cada color de un tablero de ajedrez. Resuelve una mitad cada vez: pulsa abajo a la derecha de cada casilla en ${other}, en orden de lectura. Cuando solo queden los bordes inferior y derecho, pulsa su remedio y vuelve a resolver.`,
  }),
  onePass:
    'Para ahorrar jugadas: cuando sepas el remedio, elige Reiniciar, púlsalo primero y resuelve una sola vez.',
  inHalf: (heading, first) => `${heading}, mitad de ${first}`,

  cures: 'Remedios',
  noCures: 'No hace falta ninguno: al resolver nunca queda nada.',
  cure: (left, presses) => `${left}: pulsa ${list(presses)}.`,
  byKeys: ([, other]) =>
    `Pulsa el remedio de cada una de estas casillas que quede en ${other}. Una casilla que sale dos veces se anula.`,
  byKeysOfThree: ([, other, third]) =>
    `Pulsa el remedio de cada una de estas casillas una vez si queda en ${other}, y dos si queda en ${third}. Tres jugadas en una casilla se anulan.`,

  openers: {
    classic: 'la primera fila',
    three: 'la primera fila',
    wrap: 'la primera y la última fila',
    diagonal: 'la primera fila y la columna izquierda',
  },
  effects: 'Jugadas',
  effectsText: (openers) => `Lo que hace cada jugada en ${openers}, tras volver a resolver.`,
  flips: (press, squares) => `${press} invierte ${list(squares)}.`,
  turns: (press, changes, goal) => `${press} deja, partiendo del ${goal}, ${changes}.`,
  changesNothing: (press) => `${press} no cambia nada ahí.`,

  quiet: 'Patrones neutros',
  noQuiet: 'No hay ninguno, así que la solución es única.',
  quietText: (openers) =>
    `Cada grupo de jugadas lo deja todo igual. Si vas a ganar por encima del par, para antes de la última jugada. Busca un patrón con más de la mitad de sus casillas entre las jugadas de esa victoria. Elige Reiniciar y empieza igual, pero intercambia las casillas del patrón en ${openers}: pulsa las que dejaste y deja las que pulsaste. Luego resuelve.`,
  quietTextOfThree:
    'Cada grupo de jugadas lo deja todo igual, así que al sumarlo a una solución sale otra. Tres jugadas en una casilla se anulan, y por eso puede ser más corta. Si vas a ganar por encima del par, para antes de la última jugada y prueba los patrones uno a uno: elige Reiniciar, pulsa el remedio y la fila superior del patrón, omitiendo cada tres jugadas en una misma casilla, y resuelve.',
  mixes: (all) =>
    `Cualquier mezcla de ellos también es neutra: ${number(all)} patrones en total. El par puede exigir una mezcla de dos o más.`,
  presses: (presses) => `${presses} jugadas.`,
  rows: (rows, columns) => `${rows.length > 1 ? 'Filas' : 'Fila'} ${list(rows)}: ${list(columns)}.`,
};

export const learnMethod: Translation['learnMethod'] = {
  firstLevel: 'Jugar el nivel 1',
  clear: (square, cleared) => `Ahora ${square}, para resolver ${cleared}.`,
  cure: (left, presses) => `Resto: ${left}. Remedio en Notas: pulsa ${list(presses)}.`,
  restOfCure: (presses) => `Ahora el resto del remedio: ${list(presses)}.`,
  first: (presses) => `Ahora ${list(presses)}, antes de resolver.`,
  swap: (presses) =>
    `Intercambia sus casillas de arriba: deja las que pulsaste y pulsa las demás. Ahora ${list(presses)}.`,
  offCourse: 'Esa jugada se sale del camino. Elige Deshacer o Reiniciar.',
  overPar: 'Vuelve a intentarlo para lograr el par.',

  lessons: ([goal, other, third]) => ({
    notes: {
      title: 'Leer las notas',
      text: 'Notas da el remedio de cada última fila: las jugadas de arriba que la arreglan. Resuelve las filas desde D2. Luego abre Notas y busca tu última fila.',
      solo: BY_NOTES,
      learned: 'Notas nunca cuenta como ayuda. En una partida está en Más.',
    },
    onePass: {
      title: 'Una sola pasada',
      text: 'Resolver dos veces gasta jugadas. Resuelve solo para hallar el remedio. Luego elige Reiniciar, púlsalo primero y resuelve una vez. Empieza por D2.',
      turn: 'Notas da el remedio E1. No lo pulses aún: elige Reiniciar, que puede estar en Más.',
      solo: 'Logra el par: halla el remedio, reinicia, púlsalo primero y resuelve una vez.',
      learned: 'Reiniciar pone tus jugadas a 0, y no es ayuda.',
    },
    quiet: {
      title: 'Patrones neutros',
      text: 'Los patrones neutros de Notas no cambian nada, así que hay varias soluciones. Si pulsas más de medio patrón, el resto es un camino más corto. Resuelve desde E2.',
      turn: '¡Alto! E5 gana en 8, pero 7 son de un patrón de 12. Para las otras 5, Reiniciar (quizá en Más).',
      solo: 'Logra el par. Para a una jugada de ganar y busca el patrón del que usas más de la mitad. Reinicia, intercambia sus casillas de arriba y resuelve.',
      learned: 'Mis jugadas marca tus casillas, para compararlas.',
    },
    wrap: {
      title: 'Sin bordes',
      text: 'Los bordes opuestos se tocan: pulsar en la última fila estropea la primera. Resuelve solo hasta que queden dos filas. Notas da su remedio. Empieza por A2.',
      solo: BY_NOTES,
      learned: SAME_TRICKS,
    },
    diagonal: {
      title: 'Diagonal',
      text: `Cada color de un tablero de ajedrez es un reto aparte. En uno cada vez, pulsa abajo a la derecha de cada casilla en ${other}. Notas arregla los bordes. Empieza por E3.`,
      solo: 'Una mitad cada vez: resuélvela, pulsa su remedio de Notas y vuelve a resolverla.',
      learned: SAME_TRICKS,
    },
    three: {
      title: 'Tres colores',
      text: `Resuelve como antes: una jugada bajo una casilla en ${other} la deja en ${goal}, y una en ${third} pide dos. Notas da los remedios. Empieza por A2.`,
      solo: BY_NOTES,
      learned: SAME_TRICKS,
    },
  }),
};
