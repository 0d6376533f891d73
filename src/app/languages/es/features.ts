import type { Translation } from '../../core/language';
import { capital } from '../../core/words';
import { count, date, list, month, number, percent, quoted, sizeInWords } from './grammar';

export const backup: Translation['backup'] = {
  tooLarge: 'El archivo supera los 100 MB: es demasiado grande para ser una copia de seguridad.',
  unreadable: 'El navegador no pudo leer el archivo.',
  empty: 'El archivo está vacío.',
  notJson: 'El archivo no es un JSON válido. Puede que esté incompleto o que sea de otro tipo.',
  notBackup: 'El archivo no es una copia de seguridad de Gridplay.',
  newer: 'El archivo es de una versión más reciente de Gridplay.',
  nothing: 'El archivo no contiene opciones, partidas ni estadísticas.',
  unknownPart: (key) => `El archivo tiene una parte que esta versión no conoce: ${quoted(key)}.`,
  damaged: (label, fields) =>
    `En la parte del archivo que contiene ${label}, esto falta o no es válido: ${list(fields)}.`,
  entry: (position) => `entrada ${position}`,
  locked: (label) =>
    `Este navegador tiene ${label} con datos que son de una versión más reciente o que no se pudieron guardar aparte.`,
  cannotSave: 'El almacenamiento de este navegador está bloqueado o lleno.',
  notImported: 'No se importó nada.',

  importQuestion: (labels) => ({
    title: '¿Importar esta copia de seguridad?',
    text: `Reemplazará ${list(labels)}.`,
    no: 'Cancelar',
    yes: 'Reemplazar',
  }),
  imported: (labels) => `Importaste ${list(labels)}.`,
  exported: (file) => `Datos exportados a ${file}.`,
  mayBeIncomplete: 'Pueden faltar las estadísticas anteriores a esta visita.',
};

