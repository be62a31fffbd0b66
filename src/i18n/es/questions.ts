export const questionsPage = {
  title: 'Dudas de las reglas',
  description:
    'Respuestas rápidas a las dudas del mancala: capturas en vacío, sobrantes, turnos extra y más, cada una en un tablero.',
  intro: 'Respuestas con las reglas estándar.',
  search: 'Buscar en las preguntas',
  examples: 'O pregunta con tus palabras',
  rest: 'Mostrar las demás preguntas',
  unusual: '{verdict} Las reglas estándar son distintas.',
  usually: 'El resto de esta respuesta es para las reglas estándar. {verdict}',
  otherwise: '¿Quién dice otra cosa?',
  agreed: 'Todos los conjuntos de reglas de este sitio coinciden.',
  houseRule: 'Una regla casera.',
  inPresets: 'Es parte de las reglas {presets}.',
  notHere: '¿No está? Copia todo tu tablero.',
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
  capture: 'Capturas tu piedra y las de enfrente, y termina tu turno.',
  'lone-capture': 'Capturas tu única piedra, y termina tu turno.',
  'nothing-facing': 'No capturas nada: tu piedra se queda, y termina tu turno.',
  'their-side': 'No capturas nada del lado del rival, y termina tu turno.',
  'captures-off': 'Tu piedra se queda y termina tu turno: con estas reglas no se captura.',
  occupied: 'No capturas nada, y termina tu turno.',
  'sow-on': 'Tomas todas las piedras de ese hoyo y sigues sembrando.',
  'play-on': 'Se sigue jugando, porque a quien le toca tiene piedras.',
  'over-owner': 'La partida termina, y quien aún tiene piedras se las queda.',
  'over-emptier': 'La partida termina, y quien se quedó sin piedras se lleva las que sobran.',
  'over-uncounted': 'La partida termina, y las piedras que quedan en los hoyos no cuentan.',
  'only-theirs': 'Capturas las piedras de enfrente. La tuya se queda, y termina tu turno.',
};

export const questionSearch = {
  best: 'Las tres preguntas más cercanas:',
  weak: 'Ninguna pregunta coincide bien. Estas pueden servir:',
  common:
    'a al algo como con cuando de del dice el ella en es esa ese eso esta este hay la las le lo los me nos o para pero por porque puede pueden puedo q que regla reglas se si son te tiene un una uno vale y ya yo',
  endings: 'ando iendo ar er ir as es os an en a e o s',
  synonyms:
    'captura robar comer comí comió quitar, piedra canica bolita semilla ficha frijol piedrita poroto gema pieza bola, hoyo agujero hueco casilla pozo cuenco cavidad hoyito, almacén granero casa depósito mancala banco meta grande bodega casita, extra repetir repito repite nuevo, empate tablas empatamos, rival oponente contrario contrincante adversario ajeno su sus suyo hermano papá mamá primo amigo hijo abuelo, caer caí cayó caigo cae, empezar empiezo empecé comenzar comienza iniciar inicio inicial principio abrir arrancar, terminar acabar terminó terminamos, enfrente frente opuesto, lado fila hilera campo, tomar agarrar coger recoger levantar, mi mis mío propio, saltar brincar omitir, sembrar siembra repartir, mover muevo jugar juego tirar, vacío libre limpió, seguir sigo sigue continuar, ganar gané ganador victoria, volver vuelvo, poner pongo dejar soltar echar',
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
  'must-capture': 'Puedes elegir cualquier hoyo tuyo, pero si captura, debes llevarte las piedras.',
  'keep-sowing': 'Caer en un hoyo con piedras termina tu turno.',
  direction: 'Siembra por tu fila hacia tu almacén y dentro de él, y salta el del rival.',
  'thirteen-stones': 'Una vuelta completa siembra también en el hoyo de donde salió.',
  'extra-turn-limit': 'Juegas otra vez siempre que tu última piedra cae en tu almacén.',
  leftovers: 'Las piedras que sobran al final son para el dueño de su fila.',
  'game-over': 'La partida termina cuando una fila queda vacía, y con almacenes iguales hay empate.',
  'stop-at-half': 'Con {enough} de las {total} piedras en tu almacén ya ganaste, y pueden parar.',
  setup: 'Se empieza con {stones} en cada hoyo, {total} en total, y ustedes acuerdan quién sale.',
  'first-player': 'Con las reglas estándar y juego perfecto, quien empieza gana por {margin}.',
  'counting-and-undo': 'Contar piedras y deshacer una jugada son cosas que acuerdan ustedes.',
  'their-stones': 'Solo puedes tomar piedras de tu propia fila.',
  'store-is-safe': 'Una piedra que está en un almacén se queda ahí toda la partida.',
  'whose-side': 'Son tuyos la fila más cercana y el almacén hacia el que siembras, casi siempre a tu derecha.',
  'is-it-kalah': 'Kalah tiene seis hoyos y un almacén por lado. Sungka, oware y mangala son otros juegos.',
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
};
