export const analysis = {
  title: 'Tablero de análisis',
  description:
    'Explora cualquier partida de mancala Kalah: el veredicto de cada jugada, el valor de cada hoyo y un repaso con razones.',
  name: 'Análisis',
  tabs: 'Qué mostrar',
  ruling: 'Veredicto',
  'best-turn': 'Mejor turno',
  review: 'Repaso',
  steps: 'Recorrer las jugadas',
  first: 'Primera jugada',
  back: 'Jugada anterior',
  forward: 'Jugada siguiente',
  last: 'Última jugada',
  moves: 'Jugadas',
  noMoves: 'Toca un hoyo para jugarlo. Otro hoyo en una jugada anterior empieza una variante.',
  variation: 'Variante',
  flip: 'Cambiar de asiento',
  newBoard: 'Nueva partida',
  playComputer: 'Jugarlo contra la computadora',
  copyText: 'Copiar como texto',
};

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

  disagree: { one: 'Otra regla da otro resultado: {settings}', other: 'Otras reglas dan otro resultado: {settings}' },
  neverPlayed: '{pit} no llega a jugarse.',
  playThatWay: 'Jugar de esta forma',

  finalScore: 'Marcador final con cada regla de sobrantes',
  yourRule: 'Tu regla',
  somePlayOn: 'Hay quien sigue jugando desde aquí, porque a quien le toca todavía tiene piedras.',
  someStop:
    'Con tus reglas se sigue jugando, porque a quien le toca todavía tiene piedras. Otros paran aquí y cuentan.',

  thinking: 'Pensando…',
  failed: 'No se pudo hacer la búsqueda.',
  withoutSwap: 'Estos valores no tienen en cuenta el cambio de lado.',

  rules: 'Reglas',
  howMany: '{place}: ¿cuántas piedras?',
  copied: '¿A quién le toca? Luego toca Listo.',
  setUpHelp: 'Toca un hoyo para cambiarlo. Para 12: +10 y 2.',
  here: '¿Cuántas?',
  edit: 'Editar',
  pasteHelp: 'Dos filas de números y los almacenes, una lista de jugadas o un enlace',
  toMove: 'Juega {side}',
  badLink: '{cause} Este es un tablero nuevo. El enlace está en el cuadro de abajo, para corregirlo.',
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
  yes: 'Sí',
  edit: 'Editar',
  lines: 'Las líneas con números. Desmarca las que no son del tablero.',
  unused: 'Sin usar',
  thenMoves: 'Después, las jugadas {moves}.',
  asMoves: 'Son jugadas',
};

export const bestTurnPage = {
  title: 'El mejor turno de mancala, en Captura y Avalancha',
  description:
    'Mira el mejor turno completo en cualquier tablero. Sirve para los modos Captura y Avalancha de juegos del teléfono como el de GamePigeon, sin relación con ellos. Su Captura son aquí las reglas estándar.',
  values:
    'Un valor exacto está demostrado: así termina la partida si ambos juegan perfecto. Una estimación es lo que calcula la computadora. Úsalo para estudiar, y avisa a tu rival si lo usas en una partida.',
  lesson: 'Aprende a encontrar turnos de Avalancha',
};

export const bestTurn = {
  taps: { one: 'Toca este hoyo', other: '{count} toques, en este orden' },
  next: 'Siguen {count} de {total} toques',
  played: 'Ya lo jugué',
  theirs: 'Juega tu rival',
  follow: 'Toca el hoyo que jugó.',
  win: 'ganas por {count}',
  tie: 'hay empate',
  loss: 'pierdes por {count}',
  exact: 'Exacto: con juego perfecto, {result}.',
  estimate: 'Es una estimación: {result}.',
  unproved: 'El marcador final es estimado.',
  tooMany: 'Eran demasiados turnos para probarlos todos.',
  wins: '{name} gana por {count}',
  loses: '{name} pierde por {count}',
  sure: 'El almacén llega a {count}: victoria segura.',
  thinkingOn: 'Sigo pensando…',
  theyStart: 'Empieza mi rival',
  iStart: 'Empiezo yo',
};

export const review = {
  working: 'Revisando las jugadas: {number} de {total}…',
  failed: 'No se pudo hacer el repaso. Tu partida está a salvo.',
  unfinished: 'El repaso es para una partida terminada. Juega esta hasta el final, o abre una de las tuyas.',
  myGames: 'Mis partidas',
  nothing: 'No hubo ninguna jugada que celebrar ni que mejorar.',
  between: 'Siguiente va al próximo momento importante.',
  over: 'Ese fue el último momento importante.',

  chart: 'Quién ganaría tras cada jugada',
  balance: 'Jugada {number}: {result}',
  moveBy: 'Jugada {number}: {name}',
  lines:
    'Unas jugadas después de {better}, este almacén tiene {own} y el otro {other}. Tras {pit}, tienen {ownPlayed} y {otherPlayed}.',
  estimated: 'Que sea mejor es una estimación.',
  mine: 'La mía',
  played: 'Jugada',
  better: 'Mejor',
  done: 'Listo',
  retry: 'Probar',
  findBest: 'Juega el mejor turno completo.',
  findFavorite: 'Juega el turno que prefiere la computadora.',
};

export const reasons = {
  missedCapture: '{better} lleva a capturar {count} en este turno, y {pit} no captura.',
  laterCapture: '{better} prepara una captura de {count} para el turno siguiente, y {pit} no.',
  allowedCapture: '{pit} deja que el otro lado capture {count}, y {better} no.',
  missedExtraTurn: {
    one: '{better} da un turno extra, y {pit} no.',
    other: '{better} lleva a {count} turnos extra, y {pit} a ninguno.',
  },
  gaveExtraTurn: {
    one: 'Tras {pit} el otro lado juega un turno extra, y tras {better} no.',
    other: 'Tras {pit} el otro lado juega {count} turnos extra, y tras {better} ninguno.',
  },
  fed: 'El turno de {pit} deja {count} piedras en la otra fila, y el de {better} ninguna.',
  wentOut: 'Tras {pit} esta fila se vacía y el otro lado barre {count}. Tras {better} no barre nada.',
};

export const reasonsCompared = {
  missedCapture: '{better} lleva a capturar {count} en este turno, y {pit} solo {fewer}.',
  laterCapture: '{better} prepara una captura de {count} para el turno siguiente, y {pit} solo de {fewer}.',
  allowedCapture: 'El otro lado captura {count} tras {pit}, y solo {fewer} tras {better}.',
  missedExtraTurn: '{better} lleva a {count} turnos extra, y {pit} solo a {fewer}.',
  gaveExtraTurn: 'Tras {pit} el otro lado juega {count} turnos extra, y tras {better} solo {fewer}.',
  fed: 'El turno de {pit} deja {count} piedras en la otra fila, y el de {better} solo {fewer}.',
  wentOut: 'Tras {pit} esta fila se vacía y el otro lado barre {count}. Tras {better} barre solo {fewer}.',
};
