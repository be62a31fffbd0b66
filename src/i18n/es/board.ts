export const board = {
  label: 'Tablero de Kalah',
  row: 'De {first} a {last}: {counts}. {store}: {count}.',
  pit: { one: '{label}, {owner}, {count} piedra', other: '{label}, {owner}, {count} piedras' },
  store: { one: '{store}, {count} piedra', other: '{store}, {count} piedras' },
  routeStep: 'Aquí cae la piedra {number}',
  gameOver: 'Fin de la partida',

  you: 'Tú',
  yourPit: 'hoyo tuyo',
  yourStore: 'Tu almacén',
  opponent: 'Tu rival',
  opponentPit: 'hoyo del rival',
  opponentStore: 'Almacén del rival',
  side: 'Jugador {side}',
  sidePit: 'hoyo del jugador {side}',
  sideStore: 'Almacén del jugador {side}',
  namedPit: 'hoyo de {name}',
  namedStore: 'Almacén de {name}',
  moves: 'Juega {side}',
  opposite: 'Rival',
  upright: 'Tablero vertical',
  faces: 'enfrente de {pit}',
  sownFrom: 'Se sembró desde {pit}.',
};

export const playback = {
  label: 'Controles de la repetición',
  replay: 'Repetir',
  back: 'Retroceder una piedra',
  forward: 'Avanzar una piedra',
  skip: 'Saltar al final',
  speed: 'Velocidad',
  slow: 'Lenta',
  normal: 'Normal',
  fast: 'Rápida',
  watch: 'Ver la jugada',

  before: 'Antes de la jugada.',
  lift: { one: 'Toma la piedra de {pit}.', other: 'Toma las {count} piedras de {pit}.' },
  relay: 'Cayó sobre piedras, así que toma las {count} de {pit}.',
  drop: {
    one: '{place}: una piedra. Queda {count} en la mano.',
    other: '{place}: una piedra. Quedan {count} en la mano.',
  },
  lastDrop: '{place}: la última piedra.',
  skipStore: '{place}: sáltalo.',
  capture: { one: '¡Captura! {count} piedra va al almacén.', other: '¡Captura! {count} piedras van al almacén.' },
  sweep: {
    one: '¡Barrido! La última piedra va a un almacén.',
    other: '¡Barrido! Las últimas {count} piedras van a un almacén.',
  },
  score: 'Decir el marcador',
  wholeBoard: 'Decir el tablero',
  keys: 'En el tablero, del 1 al 6 siembran. S dice el marcador, B el tablero y F el hoyo de enfrente.',
};

export const marks = {
  start: 'Este hoyo',
  lastStone: 'Última piedra',
  look: 'Mira aquí',
  landHere: 'Cae aquí',
  tapHere: 'Toca aquí',
  chain: 'Turno extra ×{count}',
  atRisk: 'En peligro',
  facing: 'Enfrente',
  nothingFacing: 'Nada enfrente',
  capture: '¡Captura! +{count}',
  extraTurn: '¡Turno extra!',
  skip: 'Sáltalo',
  sweep: 'Barrido +{count}',
};

export const pointedCaptions = {
  lift: { one: 'Toma la piedra.', other: 'Toma las {count} piedras.' },
  relay: 'Cayó sobre piedras, así que toma las {count}.',
  drop: { one: 'Deja una piedra. Queda {count} en la mano.', other: 'Deja una piedra. Quedan {count} en la mano.' },
  lastDrop: 'Deja la última piedra.',
};
