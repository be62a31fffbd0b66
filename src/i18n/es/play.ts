export const play = {
  title: 'Jugar',
  description:
    'Juega una partida entera de mancala Kalah contra la computadora u otra persona, con entrenador y repaso.',
  matchUp: '{rules} · {opponent}',
  badLink: 'No se pudo leer este enlace, así que el tablero de abajo no es su partida. {cause}',

  easy: 'Computadora: nivel fácil',
  medium: 'Computadora: nivel medio',
  hard: 'Computadora: nivel difícil',
  friend: 'Dos jugadores',
  computer: 'La computadora',
  computerPit: 'hoyo de la computadora',
  computerStore: 'Almacén de la computadora',

  youStart: 'Juegas como {side}, en la fila de abajo, y te toca.',
  starts: '{name} juega como {side} y empieza.',
  pick: 'Toca un hoyo de {first} a {last}.',
  watch: 'Mira las piedras, o toca el tablero para ir al final.',
  paused: 'La repetición está en pausa. Toca el tablero para ir al final.',
  thinking: 'La computadora está pensando…',
  wait: 'Le toca a la computadora, así que no sembraste nada.',
  failed: 'La computadora no pudo encontrar su jugada. Tu partida está a salvo.',
  retry: 'Intentar de nuevo',
  earlier: 'Antes:',
  undo: 'Deshacer',
  redo: 'Rehacer',
  undone: 'Se deshizo la jugada.',
  lookingBack: 'Este es el tablero tras la jugada {number} de {total}.',
  playOn: 'Seguir desde aquí',
  seeReview: 'Ver el repaso',
  playAgain: 'Jugar otra vez',

  offer: '¿Cambias de lado?',
  offerTo: '{name}, ¿cambias de lado?',
  pieRule:
    'La regla del pastel te da una oportunidad de quedarte con la fila A y su almacén. Luego le toca a tu rival, como B.',
  swap: 'Cambiar de lado',
  stay: 'Seguir como B',
  youSwapped:
    'Cambiaste de lado, así que la fila A y su almacén son tuyos. Ninguna piedra se movió: solo giró el tablero.',
  computerSwapped:
    'La computadora usó la regla del pastel y cambió de lado, así que la fila A y su almacén son suyos. Ninguna piedra se movió: solo giró el tablero. Ahora juegas como B, y te toca.',
  friendSwapped:
    '{name} cambió de lado y ahora tiene la fila A y su almacén. Ninguna piedra se movió: solo giró el tablero. {other} juega ahora, como B.',

  newGame: 'Nueva partida',
  settings: 'Ajustes',
  opponent: 'Rival',
  nameOf: 'Nombre del jugador {number} (opcional)',
  whoStarts: '¿Quién empieza, como A?',
  coach: 'Entrenador: vistas previas, avisos y pistas',
  willBeKept: 'La partida que estás jugando quedará en “Partidas a medias”.',
  start: 'Empezar',
  cancel: 'Cancelar',

  moves: 'Jugadas',
  noMoves: 'Todavía no hay jugadas.',
  swapStep: 'Cambio de lado',
  captureStep: '{pit} captura {count}',
  extraTurnStep: '{pit} turno extra',
  copyLink: 'Copiar el enlace de esta partida',

  otherGames: 'Partidas a medias',
  otherGamesCount: { one: '{count} partida a medias', other: '{count} partidas a medias' },
  backToMyGame: 'Volver a mi partida',
  resume: 'Seguir esta partida',
  savedGame: { one: '{rules} · {opponent} · {count} jugada', other: '{rules} · {opponent} · {count} jugadas' },
};

