export const you = {
  took: {
    one: 'Tu última piedra y la de enfrente van a tu almacén.',
    other: 'Tu última piedra y las {count} de enfrente van a tu almacén.',
  },
  extraTurns: {
    one: 'Jugaste {pits} y ganaste un turno extra.',
    other: 'Jugaste {pits} y ganaste {count} turnos extra.',
  },
  sowed: { one: 'Sembraste {count} piedra desde {pit}.', other: 'Sembraste {count} piedras desde {pit}.' },
  relayed: {
    one: 'Caíste sobre piedras y seguiste sembrando una vez.',
    other: 'Caíste sobre piedras y seguiste sembrando {count} veces.',
  },
  extraTurn: 'Tu última piedra cayó en tu almacén, así que tienes un turno extra.',
  store: 'Tu última piedra cayó en tu almacén.',
  capture:
    'Tu última piedra cayó en {pit}, que estaba vacío, y capturó {count} de {facing}. Sumas {total} a tu almacén.',
  captureAlone: 'Tu última piedra cayó en {pit}, que estaba vacío. Enfrente no hay nada, así que va sola a tu almacén.',
  occupied: 'Tu última piedra cayó en {pit}, que ya tenía {count}.',
  theirSide: 'Tu última piedra cayó en {pit}, del otro lado.',
  nothingFacing: 'Tu última piedra cayó en {pit}, que estaba vacío. Como {facing} también lo está, se queda ahí.',
  capturesOff: 'Tu última piedra cayó en {pit}, que estaba vacío. Con estas reglas no hay capturas.',
  turnOver: 'Termina tu turno.',
  out: 'Tu fila está vacía, así que la partida termina.',
  swept: { one: 'Barres {count} piedra a tu almacén.', other: 'Barres {count} piedras a tu almacén.' },
  tookLeftovers: {
    one: 'Te quedaste sin piedras, así que barres la que sobra del otro lado.',
    other: 'Te quedaste sin piedras, así que barres las {count} que sobran del otro lado.',
  },
  won: 'Ganas por {high} a {low}.',
};

export const them = {
  took: 'Tu rival cae en un hoyo vacío y se lleva {count} de enfrente.',
  extraTurns: {
    one: '{name} jugó {pits} y ganó un turno extra.',
    other: '{name} jugó {pits} y ganó {count} turnos extra.',
  },
  sowed: { one: '{name} sembró {count} piedra desde {pit}.', other: '{name} sembró {count} piedras desde {pit}.' },
  relayed: {
    one: 'Cayó sobre piedras y siguió sembrando una vez.',
    other: 'Cayó sobre piedras y siguió sembrando {count} veces.',
  },
  extraTurn: 'La última piedra cayó en su almacén, así que tiene un turno extra.',
  store: 'La última piedra cayó en su almacén.',
  capture:
    'La última piedra cayó en {pit}, que estaba vacío, y capturó {count} de {facing}. Suma {total} a su almacén.',
  captureAlone: 'La última piedra cayó en {pit}, que estaba vacío. Enfrente no hay nada, así que va sola a su almacén.',
  occupied: 'La última piedra cayó en {pit}, que ya tenía {count}.',
  theirSide: 'La última piedra cayó en {pit}, del otro lado.',
  nothingFacing: 'La última piedra cayó en {pit}, que estaba vacío. Como {facing} también lo está, se queda ahí.',
  capturesOff: 'La última piedra cayó en {pit}, que estaba vacío. Con estas reglas no hay capturas.',
  turnOver: 'Termina su turno.',
  out: '{name} tiene la fila vacía, así que la partida termina.',
  swept: { one: '{name} barre {count} piedra a su almacén.', other: '{name} barre {count} piedras a su almacén.' },
  tookLeftovers: {
    one: '{name} se quedó sin piedras, así que barre la que sobra del otro lado.',
    other: '{name} se quedó sin piedras, así que barre las {count} que sobran del otro lado.',
  },
  won: '{name} gana por {high} a {low}.',
};

