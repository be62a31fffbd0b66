export const questionsPage = {
  title: 'Dudas de las reglas',
  description:
    'Respuestas rápidas a las dudas del mancala: capturas en vacío, sobrantes, turnos extra y más, cada una en un tablero.',
  intro: 'Respuestas con las reglas estándar.',
  otherwise: '¿Quién dice otra cosa?',
  agreed: 'Todos los conjuntos de reglas de este sitio coinciden.',
  houseRule: 'Una regla casera.',
  inPresets: 'Es parte de las reglas {presets}.',
  notHere: '¿No está? Copia todo tu tablero.',
  usually: 'Las reglas estándar son distintas. {verdict}',
  underStandard: 'Con las reglas estándar:',
  standardRule: 'La regla estándar.',
};

export const dispute = {
  where: '¿Dónde cayó la última piedra?',
  facing: '¿Hay piedras en el hoyo de enfrente?',
  whoIsNext: '¿A quién le toca ahora?',
  again: 'Empezar de nuevo',
};

export const landings = {
  store: 'En mi almacén',
  mine: 'En un hoyo mío vacío',
  stones: 'En un hoyo con piedras',
  theirs: 'En un hoyo vacío del rival',
  out: 'Una fila se quedó sin piedras',
  'mine-facing-stones': 'Frente a mi hoyo vacío hay piedras',
  'mine-facing-nothing': 'Frente a mi hoyo vacío no hay nada',
  'theirs-facing-stones': 'Frente a su hoyo vacío hay piedras',
  'theirs-facing-nothing': 'Frente a su hoyo vacío no hay nada',
  'out-other-next': 'Le toca a quien tiene piedras',
  'out-self-next': 'Le toca a quien no tiene piedras',
};

export const disputeRulings = {
  again: 'Juegas otra vez, salvo que la partida haya terminado.',
  store: 'Termina tu turno: con estas reglas no hay turno extra.',
  capture: 'Capturas: las piedras de enfrente y la tuya van a tu almacén. Termina tu turno.',
  'lone-capture': 'Capturas tu única piedra, y termina tu turno.',
  'nothing-facing': 'No capturas nada: tu piedra se queda, y termina tu turno.',
  'their-side': 'No capturas nada: tu piedra se queda del lado del rival, y termina tu turno.',
  'captures-off': 'Tu piedra se queda y termina tu turno: con estas reglas no se captura.',
  occupied: 'No capturas nada, y termina tu turno.',
  'sow-on': 'Tomas todas las piedras de ese hoyo y sigues sembrando.',
  'play-on': 'Se sigue jugando, porque a quien le toca tiene piedras.',
  'over-owner': 'La partida termina, y las piedras que sobran son para el dueño de su fila.',
  'over-emptier': 'La partida termina, y quien se quedó sin piedras se lleva las que sobran.',
  'over-uncounted': 'La partida termina, y las piedras que quedan en los hoyos no cuentan.',
  'only-theirs': 'Capturas las piedras de enfrente. La tuya se queda, y termina tu turno.',
};

export const questionTitles = {
  'empty-capture': '¿Capturo si enfrente está vacío?',
  'capturing-stone': '¿Al capturar, mi piedra va también?',
  'move-after-capture': '¿Juego otra vez tras capturar?',
  'capture-their-side': '¿Puedo capturar del otro lado?',
  'must-capture': '¿Es obligatorio capturar?',
  'keep-sowing': '¿Sigo si caigo sobre piedras?',
  direction: '¿Hacia dónde, y en qué almacén?',
  'thirteen-stones': '¿Y con 13 piedras o más?',
  'extra-turn-limit': '¿Hay límite de turnos extra?',
  leftovers: '¿Para quién son las sobrantes?',
  'game-over': '¿Cuándo termina? ¿Hay empate?',
  'stop-at-half': '¿Con cuántas se gana? ¿Paramos ahí?',
  setup: '¿Cuántas piedras? ¿Quién empieza?',
  'first-player': '¿Es injusto empezar?',
  'counting-and-undo': '¿Puedo contar, o deshacer?',
  'their-stones': '¿Puedo mover las piedras del rival?',
  'store-is-safe': '¿Está a salvo una piedra en un almacén?',
  'whose-side': '¿Cuáles son mi lado y mi almacén?',
  'is-it-kalah': '¿Mi juego es de verdad Kalah?',
};

