export const ruleCard = {
  title: 'Cómo se juega al mancala',
  intro: 'Dos jugadores, {total} piedras. Junta más piedras en tu almacén.',
  differs: 'No es estándar',

  setup: 'Preparación',
  sow: 'Siembra',
  'extra-turn': 'Turno extra',
  capture: 'Captura',
  end: 'Final',
  win: 'Quién gana',

  fill: { one: 'Pon {count} piedra en cada hoyo.', other: 'Pon {count} piedras en cada hoyo.' },
  storeOnRight: 'La fila cercana y el almacén de tu derecha son tuyos. Acuerden quién empieza.',
  storeOnLeft: 'La fila cercana y el almacén de tu izquierda son tuyos. Acuerden quién empieza.',
  'pie=false': '',
  'pie=true': 'Tras el primer turno completo, quien va segundo puede cambiar de lado en vez de jugar.',
  sowRight:
    'Por turnos, vacía un hoyo tuyo y deja sus piedras una a una, hacia la derecha, dando la vuelta. Siembra en tu almacén, pero salta el otro.',
  sowLeft:
    'Por turnos, vacía un hoyo tuyo y deja sus piedras una a una, hacia la izquierda, dando la vuelta. Siembra en tu almacén, pero salta el otro.',
  'sowing=single': '',
  'sowing=relay': 'Si la última cae en cualquier hoyo con piedras, tómalas todas y sigue.',
  'extra=store': 'Si tu última piedra cae en tu almacén, juegas otra vez.',
  'extra=none': 'No hay turnos extra, aunque tu última piedra caiga en tu almacén.',
  'capture=facing':
    'Si tu última piedra cae en un hoyo tuyo vacío con piedras enfrente, guárdala junto con ellas. Termina tu turno.',
  'capture=empty':
    'Si tu última piedra cae en un hoyo tuyo vacío, guárdala junto con las de enfrente, o sola si no hay. Termina tu turno.',
  'capture=either-side':
    'Si tu última piedra cae en un hoyo vacío de cualquier fila con piedras enfrente, guárdala junto con ellas. Termina tu turno.',
  'capture=none': 'No hay capturas. Si tu última piedra cae en un hoyo vacío, se queda ahí y termina tu turno.',
  'end=either-row': 'La partida termina al vaciarse una fila.',
  'end=no-move': 'La partida termina si a quien le toca no tiene piedras.',
  'leftovers=owner': 'Cada quien guarda las piedras que quedan en su fila.',
  'leftovers=emptier': 'Quien se quedó sin piedras guarda las de la otra fila.',
  'leftovers=uncounted': 'Las piedras que quedan en los hoyos no cuentan.',
  enough: 'Gana el almacén más lleno: {count} siempre bastan. Con almacenes iguales, hay empate.',
  'capture=only-theirs':
    'Si tu última piedra cae en un hoyo tuyo vacío con piedras enfrente, guarda solo esas. Termina tu turno.',
};

export const pictureTags = {
  sowOn: 'Tómalas y sigue',
  turnOver: 'Fin del turno',
  noCapture: 'Sin captura',
  toThem: '{count} a su almacén',
  toYou: '{count} a tu almacén',
  uncounted: '{count} sin contar',
  won: 'Ganas {yours} a {theirs}',
  playOn: 'Tu rival sigue',
  'pie=false': 'Juega tu rival',
  'pie=true': 'Puede quedarse este lado',
};

export const finderPage = {
  title: '¿Con qué reglas jugamos?',
  description: 'Elige los dibujos que se parecen a tu mesa para saber tus reglas de mancala, y lee o imprime su guía.',
  invitation:
    'Elige los dibujos que se parecen a tu mesa. Tendrás la guía de tus propias reglas y una ficha para imprimir o compartir.',
  start: 'Descubrir nuestras reglas',
};

export const finder = {
  step: 'Pregunta {number} de {total}',
  usual: 'Estándar. Elige esta si tienes dudas.',
  back: 'Atrás',
  skip: 'Saltar a las reglas',
  backToBoard: 'Volver a tu tablero',
  byName: '¿Sabes cómo se llaman?',
  otherNumber: 'Otra cantidad',
  none: 'Ninguna de estas',
  otherGames: '¿Mi juego es Kalah?',

  stones: '¿Con cuántas piedras empieza cada hoyo?',
  mirror: '¿Cuál es tu almacén?',
  'mirror=false': 'El de mi derecha',
  'mirror=true': 'El de mi izquierda',
  sowing: 'Tu última piedra cae sobre otras. ¿Y ahora?',
  'sowing=single': 'Termina mi turno.',
  'sowing=relay': 'Las tomo todas y sigo sembrando.',
  extra: 'Tu última piedra cae en tu almacén. ¿Y ahora?',
  'extra=store': 'Juego otra vez.',
  'extra=none': 'Termina mi turno.',
  capture: 'Tu última piedra cae en un hoyo vacío. ¿Cuándo captura?',
  'capture=facing': 'En mi fila, si hay piedras enfrente.',
  'capture=empty': 'En mi fila, aunque no haya nada enfrente.',
  'capture=none': 'Nunca.',
  'capture=either-side': 'En cualquier fila, si hay piedras enfrente.',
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

  play: 'Jugar con estas reglas',
  badLink: '{cause} Corrige el enlace, o responde las preguntas para hacer otro.',
  'capture=only-theirs': 'En mi fila, si hay piedras enfrente, pero mi piedra se queda.',
};

export const otherGames = {
  stones:
    'Con hoyos desiguales es un inicio al azar, que Nueva partida puede repartir. Con siete hoyos por lado puede ser congkak o sungka; con nueve, togyzkumalak; con cuatro filas, bao u omweso.',
  mirror:
    'Si nadie siembra en un almacén, puede ser oware. Sembrar hacia la izquierda con tu almacén a la derecha es una regla casera que este sitio no juega.',
  sowing:
    'Si se captura al formar un 2 o un 3 del otro lado, puede ser oware. Si se captura al formar un número par, puede ser mangala o togyzkumalak.',
  extra: 'Si nunca siembras en tu almacén, puede ser oware.',
  capture:
    'En el oware se captura al formar un 2 o un 3 del otro lado. En el mangala y el togyzkumalak, al formar un número par.',
  end: 'Parar cuando un almacén pasa de la mitad da el mismo ganador: elige la primera respuesta. Si hay que dar piedras a la fila vacía, puede ser oware.',
  leftovers:
    'Si gana sin más quien vacía su fila, es una regla casera que este sitio no juega. Si se rellenan los hoyos para otra ronda, puede ser congkak o sungka.',
  pie: 'Si los dos juegan el primer turno a la vez, puede ser congkak o sungka.',
};

export const saveRules = {
  save: 'Usar siempre estas reglas',
  saved: 'La página de reglas, el tablero de análisis y las partidas nuevas empiezan con estas reglas.',
  notSaved: 'No se pudieron guardar estas reglas. Imprime la ficha o copia su enlace.',
};
