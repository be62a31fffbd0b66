export const asks = {
  count: '¿Cuántas piedras hay en tu fila?',
  groups: '¿Cuántas piedras hay en el tablero?',
  share: 'Reparte {total} piedras por igual entre los hoyos. ¿Cuántas van en cada uno?',
  landing: 'Siembra {pit}. ¿Dónde cae la última piedra?',
  lap: '{pit} tiene {count} piedras. ¿Dónde cae la última?',
  needs: '¿Cuántas piedras necesita {pit} para un turno extra?',
  extra: '¿Qué hoyo te da un turno extra?',
  again: 'Siembra {pit}. ¿Juegas otra vez? ¿Por qué?',
  pattern: 'Todos tus hoyos dan turno extra. ¿Cuál es el patrón y por qué?',
  capture: 'Siembra {pit}. ¿Cuántas piedras tendrá tu almacén?',
  isCapture: 'Siembra {pit}. ¿Es una captura? ¿Por qué?',
  sweep: 'Siembra {pit} y la partida termina. ¿Cuántas tiene tu rival?',
  toWin: 'Con {count} piedras ganas. ¿Cuántas te faltan?',
  total: 'Hay {total} piedras. Sin contar, ¿cuántas hay en los hoyos?',
  enough: '¿Con cuántas piedras ganas seguro esta partida? ¿Por qué?',
  more: '¿Cuántas partidas más ganó “{one}” que “{other}”?',
  games: '¿Cuántas partidas se jugaron en total?',
  draw: '¿Gana más veces quien empieza? Grafica nuestras partidas.',
  map: 'El Kalah tiene primos. ¿Dónde se juegan?',
  owareLanding: 'En el oware, siembra {pit}. ¿Dónde cae la última?',
  owareLap: 'En el oware, {pit} tiene {count} piedras. ¿Dónde cae la última?',
  owareCapture: 'En el oware, siembra {pit}. ¿Cuántas capturas?',
  byPattern: '¿Cuántas piedras necesita {pit} para un turno extra? Explícalo con el patrón.',
};

export const givens = {
  lap: 'Una vuelta son {count}.',
  store: 'Tu almacén es el lugar {place}.',
};

export const answers = {
  stones: { one: '{count} piedra', other: '{count} piedras' },
  games: { one: '{count} partida', other: '{count} partidas' },
  each: '{count} en cada hoyo',
  again: 'Sí: termina en tu almacén',
  notAgain: 'No: termina en {place}',
  pattern: 'El número del hoyo y sus piedras suman {place}, porque el almacén es el lugar {place}',
  capture: 'Sí: {pit} es tuyo, está vacío y tiene piedras enfrente',
  occupied: 'No: {pit} no está vacío',
  'their-side': 'No: {pit} no es tuyo',
  'nothing-facing': 'No: no hay nada frente a {pit}',
  total: '{count}, porque ninguna piedra sale del tablero',
  enough: '{count}, porque a tu rival le quedan {rest} como mucho',
  draw: 'Cada barra coincide con el conteo de la clase, y la razón compara dos barras',
};

