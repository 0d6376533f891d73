import type { Translation } from '../../core/language';
import { capital } from '../../core/words';
import { lists } from '../../typed/phrases';
import { count, date, quoted, shortDate, sizeInWords } from './grammar';

export const platform: Translation['platform'] = {
  loadFailed: 'No se pudo cargar una parte de Gridplay. Revisa tu conexión.',
  waiting: 'Sigue en espera…',
  stopWaiting: 'Dejar de esperar',
  retry: 'Reintentar',
  stillOffline: 'Gridplay sigue sin conexión. Revísala y vuelve a intentarlo.',
  cannotSave:
    'Gridplay no puede guardar en este navegador: su almacenamiento está bloqueado o lleno. Puedes seguir jugando.',
  settings: 'las opciones',
  troubles: {
    setAside: (label) =>
      `Había datos dañados en ${label}. Se conserva lo que se pudo leer, y el resto se guarda aparte.`,
    damaged: (label) =>
      `Hay datos dañados en ${label} y falta espacio para guardarlos aparte. Se dejan como están, así que los cambios que hagas aquí no se guardarán.`,
    newer: (label) =>
      `Una versión más reciente de Gridplay guardó ${label}. Esos datos se dejan como están, así que los cambios que hagas aquí no se guardarán.`,
  },
};

/** Colors are masculine nouns, as in "en rojo", so they never have to agree with anything. */
export const colors: Translation['colors'] = {
  names: {
    black: 'negro',
    white: 'blanco',
    gray: 'gris',
    pink: 'rosa',
    red: 'rojo',
    brown: 'marrón',
    orange: 'naranja',
    olive: 'oliva',
    yellow: 'amarillo',
    green: 'verde',
    teal: 'turquesa',
    cyan: 'cian',
    blue: 'azul',
    purple: 'morado',
  },
  light: (name) => `${name} claro`,
  dark: (name) => `${name} oscuro`,
};

const isColor = (state: string) => Object.values(colors.names).includes(state.split(' ')[0]);

/** "casilla en rojo", but "casilla tapada": the other states that come here already fit. */
const squareThatIs = (state: string) => `casilla ${isColor(state) ? `en ${state}` : state}`;

export const board: Translation['board'] = {
  edges: {
    up: 'Borde superior.',
    down: 'Borde inferior.',
    left: 'Borde izquierdo.',
    right: 'Borde derecho.',
  },
  sides: { up: 'Arriba', down: 'Abajo', left: 'Izquierda', right: 'Derecha' },
  edge: 'borde',
  side: (side, state) => `${side}: ${state}.`,
  // "A a C" would sound like three letters.
  span: (first, last) => `${first} hasta ${last}`,
  row: (number, runs) => `Fila ${number}: ${runs}.`,
  column: (name, runs) => `Columna ${name}: ${runs}.`,
  // The state is a color, "tapada" or "vacía".
  allAlike: (state) => `Todas las casillas están ${isColor(state) ? `en ${state}` : `${state}s`}.`,
  byName: (state, names) => `${capital(state)}: ${names}.`,
  byRow: (state) => `${capital(state)}, por filas.`,
};

export const engine: Translation['engine'] = {
  // Each has its article, so no sentence makes it a subject or puts it after "de" or "a".
  stored: {
    free: (title) => `la partida de ${title}`,
    daily: (title) => `los retos diarios de ${title}`,
    levels: (title) => `los niveles de ${title}`,
    versus: (title) => `el duelo de ${title}`,
    statistics: 'las estadísticas',
  },
  cannotKeep:
    'Gridplay no puede guardar estadísticas en este navegador: su base de datos está bloqueada, llena o no responde. Puedes seguir jugando.',
  solverFailed:
    'Las pistas no funcionan en este momento. Puedes seguir jugando y pedir una más tarde.',

  nothingToUndo: 'Nada que deshacer.',
  nothingToRedo: 'Nada que rehacer.',
  noUndo: (title) => `En ${title} no se puede deshacer.`,
  undid: (move) => `Deshecho: ${move}`,
  redid: (move) => `Rehecho: ${move}`,
  atStart: 'Este es el tablero inicial.',
  restarted: 'De vuelta al inicio.',
  dealsAnother: (button) => `Para jugar otra vez, elige ${button}.`,
  newEveryDay: 'Cada día hay un reto nuevo.',
  changedElsewhere: 'Esta partida cambió en otra pestaña.',
  hintsUsed: (hints) =>
    hints ? `${count(hints, 'pista usada', 'pistas usadas')}.` : 'Ninguna pista usada.',

  quitQuestion: (title, isOnScreen) => ({
    title: `¿Abandonar esta partida de ${title}?`,
    text: isOnScreen
      ? 'Perderás las jugadas de esta partida.'
      : `Perderás tus jugadas del modo Libre de ${title}.`,
    no: 'Seguir jugando',
    yes: 'Abandonar',
  }),
  leaveQuestion: (loss) => ({
    title: '¿Salir a un reto nuevo del modo Libre?',
    text: loss || 'Podrás volver a este reto.',
    yes: 'Nuevo reto',
  }),
  dealt: 'Nuevo reto.',
  notDealt: 'No se pudo preparar el reto. Revisa tu conexión.',
  opened: 'Reto abierto.',
  resumed: 'Ya estás en este reto.',
  size: (size) => `${sizeInWords(size)}.`,
  badDate: (text) =>
    `La fecha ${quoted(text)} no es válida: debe tener año, mes y día, como 2026-12-25.`,
};

