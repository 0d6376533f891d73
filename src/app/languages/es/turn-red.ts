import { squareCount } from '../../board/geometry';
import type { Translation } from '../../core/language';
import { capital } from '../../core/words';
import { count, list, plural, quoted, sizeInWords } from './grammar';

const inMoves = (moves: number) => count(moves, 'jugada', 'jugadas');
const inHexDigits = (digits: number) =>
  count(digits, 'dígito hexadecimal', 'dígitos hexadecimales');
const remain = (amount: number) => plural(amount, 'Queda', 'Quedan');

const CLASSIC_PRESS = 'Cada jugada invierte una casilla y sus cuatro vecinas.';
const DIAGONAL_PRESS = 'Cada jugada invierte una casilla y sus cuatro vecinas en diagonal.';

export const turnRed: Translation['turnRed'] = {
  // "Nueva partida" is too long for the dock.
  newGame: 'Nuevo',
  levels: 'Niveles',
  invitation: '¿Primera vez? Aprende a jugar.',
  commands: {
    explain: {
      label: 'Explicar',
      purpose: 'Da el siguiente paso para resolver fila por fila, y el porqué. Cuenta como ayuda.',
    },
    notes: {
      label: 'Notas',
      purpose: 'El método para estas reglas y este tamaño. No cuenta como ayuda.',
    },
    whatIf: { label: 'Qué pasaría', purpose: 'Dice qué cambiaría si pulsaras aquí.' },
    myPresses: { label: 'Mis jugadas', purpose: 'Marca y nombra las jugadas que siguen vigentes.' },
  },
  reveal: 'Ver solución',
  revealHelp:
    'Marca todas las casillas que quedan por pulsar, y se actualiza mientras juegas. Cuenta como ayuda.',
  revealed(squares, twice) {
    if (squares === 1)
      return `Solución a la vista: 1 casilla por pulsar${twice ? ' dos veces' : ''}.`;
    return `Solución a la vista: ${squares} casillas por pulsar${twice ? `, ${twice} de ellas dos veces` : ''}, en cualquier orden.`;
  },
  concealed: 'Solución oculta.',

  notes: {
    hint: 'pista',
    press: 'pulsar',
    pressTwice: 'pulsar dos veces',
    pressed: 'pulsada',
    pressedTwice: 'pulsada dos veces',
  },
  marked: 'marcada',
  unfinished: 'pendiente',
  thirdColor: 'tercer color',

  ruleTitles: {
    classic: 'Clásico',
    wrap: 'Sin bordes',
    diagonal: 'Diagonal',
    three: 'Tres colores',
  },
  presses: ([goal, other, third]) => ({
    classic: CLASSIC_PRESS,
    wrap: 'Cada jugada invierte una casilla y sus cuatro vecinas, y los bordes opuestos se tocan.',
    diagonal: DIAGONAL_PRESS,
    three: `Cada jugada pasa una casilla y sus cuatro vecinas al color siguiente: ${third}, ${other}, ${goal}, ${third}.`,
  }),
  goal: (goal) => `Deja todo el tablero en ${goal}.`,
  marks: ([goal, other, third], hasThree) =>
    `El ${goal} lleva una marca de verificación${hasThree ? `, el ${third} lleva un triángulo` : ''} y el ${other} lleva un anillo.`,
  orderAndPar: (hasThree) =>
    `El orden de las jugadas no importa, y pulsar una casilla ${hasThree ? 'tres' : 'dos'} veces lo deja todo igual. El par es el mínimo de jugadas que resuelve el tablero inicial.`,

  counters: { moves: 'Jugadas', par: 'Par', left: 'Quedan' },
  colorLeft: (squares, color) => `${remain(squares)} ${squares} en ${color}.`,
  unfinishedLeft: (squares) => `${remain(squares)} ${count(squares, 'pendiente', 'pendientes')}.`,
  also: (others) => `También ${others}.`,
  score: inMoves,
  par: (par) => `Par ${par}.`,
  youWon: (moves) => `Ganaste en ${inMoves(moves)}`,
  // A verdict also follows "Gané" in a shared result, so it has no "tú".
  atPar: '¡Justo en el par!',
  overPar: (moves) => `${inMoves(moves)} sobre el par.`,
  solutionWasShown: 'Se mostró la solución.',
  hint: (square, moves) =>
    `Pista: pulsa ${square}. ${plural(moves, 'Falta', 'Faltan')} ${inMoves(moves)}.`,

  link: {
    sizeForm: 'El tamaño debe ser filas x columnas, como 5x5.',
    sizeRange: (size, least, most) =>
      `El tamaño está fuera de los límites: ${sizeInWords(size)}, cuando cada lado debe medir de ${least} a ${most}.`,
    noBoard: 'El enlace tiene tamaño, pero no tablero.',
    notHex: (stray) =>
      `El tablero no está en hexadecimal: contiene ${quoted(stray)}, y solo admite cifras del 0 al 9 y letras de «a» a «f».`,
    length: (size, needed, found) =>
      `La longitud del tablero es incorrecta: con ${sizeInWords(size)} debe tener ${inHexDigits(needed)}, no ${found}.`,
    rules: (name, known) => `Las reglas admitidas son ${list(known)}, no ${quoted(name)}.`,
    noSquares: 'El enlace tiene tamaño, pero no casillas.',
    notStep: (stray, colors) =>
      `El tablero contiene ${quoted(stray)}, y solo admite cifras del 0 al ${colors - 1}.`,
    squares: (size, found) =>
      `La longitud del tablero es incorrecta: con ${sizeInWords(size)} debe tener ${squareCount(size)} dígitos, no ${found}.`,
    padding: 'El último dígito marca casillas que quedan fuera del tablero.',
    solved: 'Este tablero ya está resuelto.',
    unsolvable: 'Este tablero no tiene solución.',
  },
};

