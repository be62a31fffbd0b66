export const win = {
  pageTitle: 'Cómo ganar al mancala: la mejor apertura y cuatro ideas',
  description:
    'Con juego perfecto, quien empieza gana al mancala (Kalah). Aprende en un tablero la mejor apertura y cuatro ideas ganadoras, y úsalas contra nuestro rival más fuerte.',
  title: 'Cómo ganar al mancala',
  answer:
    'Empieza tú, y abre con A3 y luego A6: tu tercer hoyo desde la izquierda, y luego el que está junto a tu almacén. Desde ahí la victoria está demostrada, haga lo que haga tu rival. Nadie puede aprenderse todas las variantes, así que aprende estas ideas.',

  turn: 'Turno {number} de {total}',
  best: '¡Esa es!',
  notBest: 'No es la mejor.',
  wins: 'Con juego perfecto, así ganas por {count}.',
  ties: 'Con juego perfecto, así solo empatas.',
  loses: 'Con juego perfecto, así pierdes por {count}.',
  bestWins: 'Otro hoyo gana por {count}.',
  allMoves: 'Ver todas las jugadas',

  challenge: 'Empiezas tú, así que puedes ganar. Elefante no te lo pondrá fácil.',
  letsGo: 'Esa jugada deja escapar la victoria. Elefante ya puede frenarte.',
  offPath: 'Esa jugada sale del camino demostrado. Quizá gane, pero no podemos saberlo.',
  gone: 'Elefante ya puede frenarte. La victoria se perdió fuera del camino demostrado.',
  takeBack: 'Deshacerla',
  goBack: 'Volver al camino',
  playOn: 'Seguir',
};

export const winSections = {
  opening: 'Abre con A3 y luego A6',
  chain: 'Encadena turnos extra',
  guard: 'Protege tus montones',
  behind: 'Captura por detrás',
  hoard: 'Deja tus piedras en casa',
  game: 'Sigue una partida entera',
  second: 'Si no empiezas tú',
  avalanche: 'Si juegas a Avalancha',
  elephant: 'Gana a Elefante',
};

export const winClues = {
  open: 'Juega la mejor apertura. Son dos jugadas.',
  capture: 'Zorro dejó un montón frente a tu hoyo vacío. ¿Puedes llegar?',
  chain: 'Busca dos turnos extra seguidos. Luego juega sin darle nada a Zorro.',
  keep: 'A Zorro se le acaban las piedras. Mueve una sola, y que no salga de tu fila.',
  wait: 'Tus montones son tuyos si nunca los siembras. Espera otra vez, con una piedra.',
  finish: 'A Zorro le queda una piedra. Captúrala para terminar la partida.',
};