export const commands: Translation['commands'] = {
  labels: {
    hint: 'Pista',
    undo: 'Deshacer',
    redo: 'Rehacer',
    restart: 'Reiniciar',
    status: 'Estado',
    row: 'Esta fila',
    column: 'Esta columna',
    board: 'Todo el tablero',
    around: 'Casillas vecinas',
    rowTones: 'Fila en tonos',
    columnTones: 'Columna en tonos',
    text: 'Tablero en texto',
    otherGrid: 'Otro tablero',
    goTo: 'Ir a casilla',
    repeat: 'Último mensaje',
    messages: 'Mensajes',
    review: 'Repaso',
    daily: 'Reto diario',
    past: 'Retos pasados',
    share: 'Compartir',
    open: 'Abrir reto',
    export: 'Exportar',
    import: 'Importar',
    help: 'Ayuda',
    statistics: 'Estadísticas',
    options: 'Opciones',
  },
  // "Preguntar al tablero" takes two lines in the side panel.
  ask: ['Info', ' del tablero'],
  more: 'Más',

  nextSquare: (state) => `Siguiente ${squareThatIs(state)}`,
  previousSquare: (state) => `${capital(squareThatIs(state))} anterior`,
  noneToJumpTo: (state) => `No queda ninguna ${squareThatIs(state)} por jugar.`,
  onlySquare: (state) => `Esta es la única ${squareThatIs(state)}.`,
  noMessages: 'Aún no hay mensajes.',
};

export const table: Translation['table'] = {
  boardLabel: (title) => `Tablero de ${title}`,
  howToPlay:
    'Muévete con las flechas, juega una casilla con Intro y abre la ayuda con el signo de interrogación.',
  howToPlayWithoutLetters:
    'Muévete con las flechas y juega una casilla con Intro. El botón Ayuda está al principio de la página.',
  prompt: 'Elige una casilla, o ve al tablero con Tab y usa las flechas.',
  counter: (label) => `${label}: `,
  sampleBoard: 'Este tablero es de muestra. Tu partida no cambia.',
};

export const handle: Translation['handle'] = {
  moveBoard: 'Mover tablero',
  howToMove: 'Arrastra o usa las flechas',
  panelMoved: 'Tablero movido.',
  panelAtEdge: 'No hay espacio para mover el tablero hacia ese lado.',
};

export const field: Translation['field'] = {
  field: { label: 'Casilla o comando', stay: 'Dejar abierto', go: 'Ir', close: 'Cerrar' },
  typeASquare: (last) => `Escribe la letra de la columna y el número de la fila, de A1 a ${last}.`,
};

export const address: Translation['address'] = {
  learn: 'Aprender',
  badLink: 'No se puede abrir ese enlace.',
  nothingThere: 'No hay nada en esa dirección.',

  waysToPlay: 'Modos de juego',
  freePlay: 'Libre',
  daily: 'Diario',
  date: (day) => capital(date(day)),
  dailyOf: (day) => `Reto diario del ${date(day)}.`,
  notForStreak: 'No cuenta para la racha.',
  newDay: 'Ya es un nuevo día.',
  mayFinish: 'Puedes terminar este reto o jugar el de hoy.',
  playToday: 'Jugar el reto de hoy',
  finishDaily: (day) => `Terminar el del ${shortDate(day)}`,
  todayIsDone: 'El de hoy ya está resuelto.',
  streak: (days) => `Racha: ${count(days, 'día', 'días')}.`,
};

const EXAMPLES = 'Prueba con «B2», «juega B2» o un comando como «estado».';

