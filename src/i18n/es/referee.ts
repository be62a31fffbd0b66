export const refereePage = {
  title: 'Árbitro',
  description: 'Copia cualquier tablero de mancala Kalah, haz la jugada y mira qué dice cada conjunto de reglas.',
  intro: 'Copia tu tablero y toca un hoyo.',
};

export const referee = {
  copy: 'Copia tu tablero',
  counts: 'Piedras en cada hoyo y almacén',
  store: 'Almacén {side}',
  shortStore: 'Alm. {side}',
  pad: 'Teclado numérico',
  padHelp: '{place}: ¿cuántas? Para 12, toca +10 y luego 2.',
  nextHollow: 'Siguiente hoyo o almacén',
  whoMoves: '¿A quién le toca?',
  done: 'Listo',
  total: { one: '{count} piedra en total.', other: '{count} piedras en total.' },
  unusualTotal: {
    one: '{count} piedra en total. Es raro: con {stones} por hoyo son {usual}. Igual puedes jugar.',
    other: '{count} piedras en total. Es raro: con {stones} por hoyo son {usual}. Igual puedes jugar.',
  },
  otherTotal: '{count} piedras en total, y no las {usual} de siempre. Eso encaja con una partida de {stones} por hoyo.',

  paste: 'Pega una posición o un enlace',
  pasteHelp:
    'Escribe de A1 a A6 y el almacén de A, lo mismo para B, y luego a quién le toca: {example}. Pueden seguir jugadas como A3.',
  read: 'Mostrar este tablero',
  badCount: '{place}: {cause}',
  badText: '{cause} El tablero no cambió.',
  badMove: '{cause} El tablero muestra la partida justo antes.',
  badLink: '{cause} Todavía no hay tablero que mostrar. Puedes corregir el texto en el cuadro.',

  restart: 'Nueva partida',
  movesSoFar: 'Jugadas: {moves}',

  allAgree: 'Todos los conjuntos de reglas de aquí dan el mismo resultado para {pit}.',
  disagree: { one: 'Otra regla da otro resultado: {settings}', other: 'Otras reglas dan otro resultado: {settings}' },
  otherResults: '{pit} con otras reglas',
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
  findRules: '¿Tienes dudas? Descubre con qué reglas juegas.',
  share: 'Llévatelo',
  playComputer: 'Jugarlo contra la computadora',
  shareWithClass: 'Compartir con una clase',
};

export const finderPage = {
  title: '¿Con qué reglas jugamos?',
  description:
    'Responde seis preguntas con dibujos para saber tus reglas de mancala, e imprime una ficha de una página.',
  invitation:
    'Responde seis preguntas con dibujos. Sabrás el nombre de tus reglas y tendrás una ficha para imprimir o compartir.',
  start: 'Descubrir nuestras reglas',
};