export const help: Translation['help'] = {
  title: (game) => `Ayuda de ${game}`,
  contents: 'Reglas y teclas',
  rules: 'Reglas',
  letterKeysOn:
    'Los atajos de una letra funcionan cuando el tablero tiene el foco. Con un lector de pantalla, entra en el tablero con Tab.',
  letterKeysOff: 'Los atajos de una letra están desactivados en Opciones.',
  commands: 'Comandos',
  onTheBoard: 'En el tablero',
  action: 'Acción',
  key: 'Tecla',
  close: 'Cerrar',
  sounds: {
    title: 'Aprende los sonidos',
    about:
      'Activa Sonidos en Opciones para oírlos al jugar. Cada uno llega del lado de su casilla. Los cuatro últimos son tonos de casillas: cuanto más arriba está la fila, más agudo es el tono. Mayús+R y Mayús+C tocan una fila o una columna.',
    samples: {
      toward: 'La casilla se acerca a la meta',
      away: 'La casilla se aleja',
      splash: 'Agua',
      hit: 'Tocado',
      sunk: 'Hundido',
      incomingSplash: 'El enemigo falla',
      incomingHit: 'El enemigo acierta',
      incomingSunk: 'El enemigo hunde tu barco',
      win: 'Victoria',
      loss: 'Derrota',
      edge: 'Borde del tablero',
      work: 'Casilla pendiente',
      urgent: 'Casilla marcada o probable',
      done: 'Casilla terminada o agua',
      ship: 'Casilla de barco',
    },
  },
  keyNames: {
    Control: 'Ctrl',
    Meta: 'Cmd',
    Shift: 'Mayús',
    Enter: 'Intro',
    Space: 'Espacio',
    Delete: 'Supr',
    Backspace: 'Retroceso',
    Home: 'Inicio',
    End: 'Fin',
    PageUp: 'Re Pág',
    PageDown: 'Av Pág',
    ArrowUp: 'Flecha arriba',
    ArrowDown: 'Flecha abajo',
    ArrowLeft: 'Flecha izquierda',
    ArrowRight: 'Flecha derecha',
    '?': 'Signo de interrogación',
  },
  keyLabels: {
    up: 'Subir',
    down: 'Bajar',
    left: 'Ir a la izquierda',
    right: 'Ir a la derecha',
    rowStart: 'Principio de la fila',
    rowEnd: 'Final de la fila',
    columnTop: 'Principio de la columna',
    columnBottom: 'Final de la columna',
    first: 'Primera casilla',
    last: 'Última casilla',
    activate: 'Jugar esta casilla',
  },
  purposes: {
    undo: 'Anula una jugada.',
    redo: 'Recupera una jugada anulada.',
    restart: 'Vuelve al tablero inicial. Rehacer recupera las jugadas.',
    hint: 'Marca una buena casilla y te lleva a ella. Cuenta como ayuda.',
    newGame:
      'Prepara un reto nuevo en el modo Libre. Si fueras a perder jugadas, o si la tecla te sacara de otro reto, pregunta antes.',
    status: 'Dice el tamaño, tus jugadas y lo que queda.',
    row: 'Lee la fila en la que estás.',
    column: 'Lee la columna en la que estás.',
    board: 'Lee las casillas que importan.',
    around: 'Lee las cuatro casillas que tienes al lado.',
    next: 'Salta a la siguiente casilla pendiente. Las marcadas o probables van primero.',
    previous: 'Salta a la casilla pendiente anterior.',
    rowTones: 'Toca tu fila de izquierda a derecha, con un tono por casilla.',
    columnTones: 'Toca tu columna de arriba abajo.',
    text: 'Muestra una fila por línea y un carácter por casilla, para una línea braille. Se puede jugar ahí.',
    otherGrid: 'Alterna entre los dos mares de un duelo.',
    goTo: 'Te permite escribir o dictar una casilla (C7), una jugada (juega C7) o un comando (pista).',
    repeat: 'Repite el último mensaje.',
    messages: 'Muestra los últimos 50 mensajes.',
    review: 'Recorre la partida terminada. No cambia ningún resultado.',
    daily: 'Abre el reto de hoy, igual que la pestaña Diario.',
    past: 'Muestra un calendario de los días ganados y abre cualquier día anterior. Ganar tarde no afecta a la racha.',
    share: 'Copia un enlace a este reto.',
    open: 'Abre un enlace, o un tablero que pegues o escribas.',
    export: 'Guarda tus opciones, partidas y estadísticas en un archivo.',
    import: 'Las reemplaza por las de un archivo exportado. Pregunta antes.',
    help: 'Muestra esta página.',
    statistics: 'Muestra tus resultados, tus rachas y el calendario.',
    options:
      'Cambia los colores, los tamaños, el tema, la voz, las teclas y el barrido con pulsador.',
  },
  otherControls: {
    freePlay: { label: 'Libre', purpose: 'Tu propia partida, según tus opciones.' },
    daily: {
      label: 'Diario',
      purpose: 'Un reto al día, igual para todo el mundo. Gana cada día para alargar tu racha.',
    },
    levels: {
      label: 'Niveles',
      purpose: 'En TurnRed, 150 retos de menor a mayor dificultad, con estrellas por ganar.',
    },
    learn: {
      label: 'Aprender',
      purpose:
        'En TurnRed y Sonar, lecciones breves. Sigue por la primera pendiente, y Lista las muestra todas.',
    },
    versus: {
      label: 'Duelo',
      purpose: 'En Batalla naval, un duelo contra la máquina o contra otra persona.',
    },
    askTheBoard: {
      label: 'Info del tablero',
      purpose: 'Reúne las consultas, como Estado y Esta fila.',
    },
    more: { label: 'Más', purpose: 'Reúne los comandos que se usan menos.' },
    shareResult: {
      label: 'Compartir resultado',
      purpose:
        'Tras una victoria, copia o comparte tu resultado con el enlace. Quien lo abra verá el resultado a superar.',
    },
    moveBoard: {
      label: 'Mover tablero',
      purpose: 'En una ventana ancha, arrástralo o usa las flechas.',
    },
    speakAloud: {
      label: 'Leer en voz alta',
      purpose:
        'En Opciones. Gridplay lee cada casilla, control y mensaje, sin lector de pantalla. Cualquier tecla lo interrumpe.',
    },
    switchScanning: {
      label: 'Barrido con pulsador',
      purpose:
        'En Opciones. Con un pulsador, un recuadro avanza solo, y eliges con Espacio, Intro o un clic. Con dos, Espacio avanza e Intro elige. Escape lo desactiva.',
    },
  },
};

