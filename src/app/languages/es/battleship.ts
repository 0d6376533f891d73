import type { Translation } from '../../core/language';
import { MAX_SEED } from '../../core/random';
import { capital } from '../../core/words';
import { count, list, percent, plural, quoted } from './grammar';

const inClicks = (clicks: number) => count(clicks, 'clic', 'clics');
const inShots = (shots: number) => count(shots, 'tiro', 'tiros');
// With "a", "dispara a B2" would sound like AB2.
const volley = (results: string, shots: number) =>
  shots === 1 ? `en ${results}` : `${shots} tiros: ${results}`;

export const battleship: Translation['battleship'] = {
  title: 'Batalla naval',
  newGame: 'Empezar',
  versus: 'Duelo',
  fleet: 'Flota',
  fleets: { mini: 'Mini', classic: 'Clásica' },
  opponents: {
    easy: 'Fácil',
    medium: 'Medio',
    hard: 'Difícil',
    two: '2 jugadores',
    link: 'Enlace',
  },
  houseRules: {
    small: 'Pequeña',
    again: 'Si aciertas, repites',
    salvo: 'Salva',
    apart: 'Barcos sin tocarse',
  },
  // All are masculine, which "el", "tocado" and "hundido" rely on.
  ships: {
    mini: ['barco horizontal', 'barco vertical'],
    classic: ['portaaviones', 'acorazado', 'crucero', 'submarino', 'destructor'],
  },
  miniInBrief: ['horizontal', 'vertical'],
  shipStatus: (length, isSunk) => ` de longitud ${length}, ${isSunk ? 'hundido' : 'a flote'}`,

  covered: 'tapada',
  water: 'agua',
  sunk: (ship) => `${ship}, hundido`,
  likely: 'probable',
  hintNote: 'pista',
  chance: (chance, isExact) => `${isExact ? '' : 'cerca del '}${percent(chance)}`,

  // "Probabilidades" is too long for the dock.
  reveal: 'Porcentajes',
  revealHelp:
    'Sombrea cada casilla tapada y muestra su probabilidad de acierto. Cuenta como ayuda.',
  revealed: (isExact) =>
    `Porcentajes a la vista: cada casilla tapada indica su probabilidad ${isExact ? '' : 'aproximada '}de acierto.`,
  concealed: 'Porcentajes ocultos.',
  hint: (square, chance, isExact) =>
    `Pista: prueba ${square}. ${isExact ? '' : 'Cerca del '}${percent(chance)} de probabilidad de acierto.`,

  rules: {
    mini: 'Encuentra con pocos clics dos barcos ocultos de longitud 2, uno horizontal y otro vertical.',
    classic:
      'Encuentra con pocos clics cinco barcos ocultos, horizontales o verticales. Pueden tocarse.',
  },
  help: 'Cada clic destapa agua o parte de un barco, y dice qué barco es. Un barco se hunde cuando lo destapas entero. Húndelos todos para ganar.',
  counters: { clicks: 'Clics', left: 'Casillas por hallar' },
  left: (squares) =>
    `${plural(squares, 'Queda', 'Quedan')} ${count(squares, 'casilla', 'casillas')} de barco.`,
  afloat: (ships) => `Longitud de los barcos a flote: ${ships}.`,
  alreadyUncovered: 'Ya estaba destapada: no cuenta.',
  score: inClicks,
  youWon: (clicks) => `Ganaste en ${inClicks(clicks)}`,
  hintsWouldNeed: (clicks) => `Siguiendo las pistas habrían sido ${clicks}.`,
  oddsWereShown: 'Se mostraron los porcentajes.',

  link: {
    fleet: (fleet) => `La flota debe ser mini o classic, no ${quoted(fleet)}.`,
    noSeed: 'Al enlace le falta la semilla.',
    seed: (seed) => `La semilla debe ser un número entero de 0 a ${MAX_SEED}, no ${quoted(seed)}.`,
  },
};