export const finder = {
  step: 'Pregunta {number} de {total}',
  usual: 'Estándar. Elige esta si tienes dudas.',
  back: 'Atrás',
  skip: 'Saltar a la ficha',

  stones: '¿Con cuántas piedras empieza cada hoyo?',
  'stones=3': '3 piedras',
  'stones=4': '4 piedras',
  'stones=5': '5 piedras',
  'stones=6': '6 piedras',
  sowing: 'Tu última piedra cae sobre otras, en {pit}. ¿Y ahora?',
  'sowing=single': 'Termina mi turno.',
  'sowing=relay': 'Las tomo todas y sigo sembrando.',
  capture: 'Tu última piedra cae en {pit}, que está vacío. El hoyo de enfrente también. ¿Y ahora?',
  'capture=facing': 'Se queda. Capturar exige piedras enfrente.',
  'capture=empty': 'Va a mi almacén.',
  'capture=none': 'Se queda. Nunca capturamos.',
  end: 'Tu fila está vacía y le toca a tu rival. ¿Terminó la partida?',
  'end=either-row': 'Sí. Termina al vaciarse una fila.',
  'end=no-move': 'No. Termina si a quien le toca no tiene piedras.',
  leftovers: 'La partida terminó y tu fila está vacía. ¿Para quién son las piedras de la otra fila?',
  'leftovers=owner': 'Para mi rival. Es su fila.',
  'leftovers=emptier': 'Para mí. Yo vacié mi fila.',
  'leftovers=uncounted': 'Para nadie. No cuentan.',
  pie: 'Jugaste el primer turno. ¿Puede tu rival cambiar de lado contigo?',
  'pie=false': 'No. Solo juega su turno.',
  'pie=true': 'Sí, una vez, en lugar de jugar.',

  print: 'Imprimir la ficha',
  makeDefault: 'Usar siempre estas reglas',
  isDefault: 'El árbitro y las partidas nuevas empiezan con estas reglas.',
  notDefault: 'Si las eliges, el árbitro y las partidas nuevas empezarán con ellas.',
  change: 'Cambiar las respuestas',
  play: 'Jugar con estas reglas',
  badLink: '{cause} Corrige el enlace, o responde las preguntas para hacer otra ficha.',
  notSaved: 'No se pudieron guardar estas reglas. Imprime la ficha o copia su enlace.',
};

export const ruleCard = {
  game: 'Mancala Kalah para dos jugadores',
  differs: 'No es estándar',
  setUp: 'Preparación',
  stones:
    'Pon {count} piedras en cada uno de los 12 hoyos: {total} en total. Los almacenes empiezan vacíos. Son tuyos la fila más cercana y el almacén de tu derecha. Acuerden quién empieza.',
  sow: 'Siembra',
  extraTurn: 'Turno extra',
  goAgain: 'Si tu última piedra cae en tu almacén, juegas otra vez. No hay límite.',
  'sowing=single': 'Si tu última piedra cae en un hoyo con piedras, termina tu turno.',
  'sowing=relay':
    'Si tu última piedra cae en cualquier hoyo con piedras, tómalas todas y sigue sembrando. Detente al caer en un hoyo vacío o en tu almacén.',
  'capture=facing':
    'Termina tu turno. Si el hoyo es tuyo y tiene piedras enfrente, capturas: tu última piedra y las de enfrente van a tu almacén. Si no hay nada enfrente, la piedra se queda.',
  'capture=empty':
    'Termina tu turno. Si el hoyo es tuyo, capturas: tu última piedra y las de enfrente van a tu almacén. La tuya va aunque no haya nada enfrente.',
  'capture=none': 'Termina tu turno y la piedra se queda. No hay capturas.',
  end: 'El final',
  'end=either-row': 'La partida termina en cuanto una fila queda vacía, aunque toque un turno extra.',
  'end=no-move':
    'La partida termina si a quien le toca no tiene piedras, incluso en un turno extra. Mientras tanto, una fila vacía puede volver a llenarse.',
  leftovers: 'Sobrantes',
  'leftovers=owner': 'Cada quien barre a su almacén las piedras que quedan en su fila.',
  'leftovers=emptier': 'Quien tiene la fila vacía barre a su almacén las piedras que quedan en la otra.',
  'leftovers=uncounted': 'Las piedras que quedan en los hoyos se quedan ahí. No cuentan.',
  winner: 'Quién gana',
  win: 'Gana el almacén más lleno, así que {count} piedras siempre bastan. Con almacenes iguales, hay empate.',
  howToSow:
    'Toma todas las piedras de uno de tus hoyos. Deja una en cada casilla siguiente, al contrario de las agujas del reloj. Deja una en tu almacén, pero salta el otro.',
  sowing: 'Al caer sobre piedras',
  capture: 'Al caer en un hoyo vacío',
  'pie=true':
    'Tras el primer turno completo, quien va segundo puede cambiar de lado en vez de jugar. Las piedras no se mueven, y le toca a quien abrió, desde el otro lado.',
  pie: 'El cambio de lado',
  'pie=false': '',
};