export const replies = {
  howCounted: '¿Dónde dijiste “uno”? ¿Puedes escribirlo con un signo más?',
  firstStone: 'Levanta todas las piedras. ¿Adónde va la primera?',
  clockwise: 'Un hoyo en el otro sentido',
  whichWay: '¿Dónde está tu almacén? ¿Qué sentido te acerca a él?',
  oneByOne: '{answer}, contando de una en una',
  lapMore: '¿Dónde terminarían {count} piedras? ¿Qué te dice el residuo?',
  bothStores: '¿Qué almacén contaste? ¿Cuántos lugares tiene una vuelta?',
  emptiedPit: '¿Recibió una piedra tu almacén? ¿Y el hoyo que vaciaste?',
  nextPit: '¿Y {pit}? ¿Cómo lo sabes sin contar?',
  storeToo: 'Pruébalo. ¿El almacén también necesita una piedra?',
  goesDown: 'Baja de uno en uno',
  whyDown: '¿Por qué el hoyo siguiente necesita una menos?',
  makes: 'Suman {place}',
  whyMakes: '¿Por qué {place}? ¿Y si la fila tuviera diez hoyos?',
  orMore: 'Hacen falta esas o más',
  oneMore: 'Agrega una piedra. ¿Dónde cae ahora la última?',
  otherOrder: '¿Qué dos números sumaste primero? ¿Serviría otro orden?',
  lastStoneToo: '¿Qué pasa con la piedra que hizo la captura?',
  alreadyStored: '¿Qué había ya en el almacén?',
  whoWins: '¿Quién gana y por cuántas?',
  leftovers: '¿Adónde van las piedras de su fila?',
  dealt: '{count}, repartiendo de una en una',
  oneRound: '¿Cuántas piedras usa una ronda? ¿Puedes escribirlo con × o ÷?',
  howManyPits: '¿Cuántos hoyos tiene todo el tablero?',
  uneven: 'No da exacto',
  storesEmpty: '¿Contaste los almacenes? ¿Empiezan con piedras?',
  alwaysTotal: '¿Por qué los dos puntajes siempre suman {total}?',
  half: 'Si tienes {count}, ¿cuántas puede tener tu rival?',
  depends: 'Depende de sus jugadas',
  mostLeft: 'Tienes {count}. ¿Cuántas puede juntar tu rival como mucho?',
  firstWins: 'La barra más alta gana siempre',
  everyTime: '¿Siempre? ¿Cuántas partidas más ganó?',
  luck: 'Es pura suerte',
  moreGames: '¿Lo sabríamos con más partidas? Compara con la gráfica de la computadora.',
  betterPlayer: 'Gana quien juega mejor',
  fairTest: '¿Por qué nos turnamos para empezar?',
  shorterLap: '¿Por qué aquí una vuelta son {count}, y en el Kalah más?',
  kalahLap: 'Esa es la vuelta del Kalah. ¿Qué lugares salta el oware?',
  skipEmptied: '¿Recibe piedra el hoyo que vaciaste?',
  goBack: 'Mira el hoyo anterior. ¿Cuántas tiene?',
  sownToo: '¿Contaste las piedras que sembraste?',
};

export const shown = {
  sow: 'Vacía un hoyo. Deja una a una hacia la derecha, salvo en su almacén.',
  'extra-turn': '¿La última cae en tu almacén? Juega otra vez.',
  capture: 'Si terminas en un hoyo tuyo vacío, guarda esa piedra y las de enfrente.',
  end: 'Con una fila vacía, cada quien guarda la suya. Gana el almacén más lleno.',
  'oware-sow': 'Esto es oware. Salta los dos almacenes y el hoyo que vaciaste.',
  'oware-capture': 'Si formas 2 o 3 en su fila, tómalas. Sigue hacia atrás mientras haya 2 o 3.',
};

export const gameRules = {
  sow: 'Por turnos, siembra un hoyo tuyo.',
  point: 'Antes, señala dónde terminará.',
  again: '¿Terminas en tu almacén? Repite.',
  capture: 'Suma cada captura en voz alta.',
  race: 'Gana quien guarde {count} piedras primero.',
  sweep: '¿Fila vacía o sin tiempo? Cada quien guarda su fila.',
  check: 'Comprueba que los puntajes suman {total}.',
  report: 'Anota quién ganó: primero, segundo o empate.',
  noStores: 'Es oware: nunca siembres en un almacén.',
  twosAndThrees: '¿Formas 2 o 3 en su fila? Tómalas.',
  feed: '¿Su fila está vacía? Siembra en ella.',
  fill: 'Pon {stones} piedras en cada hoyo.',
  takeTurns: 'Túrnense para empezar.',
  fuller: 'Gana el almacén más lleno.',
};

export const stations = {
  tablets: 'Tabletas',
  boards: 'Tableros',
  paper: 'Papel',
  inPairs: 'Escanea el código. Túrnense para tocar.',
  alone: 'Haz la prueba de reglas a solas. ¿No hay tableta? Usa papel.',
  sheet: 'Haz tu hoja. Comprueba con un dibujo o un tablero.',
  check: 'Haz la prueba de reglas a solas. Puedes dejar algo en blanco.',
};