export const versus: Translation['versus'] = {
  enemyWaters: 'Aguas enemigas',
  yourFleet: 'Tu flota',
  enemyFleet: 'Flota enemiga',
  // `ship` is said only after "casilla".
  states: {
    hit: 'tocado',
    miss: 'agua',
    empty: 'vacía',
    ship: 'con barco',
    held: 'levantado',
    aimed: 'apuntada',
  },
  watersOf: (player) => `Aguas de ${player}`,
  fleetOf: (player) => `Flota de ${player}`,
  list,
  struck: (ship) => `${ship}, tocado`,
  unfound: (ship) => `${ship}, no encontrado`,

  opponent: 'Rival',
  player: (number) => `Jugador ${number}`,
  yourName: 'Tu nombre',
  nameTooLong: (most) => `Un nombre puede tener ${most} caracteres como máximo.`,
  houseRules: {
    title: 'Reglas de la casa',
    sea: 'Flota',
    turns: 'Turnos',
    spacing: 'Separación',
    oneShot: 'Un tiro',
    notes: {
      classic: '10 por 10, cinco barcos',
      small: '6 por 6, tres barcos',
      one: 'Luego pasa el turno',
      again: 'Hasta que falles',
      salvo: 'Un tiro por cada barco tuyo a flote',
      apart: 'Ni por las esquinas',
    },
    done: 'Listo',
  },
  commands: {
    random: { label: 'Flota al azar', purpose: 'Vuelve a colocar todos los barcos.' },
    turn: {
      label: 'Girar barco',
      purpose: 'Gira el barco que tienes levantado, o el que está en el cursor.',
    },
    start: { label: 'Iniciar duelo', purpose: 'Continúa con tu flota tal como está.' },
    putBack: { label: 'Devolver', purpose: 'Devuelve a su lugar el barco que tienes levantado.' },
    startOver: { label: 'Recomenzar', purpose: 'Descarta las dos flotas. Pregunta antes.' },
    fireSalvo: {
      label: 'Lanzar salva',
      purpose: 'Dispara a todas las casillas a las que has apuntado.',
    },
    giveUp: { label: 'Rendirse', purpose: 'Termina el duelo con una derrota. Pregunta antes.' },
    rematch: { label: 'Revancha', purpose: 'Prepara otro duelo contra el mismo rival.' },
  },
  giveUpQuestion: {
    title: '¿Quieres rendirte?',
    text: 'El duelo contará como derrota.',
    no: 'Seguir jugando',
    yes: 'Rendirse',
  },
  lossFor: (player) => `El duelo contará como derrota para ${player}.`,
  startOverQuestion: {
    title: '¿Recomenzar?',
    text: 'Las dos flotas se colocarán de nuevo.',
    no: 'Seguir jugando',
    yes: 'Recomenzar',
  },

  place: 'Coloca tu flota',
  playerPlaces: (player) => `${player}, coloca tu flota`,
  howToPlace:
    'Arrastra un barco, o elígelo y luego elige su nuevo lugar. Para girarlo, usa Girar barco.',
  berth: (ship, bow, stern, isDown) =>
    `${capital(ship)}, de ${bow} a ${stern}, ${isDown ? 'vertical' : 'horizontal'}.`,
  pickedUp: 'Levantado.',
  putDown: 'Colocado.',
  putBack: 'Devuelto a su lugar.',
  overlaps: (ship) => `No puede ir aquí: choca con el ${ship}.`,
  touches: (ship) => `No puede ir aquí: toca el ${ship}.`,
  atEdge: 'No puede salirse del tablero.',
  noShip: 'Aquí no hay ningún barco que levantar.',
  noShipToTurn: 'Primero levanta un barco o ve hasta uno.',
  spreadOut: 'Se separaron los barcos que se tocaban.',
  randomFleet: 'Flota colocada al azar.',
  placeShip: (ship) =>
    ['coloca', 'colocar', 'poner', 'mueve', 'mover', ''].flatMap((verb) =>
      ['', 'el', 'mi'].map((the) => `${verb} ${the} ${ship}`),
    ),
  headings: {
    row: ['horizontal', 'en horizontal', 'horizontalmente'],
    column: ['vertical', 'en vertical', 'verticalmente', 'hacia abajo'],
  },
  madeWay: 'Para hacerle sitio:',

  passTo: (player) => `Pasa el dispositivo a ${player}`,
  lookAway: (player) =>
    `Las dos flotas están ocultas. Continúa cuando solo ${player} pueda ver y oír.`,
  ready: 'Continuar',
  thenReady: 'Después, elige «Continuar».',
  turnOf: (player) => `Turno de ${player}`,
  fireAt: (player) => `Dispara en las aguas de ${player}.`,
  notAtOwn: (player) => `Dispara en el otro mar, las aguas de ${player}.`,
  notAtYours: 'Esta es tu propia flota. Dispara en Aguas enemigas.',
  isOver: 'El duelo ha terminado.',

  against: (opponent) => `Duelo en nivel ${opponent}`,
  fireFirst: 'Disparas tú primero, en Aguas enemigas.',
  rules: {
    one: 'Se dispara por turnos. Hunde todos los barcos antes que tu rival.',
    again: 'Hunde todos los barcos antes que tu rival. Si aciertas, repites.',
    salvo: 'Apunta un tiro por cada barco tuyo a flote y elige «Lanzar salva».',
  },
  spacing: (apart) => (apart ? 'Los barcos no se tocan.' : 'Los barcos pueden tocarse.'),
  counters: { sunk: 'Hundidos', lost: 'Perdidos' },

  theirsSunk: (ship) => `${ship} enemigo hundido`,
  playersSunk: (player, ship) => `${ship} de ${player} hundido`,
  yoursHit: (ship) => `tu ${ship}, tocado`,
  yoursSunk: (ship) => `tu ${ship}, hundido`,
  enemyFires: (results, shots) => `El enemigo dispara ${volley(results, shots)}`,
  enemyFired: (results, shots) => `El enemigo disparó ${volley(results, shots)}`,
  playerFired: (player, results, shots) => `${player} disparó ${volley(results, shots)}`,
  fireAgain: 'Dispara otra vez.',
  firesAgain: (player) => `${player} dispara otra vez.`,

  aim: (shots) => `Apunta ${inShots(shots)}.`,
  aimedAt: (squares) => `En la mira: ${squares}.`,
  takenBack: (square) => `${square} ya no está en la mira.`,
  aimTally: (aimed, due) => `${aimed} de ${due}.`,
  thenFire: 'Elige «Lanzar salva».',
  aimMore: (shots) => `Antes apunta ${inShots(shots)} más.`,
  sides: ['Tú', 'Enemigo'],
  salvoInBrief: (who, hits, sunk) =>
    `${who}: ${count(hits, 'impacto', 'impactos')}${sunk > 0 ? `, ${count(sunk, 'barco hundido', 'barcos hundidos')}` : ''}.`,
  salvoIsFull:
    'Ya apuntaste todos los tiros. Elige «Lanzar salva», o una casilla apuntada para quitarla.',

  alreadyFired: 'Ya disparaste ahí. Sigue siendo tu turno.',
  enemyIsAiming: 'Es el turno del enemigo.',
  enemyFailed: 'El enemigo no puede jugar su turno en este momento. El duelo queda en espera.',
  score: inShots,
  left: (theirs, yours) =>
    `Barcos a flote: ${theirs} del enemigo, ${count(yours, 'tuyo', 'tuyos')}.`,
  playersLeft: (player, ships, other, others) =>
    `Barcos a flote: ${player} tiene ${ships}, ${other} tiene ${others}.`,
  playersFleet: (player, ships) => `${player} tiene a flote: ${ships}.`,
  hitAt: (squares) => `Tocado en ${squares}.`,
  sunk: 'Hundido.',
  missesAt: (squares) => `Agua: ${squares}.`,
  damagedShip: (ship, hits) => `${ship} con ${count(hits, 'impacto', 'impactos')}`,
  fleets: (theirs, yours) => `Barcos enemigos a flote: ${theirs}. Tus barcos a flote: ${yours}.`,

  youWon: 'Ganaste',
  youLost: 'Perdiste',
  playerWon: (player) => `Ganó ${player}`,
  youGaveUp: 'Te rendiste.',
  playerGaveUp: (player) => `${player} se rindió.`,
  took: (shots) => `Se decidió en ${inShots(shots)}.`,
  stillAfloat: 'Aún a flote:',

  help: {
    rules:
      'Cada bando esconde una flota. Se dispara por turnos, y contra la máquina empiezas tú. Cada tiro es agua o tocado, y el nombre de un barco enemigo solo se dice cuando se hunde. Hunde toda la flota enemiga para ganar.',
    placing:
      'Arrastra un barco, o elígelo y luego elige su nuevo lugar. Con el teclado, Intro levanta un barco, las flechas lo mueven, la T lo gira, Intro lo coloca y Escape lo devuelve a su lugar. También puedes escribir «coloca el portaaviones en A1 horizontal» en Ir a casilla.',
    houseRules:
      'En «Reglas de la casa», al colocar la flota, eliges el mar, los turnos y si los barcos pueden tocarse. Con «Si aciertas, repites», disparas hasta que fallas.',
    salvo:
      'Con «Salva», apuntas un tiro por cada barco tuyo a flote, y «Lanzar salva» los dispara juntos. Elige otra vez una casilla apuntada para quitarla.',
    grids:
      'Durante el duelo, la tecla O alterna entre Aguas enemigas y Tu flota. Las consultas sirven en los dos tableros.',
    memory:
      'La máquina nunca ve tu flota. El rival Difícil recuerda dónde pusiste los barcos en duelos anteriores en este dispositivo, y lo olvida si eliges Borrar estadísticas.',
    twoPlayers:
      'Con 2 jugadores, ambos comparten este dispositivo. Cada uno coloca su flota a escondidas y puede dar su nombre. El duelo se juega a la vista: los dos mares muestran solo lo descubierto, y se dispara en el primero. En la revancha empieza el otro.',
  },
};