export const verdicts = {
  'empty-capture': 'Una última piedra que queda frente a un hoyo vacío no captura nada.',
  'capturing-stone': 'En una captura, tu piedra va a tu almacén con las de enfrente.',
  'move-after-capture': 'Una captura termina tu turno.',
  'capture-their-side': 'Una última piedra del lado del rival nunca captura.',
  'must-capture': 'Nunca tienes que elegir una jugada que capture. Si la eliges, debes llevarte las piedras.',
  'keep-sowing': 'Caer en un hoyo con piedras termina tu turno.',
  'thirteen-stones': 'Una vuelta completa siembra también en el hoyo de donde salió.',
  'extra-turn-limit': 'Juegas otra vez siempre que tu última piedra cae en tu almacén.',
  leftovers: 'Las piedras que sobran al final son para el dueño de su fila.',
  'game-over': 'La partida termina cuando una fila queda vacía, y con almacenes iguales hay empate.',
  'stop-at-half': 'Con {enough} de las {total} piedras en tu almacén ya ganaste, y pueden parar.',
  setup: 'Se empieza con {stones} en cada hoyo, {total} en total, y ustedes acuerdan quién sale.',
  'first-player': 'Con las reglas estándar y juego perfecto, quien empieza gana por {margin} piedras.',
  'counting-and-undo': 'Contar piedras y deshacer una jugada son cosas que acuerdan ustedes.',
  'their-stones': 'Solo puedes tomar piedras de tu propia fila.',
  'store-is-safe': 'Una piedra que está en un almacén se queda ahí toda la partida.',
  'is-it-kalah':
    'Este mancala se llama Kalah: cada jugador tiene seis hoyos y un almacén. Sungka, oware y mangala son otros juegos.',
  direction:
    'Siembra hacia la derecha por tu fila, al contrario del reloj. Siembra en tu almacén, y salta el del rival.',
  'whose-side': 'Son tuyos la fila más cercana y el almacén de tu derecha.',
};

export const otherVerdicts = {
  'capture=none': 'Con estas reglas no se captura.',
  'empty-capture capture=empty': 'Una última piedra en un hoyo tuyo vacío se captura, aunque enfrente no haya nada.',
  'capture-their-side capture=either-side':
    'Una última piedra en un hoyo vacío del rival captura, si enfrente hay piedras.',
  'keep-sowing sowing=relay': 'Si caes en un hoyo con piedras, las tomas todas y sigues sembrando.',
  'extra-turn-limit extra=none': 'Con estas reglas no hay turnos extra.',
  'leftovers leftovers=emptier': 'Las piedras que sobran al final son para quien se quedó sin piedras.',
  'leftovers leftovers=uncounted': 'Las piedras que quedan en los hoyos al final no cuentan.',
  'game-over end=no-move':
    'La partida termina cuando a quien le toca no tiene piedras, y con almacenes iguales hay empate.',
  'capturing-stone capture=only-theirs':
    'Una captura toma solo las piedras de enfrente, y la tuya se queda en su hoyo.',
  'direction mirror':
    'Siembra hacia la izquierda por tu fila, en el sentido del reloj. Siembra en tu almacén, y salta el del rival.',
  'whose-side mirror': 'Son tuyos la fila más cercana y el almacén de tu izquierda.',
};