export const openPuzzle: Translation['openPuzzle'] = {
  title: 'Abrir reto',
  field: 'Reto',
  readings: 'Formas de leer el texto',
  rows: 'Filas',
  columns: 'Columnas',
  emptyBoard: 'Tablero vacío',
  board: 'Tablero que se abrirá',
  noBoardYet:
    'El tablero aparecerá aquí y podrás corregirlo. Para dibujar uno, elige Tablero vacío.',
  cancel: 'Cancelar',
  open: 'Abrir',

  empty: 'Primero pega o escribe un reto.',
  tooLong: 'Ese texto supera 1 MB: es demasiado largo para ser un reto.',
  foreignLink: 'Ese enlace no lleva a un reto de Gridplay.',
  severalLinks: 'Hay enlaces a más de un reto. Deja el que quieras abrir y borra los demás.',
  noPuzzle:
    'Ese enlace indica un juego, pero no un reto. El enlace de un reto se obtiene con Compartir.',

  unvetted: 'Al abrirlo se comprobará si tiene solución.',
  solvable: 'Tiene solución.',
  drawnOverText: 'Si cambias el texto, se reemplazará este tablero.',
  linkTo: (title) => `Un reto de ${title}.`,
  linkToDaily: (title, day) => `El reto diario de ${title} del ${date(day)}.`,
};

export const options: Translation['options'] = {
  title: 'Opciones',
  restoreDefaults: 'Restablecer',
  cancel: 'Cancelar',
  ok: 'Aceptar',
  labels: {
    language: 'Idioma',
    speech: 'Voz, sonidos y teclas',
    speakAloud: 'Leer en voz alta',
    voice: 'Voz',
    speechRate: 'Velocidad de la voz',
    announcements: 'Anuncios',
    letters: 'Letras de columna',
    volume: 'Volumen',
    sounds: 'Sonidos',
    letterKeys: 'Atajos de una letra',
    board: 'Tablero y tema',
    squareSize: 'Tamaño de casilla',
    fit: 'Ajustar a la ventana',
    position: 'Posición del tablero',
    space: 'Espacio superior',
    theme: 'Tema',
    squareNames: 'Mostrar nombres de casillas',
    scanning: 'Barrido con pulsador',
    scanStep: 'Tiempo por paso',
    hue: 'Tono',
    saturation: 'Saturación',
    lightness: 'Luminosidad',
  },
  choices: {
    position: { left: 'Izquierda', center: 'Centro', right: 'Derecha' },
    theme: { system: 'Sistema', light: 'Claro', dark: 'Oscuro' },
    announcements: { brief: 'Breves', full: 'Completos' },
    letters: { plain: 'Normales', nato: 'OTAN' },
    scanning: { off: 'No', one: 'Un pulsador', two: 'Dos pulsadores' },
  },
  systemLanguage: 'Sistema',
  pick: 'Elegir',
  pickColor: (label) => `Elegir ${label.toLowerCase()}`,

  notWithScreenReader: 'No lo uses con un lector de pantalla: hablarían los dos a la vez.',
  noVoice: 'Este dispositivo no tiene voz para este idioma, así que no se leerá nada.',
  scanningNotes: {
    off: 'Un recuadro recorre la página, y eliges con un pulsador.',
    one: 'Tras Aceptar, el recuadro avanza solo. Elige con Espacio, Intro o un clic en cualquier parte. Escape lo desactiva.',
    two: 'Tras Aceptar, Espacio avanza e Intro elige. Escape lo desactiva.',
  },
  percent,
  pixels: (amount) => `${number(amount)} px`,
  degrees: (amount) => `${amount}°`,
  seconds: (milliseconds) => `${number(milliseconds / 1000)} s`,

  saved: 'Opciones guardadas.',
  notSaved: 'No se pudieron guardar las opciones. Se aplicarán hasta que salgas de esta página.',
  savedForNext: 'Opciones guardadas para la próxima partida.',
  gameIsReady: (title) => `Hay un nuevo reto de ${title} listo.`,
  defaultsRestored: 'Valores predeterminados restablecidos. Elige Aceptar para conservarlos.',
  aidsKept: '«Leer en voz alta» y «Barrido con pulsador» siguen como estaban.',

  sampleLabel: (size) => `Tablero de muestra, ${sizeInWords(size)}`,
  realSize: (pixels) => `En esta ventana, las casillas miden ${pixels} px.`,
  realSpace: (pixels) => `Esta ventana permite dejar ${pixels} px sobre el tablero.`,
  otherKind: (playing, wanted) => `Este reto es «${playing}», y tus opciones indican «${wanted}».`,
  newGameOf: (kind) => `Nuevo reto: ${kind}`,
};

