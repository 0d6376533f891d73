import type { Translation } from '../../core/language';
import { count, list, plural } from './grammar';

export const sonar: Translation['sonar'] = {
  newGame: 'Nuevo',
  grades: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil' },
  fleet: 'Flota',
  shipStatus: (length, isFound) => `Barco de ${length}, ${isFound ? 'encontrado' : 'oculto'}`,

  marks: { unknown: 'desconocida', water: 'agua', ship: 'barco' },
  given: 'casilla dada',
  shapes: {
    single: 'de una casilla',
    middle: 'parte central',
    top: 'extremo superior',
    bottom: 'extremo inferior',
    left: 'extremo izquierdo',
    right: 'extremo derecho',
  },
  breaches: {
    touching: 'toca a otro',
    misfit: 'no encaja',
    tooLong: 'demasiado largo',
    extra: 'sobran de este tamaño',
  },
  hintNote: 'pista',

  lines: { row: 'fila', column: 'columna' },
  clues: {
    open: (ships, clue) => (ships ? `necesita ${clue - ships} más de ${clue}` : `necesita ${clue}`),
    met: (_, clue) => (clue ? `completa con ${clue}` : 'sin barcos'),
    exceeded: (ships, clue) => `tiene ${ships} y solo admite ${clue}`,
    short: (ships, clue) => `tiene ${ships} de ${clue} y le falta sitio`,
  },

  span: (first, last) => `${first} hasta ${last}`,
  someOf: (squares, span) => `${squares} casillas desde ${span}`,
  lineNews: {
    met: (names) => `${list(names)} ${plural(names.length, 'completa', 'completas')}.`,
    exceeded: (names) => `Sobran casillas de barco en ${list(names)}.`,
    short: (names) => `Falta sitio en ${list(names)}.`,
  },
  breachNews: {
    touching: (names) => `Hay barcos que se tocan en ${list(names)}.`,
    misfit: (names) => `Eso no encaja con la forma dada en ${list(names)}.`,
    tooLong: () => 'Ningún barco es tan largo.',
    extra: () => 'La flota no tiene tantos barcos de ese tamaño.',
  },
  found: (length, span) => `Barco de ${length} encontrado, ${span}.`,
  isGiven: 'Es una casilla dada y no se puede cambiar.',
  unchanged: 'Sin cambios.',
  nothingToMark: 'Ahí no queda ninguna casilla que cambiar.',
  left: (lengths) => `Barcos que faltan, por tamaño: ${lengths}.`,
  noneLeft: 'Están todos los barcos, pero algún número no se cumple.',

  counters: { left: 'Barcos', hints: 'Pistas', checks: 'Revisiones' },
  resultUnit: 'Pistas y revisiones',
  youWon: 'Encontraste la flota',
  helpUsed: (hints, checks) =>
    hints + checks
      ? `Resuelto con ${count(hints, 'pista', 'pistas')} y ${count(checks, 'revisión', 'revisiones')}.`
      : 'Resuelto sin pistas ni revisiones.',

  rules:
    'Los números cuentan casillas de barco. Los barcos nunca se tocan. Pulsa una vez para agua y dos para barco.',

  verbs: {
    water: { label: 'Marcar agua', names: ['agua'] },
    ship: { label: 'Marcar barco', names: ['barco'] },
    unknown: { label: 'Borrar casilla', names: ['borra', 'borrar', 'desconocida'] },
    fill: { label: 'Llenar línea', names: ['llena', 'llenar', 'rellena', 'rellenar'] },
  },
  fillColumn: { label: 'Llenar columna' },
  check: {
    label: 'Revisar',
    purpose: 'Dice si hay alguna marca incorrecta y ofrece volver atrás. Cuenta como ayuda.',
  },
};

export const sonarCheck: Translation['sonarCheck'] = {
  noMarks: 'Aún no hay marcas que revisar.',
  allRight: 'No hay ninguna marca incorrecta.',
  undecided: 'Este reto es demasiado difícil para revisarlo.',
  wrong: (marks) => `Hay ${count(marks, 'marca incorrecta', 'marcas incorrectas')}.`,
  offer: (moves) => ({
    text: `¿Retroceder ${count(moves, 'jugada', 'jugadas')}, hasta la última posición sin errores? Con Rehacer puedes volver aquí.`,
    no: 'Seguir aquí',
    yes: 'Retroceder',
  }),
  outdated: 'La partida ha cambiado desde entonces. Vuelve a revisar.',
  wentBack: (moves) => `Retrocediste ${count(moves, 'jugada', 'jugadas')}. Ya no hay errores.`,
};

export const sonarOptions: Translation['sonarOptions'] = {
  size: 'Tamaño',
  grade: 'Dificultad',
  needs: {
    easy: 'En Fácil basta con contar y saber que los barcos no se tocan.',
    medium: 'En Medio también hay que ver dónde cabe aún el barco más largo.',
    hard: 'En Difícil también hace falta un paso de «¿y si…?».',
  },
};

export const sonarHelp: Translation['sonarHelp'] = {
  paragraphs: [
    'Encuentra la flota con lógica. Los barcos van en horizontal o en vertical y nunca se tocan, ni por una esquina. Cada número cuenta las casillas de barco de su fila o columna. Las casillas con las esquinas marcadas vienen dadas.',
    'Al pulsar una casilla pasa a agua, a barco y a desconocida. Al arrastrar pintas agua, o alargas el barco en el que empiezas. Al pulsar un número, el resto de su línea se llena de agua. «Llenar línea» lo hace con tu fila, o con tu columna si solo ella está completa.',
    'Las marcas se pueden escribir: «agua B2», «barco B2 hasta B5», «borra B2» o «llena fila 3».',
    'Ganas cuando todos los barcos están marcados. No hay cronómetro: tu resultado es el número de pistas y revisiones que usaste.',
  ],
};