export const coach: Translation['coach'] = {
  twice: (square) => `${square} dos veces`,
  next: (square) => `Siguiente: ${square}.`,
  clears: (above) => `Resuelve ${above}, que está encima.`,
  clearsInTwo: (above) => `Dos jugadas ahí resuelven ${above}, que está encima.`,
  clearsAslant: (above) => `Resuelve ${above}, que está arriba a la izquierda.`,
  half: (first) => `Toma la mitad del damero que tiene ${first} como un reto aparte.`,
  cure(presses) {
    const fromTop = `Para resolver la última fila, pulsa ${list(presses)} en la primera y vuelve a resolver fila por fila.`;
    return {
      classic: fromTop,
      three: fromTop,
      wrap: `Para resolver las dos últimas filas, pulsa ${list(presses)} y vuelve a resolver fila por fila.`,
      diagonal: `Para resolver los bordes inferior y derecho, pulsa ${list(presses)} y vuelve a resolver.`,
    };
  },

  change: (squares, color) => `${list(squares)} en ${color}`,
  wouldTurn: (square, changes) => `Pulsar ${square} dejaría ${changes}.`,
  wouldWin: 'Así ganarías.',
  wouldLeave: (left) => `Resultado: ${left.toLowerCase()}`,

  inEffect: (moves, squares) =>
    `${count(moves, 'jugada vigente', 'jugadas vigentes')}: ${list(squares)}.`,
  noneInEffect: 'No hay jugadas vigentes. Se marcarán las nuevas.',
  pressesHidden: 'Tus jugadas ya no se marcan.',
};

export const learn: Translation['learn'] = {
  takeBack: (square) => `Pulsa ${square} otra vez para anular esa jugada.`,
  clearBelow: (square, above, color) =>
    `Ahora ${square}, debajo de ${above}, que está en ${color}.`,
  lessons: ([goal, other]) => ({
    press: {
      title: 'Una jugada',
      text: `${CLASSIC_PRESS} Deja el tablero en ${goal}: pulsa B2, el centro de la cruz de color ${other}.`,
      slip: 'Ese no es el centro de la cruz, que está en B2.',
      cue: (square) => `Ahora pulsa ${square}.`,
      learned: 'Una sola jugada invirtió cinco casillas.',
    },
    edges: {
      title: 'Bordes y esquinas',
      text: 'El borde recorta la cruz: en una esquina se invierten tres casillas, y en un lado, cuatro. Pulsa A1, en la esquina, y D3, en el lado.',
      slip: 'El centro de una cruz recortada está en el propio borde.',
      cue: (square) => `Ahora ${square}.`,
      learned: 'Busca cruces recortadas en los bordes.',
    },
    overlap: {
      title: 'Cruces superpuestas',
      text: `Si dos jugadas alcanzan una casilla, esta se invierte dos veces y parece intacta. Dos cruces comparten C3, que está en ${goal}. Pulsa sus centros, en la fila 3.`,
      slip: 'Los centros están a ambos lados de C3.',
      cue: (square) => `Ahora el centro en ${square}.`,
      learned: 'Un hueco puede indicar dos cruces superpuestas.',
    },
    order: {
      title: 'El orden',
      text: 'El orden nunca importa, y pulsar de nuevo anula la jugada. Prueba a pulsar una casilla dos veces. Luego pulsa A4 y D1, en cualquier orden.',
      slip: 'El tablero cambió, pero tiene arreglo.',
      cue: (square) => `Falta pulsar ${square}.`,
      learned: 'Nunca hace falta pulsar dos veces una casilla.',
    },
    rows: {
      title: 'Resolver una fila',
      text: `Pulsa debajo de cada casilla en ${other} para resolverla sin alterar nada más arriba. Resuelve así la fila 1 y luego las demás, en orden. Empieza por B2.`,
      slip: `Pulsa solo debajo de las casillas en ${other} de la primera fila pendiente.`,
      cue: (square) => `Ahora ${square}.`,
      learned: 'Así se resuelven todas las filas menos la última, en cualquier tablero.',
    },
    bottom: {
      title: 'La última fila',
      text: 'Debajo de la última fila no hay nada, así que se resuelve desde arriba. Este patrón pide B1. Púlsala y vuelve a resolver fila por fila.',
      slip: 'Este tablero pide B1 en la primera fila, y después solo resolver fila por fila.',
      cue: (square) => `Ahora ${square}.`,
      learned: 'En cualquier tablero, Notas te dice qué pulsar en la primera fila.',
    },
    par: {
      title: 'El par',
      text: 'El par es el mínimo de jugadas para ganar, y aquí es 3. Busca dos cruces superpuestas y una esquina, sin gastar jugadas de más.',
      slip: 'Esa jugada no es parte del camino más corto.',
      cue: () => 'Vas por el camino más corto.',
      learned: 'En Niveles, lograr el par da tres estrellas.',
    },
  }),
};