export const share: Translation['share'] = {
  title: 'Compartir',
  reason: 'El navegador no permitió que Gridplay copiara este texto. Cópialo desde aquí.',
  message: 'Mensaje',
  link: 'Enlace',
  close: 'Cerrar',
};

export const statistics: Translation['statistics'] = {
  title: 'Estadísticas',
  results: 'Resultados',
  streak: (days) => `Racha diaria: ${count(days, 'día', 'días')}`,
  dailyKind: (variant) => `${variant}, reto diario`,
  // "Jugadas" would read as moves.
  totals: {
    played: 'Partidas',
    won: 'Ganadas',
    perfect: 'Perfectas',
    best: 'Récord',
    average: 'Promedio',
  },
  total: (label, figure) => `${label}: ${figure}`,
  figure: (value) => (value === null ? 'sin datos' : number(value)),
  battles: { caption: 'Duelo', opponent: 'Rival', wins: 'Victorias', losses: 'Derrotas' },
  noGames: 'Aún no hay partidas.',
  footnote:
    'Para el récord y las perfectas solo cuentan las partidas ganadas sin ayuda. Una partida es perfecta si se gana en el par o, en Sonar, sin pistas ni revisiones. Con dos jugadores, las victorias y derrotas son las del jugador 1.',
  close: 'Cerrar',

  clear: 'Borrar estadísticas',
  clearQuestion: {
    title: '¿Borrar todas las estadísticas?',
    text: 'Los resultados y las rachas diarias de todos los juegos se borrarán para siempre, y el rival Difícil olvidará tus flotas. Las estrellas de los niveles se conservan.',
    no: 'Conservarlas',
    yes: 'Borrar',
  },
  cleared: 'Estadísticas borradas.',
  notCleared:
    'No se pudieron borrar las estadísticas: la base de datos del navegador está bloqueada.',

  firstWeekday: 1,
  weekdayLetters: [...'LMMJVSD'],
  month: (shown) => capital(month(shown)),
  previousMonth: (game) => `Mes anterior, ${game}`,
  nextMonth: (game) => `Mes siguiente, ${game}`,
  noDaysWon: (shown) => `Ningún reto diario ganado en ${month(shown)}.`,
  presentMonth: 'Este es el mes actual.',
  day: (day) => `el día ${day}`,
  dayRun: (first, last) => `del ${first} al ${last}`,
  daysWon: (wins, shown, runs) =>
    `${count(wins, 'reto diario ganado', 'retos diarios ganados')} en ${month(shown)}, ${list(runs)}.`,

  chartCaption: (unit, anyHelped) =>
    `${unit} en las últimas victorias${anyHelped ? ' (* con ayuda)' : ''}`,
  tableCaption: (kind) => `Últimas victorias, ${kind}, desde la más antigua`,
  table: { win: 'Victoria', help: 'Ayuda', helped: 'Sí', unhelped: 'No' },
};

export const winCard: Translation['winCard'] = {
  playDaily: 'Ir al reto diario',
  playFree: 'Ir al modo Libre',
  playAgain: 'Jugar otra vez',
  share: 'Compartir resultado',
  copied: 'Resultado copiado',
  close: 'Cerrar resultado',
  firstWin: (result) => `Se mantiene el resultado de la primera victoria: ${result}.`,
  week: 'Los últimos siete días',
  day: (day, isWon) => `${date(day)}: ${isWon ? 'ganado' : 'sin ganar'}`,

  sharedDaily: (day) => `reto diario del ${date(day)}`,
  iWon: (score) => `Gané en ${score}.`,
};

export const boardText: Translation['boardText'] = {
  label: 'Mapa',
  howToPlay: 'El cursor de texto señala la casilla. Intro la juega y Escape vuelve al tablero.',
  clues: (met, exceeded) =>
    `Los números siguen a cada fila y van bajo cada columna: ${met} cumplido, ${exceeded} superado`,
  play: (square) => `Jugar ${square}`,
  back: 'Volver al tablero',
  noSquare: 'El cursor no está en una casilla.',
};