export const coach = {
  tip: 'Toca un hoyo de {first} a {last}. Mantenlo presionado o señálalo para ver dónde cae su última piedra.',
  previewPit: 'Desde {pit}, la última piedra cae en {last}.',
  previewStore: 'Desde {pit}, la última piedra cae en tu almacén.',
  previewCapture: { one: 'Eso captura {count} piedra.', other: 'Eso captura {count} piedras.' },
  previewExtraTurn: 'Eso da un turno extra.',
  previewEnd: 'Eso termina la partida.',
  tapToSow: 'Tócalo para sembrar.',

  watchOut: '¡Cuidado!',
  threat: 'Desde {pit}, tu rival puede caer en {last} y capturar tu {facing}.',
  threatAfterExtraTurn:
    'Tu rival puede tener un turno extra desde {first}. Luego, desde {pit}, puede caer en {last} y capturar tu {facing}.',

  settled: 'El resultado ya está decidido.',
  settledForYou: 'Tienes {count} de las {total} piedras. Es más de la mitad, así que nadie puede alcanzarte.',
  settledFor: '{name} tiene {count} de las {total} piedras. Es más de la mitad, así que ya no puede perder.',

  hint: 'Pista',
  thinking: 'Buscando una buena jugada…',
  noHint: 'El entrenador no encontró una pista. Presiona Pista para intentarlo de nuevo.',
  tryPit: 'Prueba {pit}.',
  capture: {
    one: 'Su última piedra cae en {last}, que está vacío, y va a tu almacén.',
    other: 'Su última piedra cae en {last}, que está vacío y tiene enfrente {facing}. Eso captura {count} piedras.',
  },
  extraTurn: 'Su última piedra cae en tu almacén, así que tienes un turno extra.',
  rescue: 'Tu rival amenaza con capturar {pile}. Así mueves ese montón.',
  block: 'Tu rival amenaza con capturar {pile}. Así le arruinas el plan.',
  onlyMove: 'Es tu único hoyo con piedras.',
  goOut: 'Termina la partida justo cuando más te conviene.',
  staySafe: 'No le deja ninguna captura rápida a tu rival. Otro hoyo sí se la dejaría.',
  lookAhead: 'Piensa por adelantado: tras su mejor respuesta, este hoyo es el que mejor te deja.',
  provedWin: 'Con juego perfecto, ganas por {count}.',
  provedTie: 'Con juego perfecto, hay empate.',
  provedLoss: 'Con juego perfecto, aun así pierdes por {count}.',
  trySwap: 'Prueba cambiar de lado.',
  swapReason: 'Tras esa apertura, la fila A parece el mejor lado.',
};

export const review = {
  title: 'Repaso',
  working: 'Revisando cada jugada…',
  failed: 'No se pudo hacer el repaso. Tu partida está a salvo.',

  chartCaption: 'Cada barra es una jugada. Muestra quién ganaría desde ahí, y por cuántas piedras, con el mejor juego.',
  allExact: 'Todas las barras son exactas.',
  exactFrom: 'Desde la jugada {number}, todas las barras son exactas. Las barras huecas son estimaciones.',
  chart: 'Un gráfico de la ventaja tras cada jugada. La tabla de abajo tiene los mismos números.',
  youAhead: 'Ganas por {count}',
  ahead: '{name} gana por {count}',
  level: 'Empate',
  exact: 'Exacto',
  estimated: 'Estimado',
  asTable: 'Ver el gráfico como tabla',
  move: 'Jugada',
  balance: 'Quién ganaría',
  certainty: 'Certeza',
  start: 'Inicio',

  turningPoints: 'Momentos clave',
  noTurningPoints: 'El repaso no encontró ninguna jugada que regalara piedras claramente.',
  youSowed: 'Jugada {number}: sembraste {pit}',
  sowed: 'Jugada {number}: {name} sembró {pit}',
  mistake: 'Error',
  doubt: 'Para revisar',
  missedCapture: {
    one: 'Otro hoyo podía caer en {last} y capturar {count} piedra.',
    other: 'Otro hoyo podía caer en {last} y capturar {count} piedras.',
  },
  allowedCapture: {
    one: 'La respuesta cayó en {last}, enfrente de {facing}, y capturó {count} piedra.',
    other: 'La respuesta cayó en {last}, enfrente de {facing}, y capturó {count} piedras.',
  },
  extraTurn: 'Otro hoyo daba un turno extra.',
  endgame: 'Quedaban pocas piedras, así que era hora de contarlas hasta el final.',
  strategy: 'Aquí hay que pensar varios turnos por adelantado.',
  estimatedCost: {
    one: 'La computadora estima que la jugada costó {count} piedra al final.',
    other: 'La computadora estima que la jugada costó unas {count} piedras al final.',
  },
  provedCost: {
    one: 'Con juego perfecto, la jugada cuesta {count} piedra.',
    other: 'Con juego perfecto, la jugada cuesta {count} piedras.',
  },
  winToLoss: 'Con juego perfecto, la jugada convierte una victoria en derrota.',
  winToTie: 'Con juego perfecto, la jugada convierte una victoria en empate.',
  tieToLoss: 'Con juego perfecto, la jugada convierte un empate en derrota.',

  retry: 'Repetir esta jugada',
  close: 'Cerrar el ejercicio',
  findCapture: 'Encuentra la captura.',
  findDefense: 'No le dejes ninguna captura.',
  findBest: 'Encuentra la mejor jugada.',
  findFavorite: 'Encuentra la jugada que prefiere la computadora.',
};

export const reviewLessons = {
  'extra-turn': 'Lección: turnos extra',
  capture: 'Lección: capturas',
  endgame: 'Lección: el final de la partida',
  strategy: 'Lección: estrategia',
};