export const levels: Translation['levels'] = {
  heading: 'Niveles',
  howStarsWork:
    'Tres estrellas por lograr el par sin ayuda, dos por pasarte hasta cuatro jugadas sin ayuda y una por cualquier victoria.',
  continue: 'Continuar',
  allLevels: 'Todos los niveles',
  nextLevel: 'Siguiente nivel',
  tryAgain: 'Otra vez',
  lesson: 'Lección',
  lessonFor: (pack) => `Lección: ${pack}`,
  level: (pack, number) => `${pack}, nivel ${number}`,
  stars: (stars) => count(stars, 'estrella', 'estrellas'),
  pack: (pack, stars, most) => `${pack}: ${stars} de ${most} estrellas`,
  listed: (number, size, par) => `Nivel ${number}, ${size}, par ${par},`,
  listedBest: (moves, helped) => `récord ${moves}${helped ? ' con ayuda' : ''},`,
  notWon: 'sin ganar',
  underWay: '(en curso)',
  par: (par) => `Par ${par}`,
  best: (moves) => `Récord ${moves}`,
  begun: 'En curso',

  reset: 'Borrar estrellas',
  resetQuestion: {
    title: '¿Borrar todas las estrellas?',
    text: 'Las estrellas de todos los niveles se borrarán para siempre.',
    no: 'Conservarlas',
    yes: 'Borrar',
  },
  starsReset: 'Estrellas borradas.',
  notReset: 'No se pudieron borrar las estrellas: la base de datos del navegador está bloqueada.',
};

export const turnRedOptions: Translation['turnRedOptions'] = {
  goalColor: 'Color objetivo',
  otherColor: 'Segundo color',
  thirdColor: 'Tercer color',
  presets: 'Combinaciones',
  preset: (colors) => capital(list(colors)),
  errors: {
    notColor:
      'Escribe un color hexadecimal, como #0A0, o el nombre de un color en inglés, como teal.',
    sameColor: 'Los dos colores son iguales, así que no podrías distinguir las casillas.',
  },
  warnings: {
    everyone: 'Estos colores son difíciles de distinguir.',
    'color-blind': 'Estos colores son difíciles de distinguir para las personas con daltonismo.',
  },
  thirdGivesWay: (color) =>
    `Se parece demasiado a otro color, así que con tres colores se usará este: ${color}.`,
  thirdColorWarnings: {
    everyone: 'El tercer color es difícil de distinguir de uno de los otros.',
    'color-blind':
      'Para las personas con daltonismo, el tercer color es difícil de distinguir de uno de los otros.',
  },

  rules: 'Reglas',
  classicRules: 'Reglas clásicas',
  presses: {
    classic: CLASSIC_PRESS,
    wrap: 'Como las clásicas, pero los bordes opuestos se tocan.',
    diagonal: DIAGONAL_PRESS,
    three: 'Cada jugada pasa al color siguiente: tercero, segundo, objetivo, tercero.',
  },
  sides: (least, most) => `De ${least} a ${most} casillas por lado.`,
  rows: 'Filas',
  columns: 'Columnas',
  shuffleMoves: 'Jugadas al mezclar',
};