export const scanning: Translation['scanning'] = {
  isOn: {
    one: 'Barrido con pulsador activado. Elige con Espacio, Intro o un clic. Escape lo desactiva.',
    two: 'Barrido con pulsador activado. Espacio avanza e Intro elige. Escape lo desactiva.',
  },
  isOff: 'Barrido con pulsador desactivado.',
  resting: 'Barrido en pausa. Usa el pulsador para seguir, o Escape para desactivarlo.',

  urgent: 'Casillas probables',
  aim: 'Elegir una casilla sin jugarla',
  aimedAt: (square) => `El cursor está en ${square}.`,
  filePicker: {
    title: '¿Abrir el selector de archivos?',
    text: 'Es de tu dispositivo, y el barrido no llega a él. Necesitarás otro medio para elegir un archivo o para cerrarlo.',
    no: 'Quedarme aquí',
    yes: 'Abrir el selector',
  },

  turnOff: 'Desactivar barrido',
  trials: {
    one: (seconds) => ({
      title: '¿Mantener esta velocidad?',
      text: `Elige «Mantener esta velocidad» con tu pulsador. Si no, la anterior volverá en ${seconds} segundos.`,
      no: 'Volver a la anterior',
      yes: 'Mantener esta velocidad',
    }),
    off: (seconds) => ({
      title: '¿Desactivar el barrido con pulsador?',
      text: `Elige Desactivar con Tab, el ratón o el dedo. Si no, el barrido vuelve en ${seconds} segundos.`,
      no: 'Mantener barrido',
      yes: 'Desactivar',
    }),
    two: (seconds) => ({
      title: '¿Mantener dos pulsadores?',
      text: `Avanza hasta «Mantener dos» con Espacio y elígelo con Intro. Si no, vuelve un solo pulsador en ${seconds} segundos.`,
      no: 'Volver a uno',
      yes: 'Mantener dos',
    }),
  },

  groups: {
    commands: 'Comandos',
    aside: 'Panel lateral',
    ways: 'Modos de juego',
    header: 'Juegos, ayuda y opciones',
  },

  back: 'Volver',
  readOn: 'Seguir leyendo',
  slider: { up: 'Aumentar', down: 'Reducir' },
  list: { up: 'Siguiente', down: 'Anterior' },

  row: (row) => `Fila ${row}`,
  rows: (first, last) => `Filas ${first} a ${last}`,
  span: (first, last) => `${first} hasta ${last}`,
};

export const speech: Translation['speech'] = {
  part: (number, parts) => `Parte ${number} de ${parts}.`,
  readOn: 'La flecha abajo o un toque sigue leyendo.',
  isOn: 'La opción Leer en voz alta está activada.',
  noVoice:
    'La opción Leer en voz alta está activada, pero este dispositivo no tiene voz para este idioma.',

  kinds: {
    button: (name) => `${name}, botón.`,
    link: (name) => `${name}, enlace.`,
    checkbox: (name) => `${name}, casilla de verificación.`,
    radio: (name) => `${name}, botón de opción.`,
    slider: (name) => `${name}, control deslizante.`,
    list: (name) => `${name}, lista.`,
    field: (name) => `${name}, campo de texto.`,
    dialog: (name) => `${name}, diálogo.`,
  },

  // Only the checkbox is feminine.
  states: {
    checked: 'Marcada.',
    unchecked: 'Sin marcar.',
    selected: 'Seleccionado.',
    unselected: 'Sin seleccionar.',
    expanded: 'Expandido.',
    collapsed: 'Contraído.',
    pressed: 'Activado.',
    unpressed: 'Desactivado.',
    current: 'Página actual.',
    unavailable: 'No disponible.',
    invalid: 'No válido.',
  },
};

export const lessons: Translation['lessons'] = {
  skip: 'Omitir',
  nextLesson: 'Siguiente lección',
  heading: (number, lessons, title) => `${number} de ${lessons}: ${title}`,
  yourTurn: 'Ahora tú',
  noCues: (task) => `Ahora tú, sin guía. ${task}`,

  toList: 'Lista',
  lessonsHeading: 'Lecciones',
  progress: (finished, lessons) => `Terminadas: ${finished} de ${lessons}.`,
  listed: (number, title, isFinished) => `${number} ${title}${isFinished ? ', terminada' : ''}`,
  stored: (game) => `las lecciones de ${game}`,
};
