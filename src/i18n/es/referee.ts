export const refereePage = {
  title: 'Árbitro',
  description: 'Copia cualquier tablero de mancala Kalah, haz la jugada y mira qué dice cada conjunto de reglas.',
};

export const referee = {
  pad: 'Teclado numérico',
  nextHollow: 'Siguiente hoyo o almacén',
  done: 'Listo',
  total: { one: '{count} piedra en total.', other: '{count} piedras en total.' },
  unusualTotal: {
    one: '{count} piedra en total. Es raro: con {stones} por hoyo son {usual}. Igual puedes jugar.',
    other: '{count} piedras en total. Es raro: con {stones} por hoyo son {usual}. Igual puedes jugar.',
  },
  otherTotal: '{count} piedras en total, y no las {usual} de siempre. Eso encaja con una partida de {stones} por hoyo.',

  paste: 'Pega una posición o un enlace',
  read: 'Mostrar este tablero',
  badText: '{cause} El tablero no cambió.',
  badMove: '{cause} El tablero muestra la partida justo antes.',
  badLink: '{cause} Todavía no hay tablero que mostrar. Puedes corregir el texto en el cuadro.',

  restart: 'Nueva partida',
  movesSoFar: 'Jugadas: {moves}',

  allAgree: 'Todos los conjuntos de reglas de aquí dan el mismo resultado para {pit}.',
  disagree: { one: 'Otra regla da otro resultado: {settings}', other: 'Otras reglas dan otro resultado: {settings}' },
  asIn: 'Este es el resultado con las reglas {presets}.',
  neverPlayed: '{pit} no llega a jugarse.',
  playThatWay: 'Jugar de esta forma',

  finalScore: 'Marcador final con cada regla de sobrantes',
  yourRule: 'Tu regla',
  somePlayOn: 'Hay quien sigue jugando desde aquí, porque a quien le toca todavía tiene piedras.',
  someStop:
    'Con tus reglas se sigue jugando, porque a quien le toca todavía tiene piedras. Otros paran aquí y cuentan.',

  best: '¿Qué es lo mejor aquí?',
  thinking: 'Pensando…',
  failed: 'No se pudo hacer la búsqueda.',
  bestPits: { one: '{name}: lo mejor es {pits}.', other: '{name}: {pits} son igual de buenos.' },
  likelyPits: { one: '{name}: lo mejor parece {pits}.', other: '{name}: {pits} parecen igual de buenos.' },
  pit: 'Hoyo',
  outcome: 'Si ambos juegan lo mejor',
  certainty: 'Certeza',
  wins: '{name} gana por {count}',
  tie: 'Empate',
  exact: 'Exacto',
  estimated: 'Estimado',
  withoutSwap: 'Estos valores no tienen en cuenta el cambio de lado.',

  rules: 'Reglas',
  playComputer: 'Jugarlo contra la computadora',
  howMany: '{place}: ¿cuántas piedras?',
  copied: '¿A quién le toca? Luego toca Listo.',
  setUpHelp: 'Toca un hoyo para cambiarlo. Para 12: +10 y 2.',
  here: '¿Cuántas?',
  edit: 'Editar',
  pasteHelp: 'Un dibujo, 14 números, una lista de jugadas o un enlace',
  copyText: 'Copiar como texto',
  toMove: 'Juega {side}',
  iMove: 'Juego yo',
  theyMove: 'Mi rival',
};

export const rulings = {
  waiting: '{name}: toca el hoyo que juega y verás el veredicto.',
  noMover: 'Edita el tablero para decir a quién le toca.',
  over: 'Fin de la partida: {result}',
  extraTurn: '{name} juega otra vez: la última cayó en su almacén.',
  store: 'Con estas reglas no hay turno extra: sigue {next}.',
  capture: {
    one: '{name} captura {count} piedra de {pit}.',
    other: '{name} captura {count} piedras de {pit} y {facing}.',
  },
  occupied: 'No hay captura: {pit} no estaba vacío, y sigue {next}.',
  'their-side': 'No hay captura: {pit} es del otro lado, y sigue {next}.',
  'nothing-facing': 'No hay captura: {facing} está vacío, y la piedra se queda en {pit}.',
  'captures-off': 'Con estas reglas no se captura: la piedra se queda en {pit}.',
  captureTheirs: {
    one: '{name} captura {count} piedra de {facing}, y la de {pit} se queda.',
    other: '{name} captura {count} piedras de {facing}, y la de {pit} se queda.',
  },
};

export const readings = {
  which: '¿Es este tu tablero?',
  corrections: 'Corregir el tablero',
  swapStores: 'Cambiar almacenes',
  flipTop: 'Invertir arriba',
  swapRows: 'Cambiar filas',
  aMoves: 'Juega abajo',
  bMoves: 'Juega arriba',
  anotherWay: 'Otra forma',
  yes: 'Sí',
  edit: 'Editar',
  unused: 'Sin usar: {text}.',
  found: 'Números encontrados: {numbers}.',
};

export const bestTurnPage = {
  title: 'El mejor turno de mancala, en Captura y Avalancha',
  description:
    'Mira el mejor turno completo en cualquier tablero. Sirve para los modos Captura y Avalancha de juegos del teléfono como el de GamePigeon, sin relación con ellos.',
  values:
    'Un valor exacto está demostrado: así termina la partida si ambos juegan perfecto. Una estimación es lo que calcula la computadora. Úsalo para estudiar, y avisa a tu rival si lo usas en una partida.',
  lesson: 'Aprende a encontrar turnos de Avalancha',
};

export const bestTurn = {
  name: 'Mejor turno',
  standard: 'Captura',
  avalanche: 'Avalancha',
  copy: 'Copiar mi tablero',
  newBoard: 'Tablero nuevo',
  taps: { one: 'Toca este hoyo', other: '{count} toques, en este orden' },
  next: 'Siguen {count} de {total} toques',
  played: 'Ya lo jugué',
  watched: 'Así queda el tablero tras el turno completo.',
  toTaps: 'Volver a los toques',
  theirs: 'Juega tu rival',
  follow: 'Toca el hoyo que jugó.',
  win: 'ganas por {count}',
  tie: 'hay empate',
  loss: 'pierdes por {count}',
  exact: 'Exacto: con juego perfecto, {result}.',
  estimate: 'Es una estimación: {result}.',
  sure: 'Tu almacén llega a {count}: ganas seguro.',
  unproved: 'El marcador final es estimado.',
  tooMany: 'Eran demasiados turnos para probarlos todos.',
  whole: 'El mejor turno completo es {pits}.',
  likelyWhole: 'El mejor turno completo parece ser {pits}.',
  onBoard: 'Verlo en el tablero',
};