export const steps = {
  opener: 'Inicio',
  sow: 'La siembra',
  'extra-turn': 'Turno extra',
  capture: 'La captura',
  end: 'El final',
  problem: 'Problema',
  assignment: 'Tarea',
  check: 'Prueba de reglas',
  game: 'Juego',
  stations: 'Estaciones',
  sheet: 'Hoja',
  exit: 'Pregunta de salida',
  'oware-sow': 'La siembra en el oware',
  'oware-capture': 'La captura en el oware',
};

export const notes = {
  setUp: 'Las parejas llenan su tablero igual. Cada quien tiene la fila cercana y el almacén de su derecha.',
  opener: 'Cada pareja acuerda una respuesta. Escucha dos y muéstrala.',
  problem: 'Escriben una ecuación, un dibujo o una razón, y luego comparan.',
  tally:
    'Anota las partidas de cada pareja: solo una, en K a 2.º. Dibujan la gráfica en su hoja. Luego muestra la de la computadora.',
  assignment: 'Abre el código en cada tableta: {title}.',
  homework: 'Para después o para casa: {title}.',
  game: 'Lean las reglas. Juegan en parejas; si hay estaciones, solo una muestra un turno.',
  stations: 'Rotan tres grupos. Para cada ronda cuando quede un minuto, para contar, escanear tarjetas y cambiar.',
  sheet: 'Terminan la hoja.',
  check: 'Reparte la forma B. Después, marca los resultados en tu clase.',
  exit: 'Recoge los boletos antes de mostrarla.',
  map: 'Ubiquen cada lugar. Pregunta quién ha jugado algo así en casa. Nadie sabe dónde empezaron; el Kalah se creó en 1940.',
  rotate: 'Rotan tres grupos. Para cada ronda cuando quede un minuto, para contar y cambiar.',
  sow: 'Muéstralo y que lo copien. Se empieza en el lugar siguiente, en sentido antihorario. Tu almacén sí recibe piedra.',
  'extra-turn': 'Muéstralo y que lo copien. No basta con pasar por el almacén.',
  capture: 'Muéstralo y que lo copien. Debe haber piedras enfrente. Luego termina el turno.',
  end: 'Muéstralo. Cualquier fila vacía termina la partida, y las sobrantes van al dueño de su fila.',
  'oware-sow': 'Muéstralo y que lo copien. No hay turnos extra.',
  'oware-capture':
    'Muéstralo. Se para en cualquier otro número o al final de su fila. Capturar todas sus piedras no se lleva ninguna.',
};

export const materials = {
  boards: 'Por pareja: 48 semillas y un tablero de papel, o un cartón de huevos con dos tazones.',
  sheets: 'Por estudiante: la hoja y un boleto de salida.',
  ticket: 'Por estudiante: papel y un boleto de salida.',
  checks: 'La prueba de reglas B para cada estudiante.',
  someChecks: 'La prueba de reglas B en papel, para quienes queden sin tableta.',
  tablets: 'Unas seis tabletas y las tres tarjetas de estación.',
};

export const misconceptions = {
  samePit: 'La primera piedra vuelve al hoyo vaciado. Pide que digan “uno” en el hoyo siguiente.',
  clockwise: 'Siembran al revés o en los dos almacenes. Se va hacia el almacén propio: “el mío sí, el tuyo no”.',
  passing: 'Pasar por el almacén da turno extra. Solo cuenta la última piedra.',
  sowingOn: 'Al caer sobre piedras se sigue sembrando. Así es en algunos juegos de teléfono. Aquí el turno termina.',
  anyEmpty: 'Cualquier hoyo vacío captura. Debe ser tuyo y tener piedras enfrente.',
};

export const standards = {
  'K.CC.B.5': 'Contar para responder “¿cuántas?”: las piedras de una fila.',
  '1.OA.C.5': 'Relacionar el conteo con la suma: el número del hoyo más sus piedras.',
  '1.OA.D.8': 'Hallar el número que falta en una ecuación: las piedras que necesita un hoyo.',
  '2.OA.A.1': 'Resolver problemas de uno y dos pasos hasta 100: sumar a un almacén.',
  '2.MD.D.10': 'Dibujar una gráfica de barras con escala de uno y comparar sus barras.',
  '3.OA.A.1': 'Interpretar un producto como grupos iguales: hoyos con piedras.',
  '3.OA.A.2': 'Interpretar un cociente como reparto: piedras entre hoyos.',
  '3.OA.D.8': 'Resolver problemas de dos pasos: el total, su mitad y uno más.',
  '3.OA.D.9': 'Hallar un patrón aritmético y explicarlo: hoyo más piedras.',
  '3.MD.B.3': 'Dibujar una gráfica de barras con escala y responder “¿cuántas más?”.',
  '4.OA.A.3': 'Interpretar un residuo: las piedras que quedan tras las vueltas enteras.',
};