export const ending = {
  rowEmpty: 'Una fila quedó vacía.',
  uncounted: { one: 'La piedra que sobra no cuenta.', other: 'Las {count} piedras que sobran no cuentan.' },
  tie: 'Es un empate a {count}.',
};

export const refusal = {
  over: 'La partida terminó, así que no hay nada que sembrar.',
  store: 'Eso es un almacén. De ahí nunca salen piedras, así que elige un hoyo.',
  'other-row': 'Ese hoyo es de la otra fila. Elige uno de {first} a {last}.',
  empty: '{pit} está vacío, así que no hay nada que sembrar. Elige un hoyo con piedras.',
};

export const game = {
  toMove: '{name}: toca un hoyo de {first} a {last}.',
  swapOrMove: '{name}: puedes cambiar de lado, o tocar un hoyo de {first} a {last}.',
  swap: 'Cambiar de lado',
  swapMove: 'cambio de lado',
  swapped: 'Los jugadores cambiaron de lado y las piedras no se movieron. Quien abrió es ahora el jugador B.',
  notReallyOver:
    'Este tablero figura como terminado, pero las dos filas tienen piedras. Elige a quién le toca para seguir.',
  undo: 'Deshacer',
  wait: 'No es tu turno, así que ese toque no sembró nada.',
  restart: 'Reiniciar',
  analyze: 'Abrir en el tablero de análisis',
  stop: 'Terminar la partida ya',
  stopped: 'La partida terminó antes, porque un almacén tenía más de la mitad de las piedras.',
  make: 'Convertir en ejercicio',
};

export const brief = {
  yourTurn: 'Te toca.',
  turnOf: 'Te toca, {name}.',
  again: '¡Juegas otra vez!',
  againFor: '¡Otra vez, {name}!',
  firstMove: 'Toca uno de tus hoyos iluminados.',
  threat: '{name} puede capturar ese montón.',
  threatLater: '{name} puede repetir y capturar ese montón.',
  settledForYou: '¡Tienes más de la mitad!',
  settledFor: '{name} pasó de la mitad.',
  lookingBack: 'Jugada {number} de {total}',
  swapped: 'Cambio de lado.',
  uncounted: 'Solo es de práctica.',

  tryThis: 'Prueba este hoyo.',
  capture: 'Este hoyo captura {count}.',
  extraTurn: 'Este hoyo da un turno extra.',
  rescue: 'Pon este montón a salvo.',
  block: 'Este hoyo le arruina la captura.',
  onlyMove: 'Es tu única jugada.',
  goOut: 'Este hoyo termina la partida justo a tiempo.',
  staySafe: 'Este hoyo no le deja una captura rápida.',
  lookAhead: 'Este hoyo parece el mejor a la larga.',

  over: 'La partida terminó.',
  store: 'Eso es un almacén. Elige un hoyo.',
  'other-row': 'Elige un hoyo de tu fila.',
  empty: 'Elige un hoyo con piedras.',
  wait: 'Espera tu turno.',
};

export const pointedLandings = {
  captureAlone: 'Tu última piedra no tiene nada enfrente, así que va sola a tu almacén.',
  occupied: 'Tu última piedra cayó en un hoyo que ya tenía {count}.',
  theirSide: 'Tu última piedra cayó del otro lado.',
  nothingFacing: 'Tu última piedra cayó en un hoyo vacío sin nada enfrente, y ahí se queda.',
  capturesOff: 'Tu última piedra cayó en un hoyo vacío. Con estas reglas no hay capturas.',
  tookTheirs: 'Tu última piedra se queda, y te llevas {count} de enfrente a tu almacén.',
};

export const pointedThem = {
  sowed: { one: '{name} sembró {count} piedra.', other: '{name} sembró {count} piedras.' },
};