export const questionDetails = {
  'empty-capture':
    'Para capturar debe haber piedras en el hoyo de enfrente. Algunas instrucciones no lo dicen, y mucha gente guarda esa piedra sola en su almacén. Acuérdenlo antes de empezar. [Aprende a capturar](/learn/capture/#near-misses).',
  'capturing-stone':
    'Los dos hoyos quedan vacíos: el tuyo y el de enfrente. [Aprende a capturar](/learn/capture/#how-to-capture).',
  'move-after-capture':
    'Entran piedras en tu almacén, y por eso puede parecer un turno extra. Pero tu última piedra cayó en un hoyo. Solo juegas otra vez si cae en tu almacén. [Practícalo](/learn/capture/#no-extra-turn).',
  'capture-their-side':
    'Una última piedra que cae del otro lado se queda ahí, aunque el hoyo esté vacío. Sí puedes dar toda la vuelta y capturar en tu lado. Algunas instrucciones dejan [capturar en cualquier fila](/learn/variants/#either-side). En el oware y el mangala se captura del otro lado, pero son [otros juegos](#is-it-kalah).',
  'must-capture':
    'Una vez que cae tu última piedra, no puedes rechazar la captura. [Aprende a capturar](/learn/capture/#how-to-capture).',
  'keep-sowing':
    'En cada jugada tomas piedras una sola vez. Si aprendiste en un teléfono, quizá conozcas Avalancha. Ahí tomas las piedras del hoyo donde caíste y sigues sembrando. [Prueba Avalancha](/learn/variants/#avalanche).',
  direction:
    'Empieza en la casilla que sigue al hoyo que vaciaste y, después de tu almacén, vuelve por la otra fila. Es igual para los dos, cada uno desde su asiento. [Aprende a sembrar](/learn/one-turn/). ¿Tu almacén está a tu izquierda? Siembra hacia allá: es [el mismo juego en un espejo](/rules/?question=mirror).',
  'thirteen-stones':
    'Solo saltas el almacén de tu rival. Con 13 justas, tu última piedra cae en el hoyo que acabas de vaciar. Así que captura, si en tus reglas hay capturas. Con más, sigue de largo. [Prueba una vuelta completa](/learn/capture/#full-lap).',
  'extra-turn-limit':
    'No basta con pasar por tu almacén. Tiene que ser la última piedra. Solo el final de la partida puede quitarte un turno extra. [Haz una cadena](/learn/extra-turn/#chains). En algunas mesas se juega [sin turnos extra](/learn/variants/#no-extra-turns).',
  leftovers:
    'Cuando una fila queda vacía, el otro jugador barre la suya a su almacén. Primero se barre y luego se cuenta: gana el almacén más lleno. Algunas familias dan las sobrantes a quien vació su fila, y otras no las cuentan. Eso puede cambiar quién gana. [Aprende el barrido](/learn/endgame/#sweep).',
  'game-over':
    'No importa a quién le toque, ni si había un turno extra pendiente. Barran las sobrantes y luego cuenten. Hay quien sigue hasta que le toca a alguien sin piedras, así que una fila vacía puede volver a llenarse. [Mira los dos finales](/learn/variants/#endings).',
  'stop-at-half':
    'Las piedras nunca salen de un almacén, así que el que tiene más de la mitad ya ganó. Muchas instrucciones paran ahí. Sigan si quieren el marcador final. En este sitio, la partida ofrece terminar en ese momento. [Mira por qué](/learn/endgame/#twenty-five).',
  setup:
    'Los colores no importan: cada piedra pertenece al hoyo donde está. Los almacenes empiezan vacíos. Una caja puede traer piedras de más, así que cuéntalas. Sirve cualquier cantidad de 1 a 12 por hoyo, y también un inicio al azar, igual en las dos filas. Lancen una moneda para empezar, y luego túrnense. [Prepara un tablero](/learn/setup/).',
  'first-player':
    'Pero nadie juega a la perfección, y un mal primer turno echa a perder la ventaja. Para que sea justo, jueguen dos partidas y túrnense para empezar. O usen la [regla del pastel](/learn/variants/#pie-rule), que deja cambiar de lado a quien va segundo. [Mira todos los primeros turnos](/learn/strategy/#openings).',
  'counting-and-undo':
    'Las reglas no lo dicen. Contar es la forma de planear. Para principiantes, sugerimos esto: se puede contar cualquier hoyo, y cada piedra se dice en voz alta. Se puede repetir una jugada mientras el otro no haya respondido.',
  'their-stones':
    'Al pasar siembras en sus hoyos, pero una jugada siempre empieza en uno de tus seis. Una piedra que dejas en su fila la mueve tu rival, sea del color que sea. [Aprende a jugar un turno](/learn/one-turn/).',
  'store-is-safe':
    'Nadie puede sembrar desde un almacén ni capturar de él. Una captura solo toma piedras de dos hoyos que están frente a frente. [Aprende a capturar](/learn/capture/#how-to-capture).',
  'whose-side':
    'Pongan el tablero entre los dos, con un lado largo frente a cada uno. En este sitio tu fila es la de abajo. [Prepara un tablero](/learn/setup/).',
  'is-it-kalah':
    '“Mancala” es el nombre de muchos juegos, y una caja con esa palabra casi siempre trae Kalah. En el oware nunca se siembra en un almacén. En el mangala la primera piedra se queda en su hoyo. El congkak y el sungka tienen siete hoyos por lado; el togyzkumalak, nueve; y el bao y el omweso, cuatro filas. [Conoce a la familia y encuentra tu juego](/family/). Si es Kalah, [descubre con qué reglas juegas](/rules/).',
};