export const youngAims = {
  'period-1': 'Sembrar un hoyo y contar hacia delante para hallar dónde cae la última piedra.',
  'period-2': 'Hallar cuántas piedras le faltan a un hoyo para llegar al almacén.',
  'period-3': 'Hacer una captura y sumarla al almacén en dos pasos.',
  'period-4': 'Terminar una partida y sumar las sobrantes para hallar el puntaje.',
  'period-5': 'Graficar quién gana las partidas de la clase y comparar las barras.',
  '20-minutes': 'Sembrar y hallar las piedras que dan turno extra. No incluye capturas.',
  '45-minutes': 'Aprender todas las reglas y sumar una captura.',
  'period-6': 'Ubicar los juegos de mancala en un mapa y sumar una cadena de capturas en el oware.',
};

export const olderAims = {
  'period-1': 'Ver el tablero como grupos iguales, repartir otros totales y sembrar un hoyo.',
  'period-2': 'Hallar el patrón de los hoyos que dan turno extra y explicarlo.',
  'period-3': 'Hacer una captura y usar residuos para predecir una jugada larga.',
  'period-4': 'Explicar por qué gana más de la mitad y por qué los puntajes siempre suman lo mismo.',
  'period-5': 'Probar si gana quien empieza, con una gráfica de barras con escala.',
  '20-minutes': 'Sembrar y explicar qué hoyos dan turno extra. No incluye capturas.',
  '45-minutes': 'Aprender todas las reglas y explicar cuántas piedras bastan.',
  'period-6': 'Ubicar los juegos de mancala en un mapa y comparar la vuelta del oware con la del Kalah.',
};

export const easier = {
  'period-1': 'Muevan piedras de verdad o dibújenlas, y cuenten en voz alta.',
  'period-2': 'Pon bajo cada hoyo una tarjeta con las piedras que necesita.',
  'period-3': 'Armen cada tablero, siembren y cuenten el resultado.',
  'period-4': 'Formen los dos almacenes en filas de diez y comparen.',
  'period-5': 'Apilen un cubo por partida antes de dibujar.',
  '20-minutes': 'Usen 3 semillas por hoyo y cuenten en voz alta.',
  '45-minutes': 'Usen 3 semillas por hoyo y dejen las capturas para la segunda partida.',
  'period-6': 'Tapen los dos almacenes al sembrar y tomen solo el último hoyo.',
};

export const harder = {
  'period-1': 'Predigan sin tocar y luego prueben [una vuelta entera].',
  'period-2': 'Busquen [tres turnos extra seguidos]. ¿Por qué importa el orden?',
  'period-3': 'Encuentren [la amenaza del rival] y evítenla.',
  'period-4': 'Aprendan a [guardar piedras para el barrido].',
  'period-5': 'Hagan [un torneo] y grafiquen también sus partidas.',
  '20-minutes': 'Busquen [tres turnos extra seguidos]. ¿Por qué importa el orden?',
  '45-minutes': 'Lean [la lección de estrategia].',
  'period-6': 'Jueguen [una partida entera de oware].',
};

export const summaries = {
  'period-1': 'Contar hacia delante, o grupos iguales.',
  'period-2': 'Números que faltan, o un patrón.',
  'period-3': 'Sumas de dos pasos, o residuos.',
  'period-4': 'Sumar el puntaje, o por qué basta la mitad más una.',
  'period-5': 'Un experimento de la clase y su gráfica de barras.',
  '20-minutes': 'Siembra y turnos extra, con una carrera.',
  '45-minutes': 'Todas las reglas y una partida entera.',
  'period-6': 'Opcional: un mapamundi y el oware.',
};