export const typed: Translation['typed'] = {
  vocabulary: {
    play: lists(
      'juega/jugar',
      'pulsa/pulsar',
      'presiona/presionar',
      'toca/tocar',
      'invierte/invertir',
      'dispara/disparar',
      'tira/tirar',
      'fuego',
      'clic/click/haz clic/hacer clic',
    ).flat(),
    // "Ir a" would take the A out of "ir A2", and a bare "ve" the start of "ve corta 2".
    go: ['ir', 've a', 've al', 'mover', 'mueve', 'muévete'],
    choose: ['elige', 'elegir', 'selecciona', 'abre', 'abrir'],
    directions: {
      up: ['arriba', 'sube'],
      down: ['abajo', 'baja'],
      left: ['izquierda', 'a la izquierda'],
      right: ['derecha', 'a la derecha'],
    },
    readOn: ['Seguir leyendo', 'sigue leyendo', 'sigue'],
    please: ['por favor', 'gracias'],
    choices: ['qué puedo decir', 'qué puedo escribir', 'comandos'],
    fillers: ['a', 'al', 'en', 'sobre', 'la', 'casilla'],
    // A bare "ve" could be B or V, so it is neither.
    letters: lists(
      'alfa/alpha/ah/ha',
      'bravo/be/be larga/be grande/be alta',
      'charlie/charly/ce/se',
      'delta/de',
      'echo/eco/he/eh',
      'foxtrot/efe',
      'golf/ge/je',
      'hotel/hache/ache',
      'india/i latina',
      'juliett/juliet/jota',
      'kilo/ka/ca',
      'lima/ele',
      'mike/eme',
      'november/ene',
      'oscar/oh',
      'papa/pe',
      'quebec/cu/ku',
      'romeo/erre/ere',
      'sierra/ese',
      'tango/te',
      'uniform/uh',
      'victor/uve/ve corta/ve chica/ve baja',
      'whiskey/whisky/uve doble/doble uve/ve doble/doble ve/doble u',
      'x-ray/xray/equis',
      'yankee/yanqui/ye/i griega/y griega',
      'zulu/zeta/ceta/seta',
    ),
    numbers: lists(
      ...'cero uno dos tres cuatro cinco seis siete ocho nueve'.split(' '),
      ...'diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve'.split(' '),
      ...'veinte veintiuno veintidós veintitrés veinticuatro veinticinco'.split(' '),
      ...'veintiséis veintisiete veintiocho veintinueve treinta'.split(' '),
      'treinta y uno',
      'treinta y dos',
    ),
    mark: ['marca', 'marcar', 'pon', 'como', 'con'],
    through: ['hasta', 'a', 'al'],
    lines: { row: ['fila'], column: ['columna'] },
    homophones: new Map([['dedos', 'D2']]),
    commands: {
      undo: ['deshaz', 'des hacer', 'deshaz eso', 'deshacer eso'],
      redo: ['rehaz', 're hacer'],
      restart: ['reinicia'],
      newGame: ['nuevo reto', 'nueva partida', 'nuevo juego'],
      row: ['fila', 'leer fila', 'lee la fila'],
      column: ['columna', 'leer columna', 'lee la columna'],
      board: ['tablero', 'leer tablero', 'lee el tablero'],
      around: ['vecinas', 'alrededor'],
      next: ['siguiente', 'siguiente casilla', 'casilla siguiente'],
      previous: ['anterior', 'anterior casilla', 'casilla anterior'],
      repeat: ['repetir', 'repite'],
      daily: ['diario'],
      options: ['ajustes', 'configuración'],
    },
    close: ['cerrar', 'cierra', 'cancelar', 'cancela'],
    yes: ['sí', 'vale', 'claro', 'de acuerdo'],
    no: ['no'],
  },
  unknownWord: (word) => `No se jugó nada: aquí no se entiende ${quoted(word)}. ${EXAMPLES}`,
  refusals: (last) => ({
    empty: `El campo está vacío. ${EXAMPLES}`,
    'too-long': `Es demasiado largo para ser una jugada. ${EXAMPLES}`,
    'no-square': `¿Qué casilla? El tablero va de A1 a ${last}.`,
    // A square of column A that is off the board ends here too, its letter being read as "a".
    'no-column': `Indica una letra de columna y un número de fila, de A1 a ${last}.`,
    'no-row': `Falta el número de la fila. El tablero va de A1 a ${last}.`,
    // On the widest boards "dispara a B2" could be AB2, so the example shows the way out.
    'not-one-square':
      'No se jugó nada. Indica una sola casilla, primero la letra y luego el número, como «B2» o «juega B2».',
    'not-in-line': 'No se jugó nada. Las dos casillas deben estar en una misma fila o columna.',
    'off-board': `Esa casilla está fuera del tablero, que va de A1 a ${last}.`,
  }),
  which: (names) => `¿Cuál? ${names.join('; ')}.`,
  badValue: (label, value) => `Todo sigue igual: ${label} no puede ser ${quoted(value)}.`,
  tooLong: 'No ha cambiado nada: el texto es demasiado largo.',
  noSuchLabel: 'Aquí nada se llama así. Prueba «cerrar» o «qué puedo decir».',
  labels: (labels) => `Nombres que puedes usar: ${labels.join(', ')}.`,
  state: (label, value) => `${label}: ${value}.`,
  on: 'sí',
  off: 'no',
  examples: 'Prueba «B2», «juega B2», «arriba» o «fila 3».',
  answer: 'Responde sí o no.',
  answerFirst: 'Primero responde sí o no.',
  declined: 'Todo sigue igual.',
};

export const notFound: Translation['notFound'] = {
  notFound: 'Página no encontrada',
  pickAGame: 'No hay nada en esta dirección. Elige un juego:',
  play: (title) => `Jugar a ${title}`,
};

export const shell: Translation['shell'] = {
  games: 'Juegos',
  dismiss: 'Descartar',
  newRelease: 'Hay una nueva versión de Gridplay.',
  reload: 'Recargar',
  linkCopied: 'Enlace copiado.',
  resultCopied: 'Resultado copiado.',
  tabToBoard: 'Ve al tablero con Tab para jugar.',
  wayOf: (title, way) => `${title}: ${way}`,
};

export const games: Translation['games'] = { battleship: 'Batalla naval' };