const SYMBOLS =
  'Usa 1, #, x o * para una casilla pendiente, y la letra o, un punto, un guion o un 0 para una resuelta.';

export const paste: Translation['paste'] = {
  forms: 'Pega un enlace de Gridplay, un tablero o una partida de Flip, de Simon Tatham.',
  rules: 'Reglas',
  howToDraw: 'Muévete con las flechas. Intro o Espacio cambia el color de una sola casilla.',
  allFinished: 'Elige las casillas pendientes.',
  symbols: SYMBOLS,
  flip: {
    seedOnly:
      'Ese ID de Flip solo contiene una semilla aleatoria. En Flip, elige Game, luego Specific, y copia el ID que aparece.',
    incomplete: 'Ese ID de Flip está incompleto. Debe tener la forma ANCHOxALTO:matriz,tablero.',
    matrixNotHex: 'La matriz de ese ID de Flip no está en hexadecimal.',
    matrixLength: (needed, found) =>
      `La longitud de la matriz de ese ID de Flip es incorrecta: debe tener ${inHexDigits(needed)}, no ${found}.`,
    otherShapes:
      'Esa partida de Flip invierte las casillas con otras formas. Aquí solo se puede jugar el tipo Crosses.',
    several: 'Hay más de un ID de Flip. Deja el que quieras abrir y borra los demás.',
    otherGame: 'Esa partida guardada no es de Flip.',
    saveIncomplete: 'Esa partida guardada está incompleta. Copia el archivo entero.',
    hasMoves: 'Esa partida guardada contiene jugadas. Elige qué tablero abrir.',
  },
  picture: {
    noRows: `No se encontraron filas de casillas. ${SYMBOLS}`,
    unknown: (row, symbol) =>
      `La fila ${row} contiene ${quoted(symbol)}, que no es una casilla. ${SYMBOLS}`,
    emptyCell: (row) =>
      `La fila ${row} tiene una celda vacía. Pon ahí un 0 si esa casilla está resuelta.`,
    emptyCells:
      'Hay celdas vacías. Pon un 0 en cada casilla resuelta, o quita esas celdas si no son parte del tablero.',
    group: (row, group) =>
      `En la fila ${row}, ${quoted(group)} podría ser una casilla o varias. Separa todas las casillas o ninguna, con una fila por línea.`,
    ragged: (row, found, otherRow, usual) =>
      `La fila ${row} tiene ${count(found, 'casilla', 'casillas')}, pero la fila ${otherRow} tiene ${usual}.`,
    thirdColor: (row, symbol) =>
      `La fila ${row} contiene ${quoted(symbol)}, que solo es una casilla en el modo Tres colores.`,
    several: (boards) =>
      `El texto contiene ${boards} tableros, o uno solo dividido. Elige uno, o borra lo que sobre.`,
    spaces:
      'Un espacio podría ser una casilla resuelta o solo un separador. Elige, o pon un 0 en cada casilla resuelta.',
    lastColumn: (columns) =>
      `Todas las filas terminan en una celda vacía, así que el tablero podría tener ${count(columns, 'columna', 'columnas')} o ${columns + 1}. Elige una opción.`,
    whichToFix: (one, other) =>
      `Las casillas pendientes podrían ser las de ${one} o las de ${other}. Elige una opción.`,
    rowOrWords: (row) =>
      `El texto contiene ${quoted(row)} entre palabras, y podría ser una fila o no. Elige, o ponlo en una línea aparte.`,
  },
  choices: {
    board: (number) => `Tablero ${number}`,
    columns: (columns) => count(columns, 'columna', 'columnas'),
    fix: (symbol) => `Pendientes: ${symbol}`,
    spacesAreSquares: 'Los espacios son casillas',
    spacesSeparate: 'Los espacios solo separan',
    isRow: 'Es una fila',
    isNotRow: 'No es una fila',
    start: 'El tablero inicial',
    afterMoves: 'El tablero tras las jugadas',
  },
  margins: {
    header: 'Se omitieron los encabezados de las columnas.',
    labels: 'Se omitieron los encabezados de las filas.',
    bullets: 'Se omitieron las viñetas.',
    period: 'Se omitió el punto final.',
  },
  leftOut(parts) {
    const named = parts.slice(0, 2).map(quoted);
    const more =
      parts.length > 2 ? [count(parts.length - 2, 'fragmento más', 'fragmentos más')] : [];
    return `${plural(parts.length, 'Se omitió', 'Se omitieron')} ${list([...named, ...more])}.`;
  },
  titleSkipped: (title) => `${quoted(title)} se leyó como título, no como fila.`,
};
