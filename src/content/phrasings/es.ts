import type { Phrasings } from './phrasings';

export const es: Phrasings = {
  'empty-capture':
    '¿Captura mi última piedra si el hoyo de enfrente está vacío? | caí en mi hoyo vacío y enfrente no hay nada | los dos hoyos están vacíos, ¿me llevo mi piedra? | capturar sin piedras en el hoyo opuesto | ¿una piedra sola va al almacén o se queda? | captura en vacío | robar cuando el rival tiene cero | vacío contra vacío | ¿hace falta que el rival tenga alguna enfrente para capturar? | capturé pero no había ninguna del otro lado',
  'capturing-stone':
    'Cuando capturo, ¿me llevo también mi propia piedra? | ¿me llevo las de ambos hoyos o solo las del rival? | ¿la piedra que cayó se queda o va al almacén junto con las capturadas? | ¿qué piedras me llevo en una captura? | ¿cómo funciona la captura? | ¿la mía se incluye al robar? | ¿qué pasa con la piedra que captura? | ¿guardo además la mía, con la que capturé? | ¿la piedra que captura se retira o se deja ahí? | ¿capturo las dos, la mía y las suyas?',
  'move-after-capture':
    '¿Vuelvo a jugar después de capturar? | ¿robar da turno extra? | ¿a quién le toca tras una captura? | ¿se acaba mi turno cuando capturo? | capturó y quiere tirar otra vez | si capturo, ¿sigo yo? | después de capturar, ¿pierdo el turno o tengo otra jugada? | me llevé las de enfrente, ¿se corta mi turno?',
  'capture-their-side':
    'Mi última piedra cayó en un hoyo vacío del lado del rival | ¿puedo capturar en su fila? | ¿vale si el hoyo vacío es del otro lado? | ¿solo se captura en mi propio lado? | ¿se puede robar en ambos lados? | ¿el hoyo vacío tiene que ser mío? | mi rival cayó en un hoyo vacío mío y se llevó piedras | terminé en un hoyo vacío del rival, ¿me llevo las de enfrente? | capturar en el lado contrario, en su mitad',
  'must-capture':
    '¿Estoy obligado a capturar? | ¿tengo que capturar si puedo? | ¿la captura es opcional o forzosa? | ¿hay que robar a fuerza? | ¿puedo elegir no llevarme las piedras? | no vi una captura o se me olvidó | no quiero capturar, ¿puedo negarme? | si puedo capturar, ¿puedo hacer otra jugada? | mi rival se niega a capturar | captura obligatoria | ¿puedo no capturar y dejarlas?',
  'keep-sowing':
    'Mi última piedra cayó en un hoyo que ya tiene piedras | ¿las recojo y sigo repartiendo? | levanta las piedras de donde termina y no para | ¿continúo hasta caer en un hoyo vacío? | modo avalancha o relevo | en el juego del teléfono se sigue sembrando | ¿qué pasa si termino en un hoyo lleno u ocupado? | siembra encadenada o continua | la última cayó encima de otras, ¿paro ahí o sigo?',
  direction:
    '¿En qué dirección se mueve? | sentido horario o antihorario, como las agujas o manecillas del reloj | ¿voy hacia la izquierda o la derecha? | ¿pongo una piedra en el almacén del rival? | ¿se salta el almacén del otro? | ¿dejo una en mi almacén al pasar? | ¿puedo ir al revés? | ¿dejo piedras también en sus hoyos? | ¿cómo se siembra o se reparte? | ¿para qué lado se gira? | ¿los dos vamos en el mismo sentido? | pasar de largo el almacén sin dejar ninguna | ¿hacia dónde se reparte?',
  'thirteen-stones':
    'Tengo piedras para dar toda la vuelta al tablero | ¿me salto el hoyo de donde salí? | una vuelta completa hasta el hoyo inicial o de origen | un hoyo con trece, 12, 14, 15 o muchas piedras | demasiadas piedras en un hoyo, ¿hay un máximo? | ¿dejo una en el mismo hoyo que vacié? | son tantas que llego a donde empecé | un montón enorme que alcanza para rodear el tablero entero | con 16 o 20, ¿el hoyo de origen recibe o se queda vacío? | segunda vuelta | tenía trece justas y la última cayó en el mismo hoyo del que salió',
  'extra-turn-limit':
    '¿Juego otra vez si mi última piedra cae en mi almacén? | ¿puede volver a jugar? | ¿cuándo se repite turno? | ¿cuántos turnos extra seguidos? | ¿se puede tirar dos o tres veces? | no para de repetir | ¿hay un máximo de jugadas en cadena? | terminé en mi almacén | la última cayó en mi almacén, ¿tiro de nuevo? | ¿solo un turno extra, o sin límite? | lleva 4 turnos seguidos | dejó una en su almacén al pasar y dice que repite, ¿o tiene que ser la última?',
  leftovers:
    '¿Quién se queda las piedras restantes al final? | ¿qué pasa con las piedras que quedan o sobran en el tablero? | ¿el que se vacía primero se lleva el resto? | vacié mi lado primero, ¿gano o me llevo las suyas? | ¿las piedras que quedan en mi lado cuentan como puntos? | el barrido final | se acabó y mi rival se guardó todas las de su fila | quedaron piedras en mi fila y mi rival ya no tiene, ¿para quién van? | ¿qué se hace al terminar con las que no llegaron a un almacén? | ¿de quién son las sobrantes? | al final sumó a su almacén las que le quedaban en su fila y dice que ganó',
  'game-over':
    '¿Qué pasa cuando un lado queda vacío? | me quedé sin piedras | ¿cuándo se acaba o termina el juego? | no tengo jugadas y no puedo mover, ¿paso? | ¿seguimos jugando si una fila se vacía? | los dos tenemos 24, ¿hay desempate? | mismos puntos, ¿quién gana? | ¿tienen que vaciarse ambos lados? | fin de la partida | mi rival vació sus seis hoyos, ¿ahí termina? | un jugador no tiene piedras | empate, quedamos iguales',
  'stop-at-half':
    '¿Cuántas piedras necesito para ganar? | ¿podemos parar en 25? | ya tengo más de la mitad | ¿podemos terminar la partida antes? | ¿con la mayoría ya gané? | ¿hay que seguir si ya no me alcanza? | ¿cómo se gana, cuántos puntos bastan? | ¿a cuántos puntos se juega? | lleva 25 o 26 en su almacén, ¿ya ganó? | ¿con cuántas se gana?',
  setup:
    '¿Cómo se prepara o se arma el tablero? | ¿cuántas piedras van en cada hoyo al inicio o al principio? | ¿son 3, 4 o 6 por hoyo? | ¿cuántas piedras hay en total, 48? | ¿quién va primero, cómo se decide quién comienza? | ¿importan los colores? | ¿los almacenes empiezan vacíos? | nos faltan fichas | inicio al azar | lo acabamos de abrir, ¿dónde ponemos o colocamos las piedras? | ¿empieza o parte el más chico, o se sortea? | posición inicial, acomodar las piedras | tenemos 72 piedras, en la caja vienen de más',
  'first-player':
    '¿Siempre gana el primer jugador? | ¿tiene ventaja el que empieza? | ¿es mejor ir primero o segundo? | ¿cómo hacerlo justo? | mejor apertura, primera jugada o estrategia | la regla del pastel o del cambio | ¿el juego está resuelto? | ¿influye o importa quién empieza? | el que empieza tiene la partida ganada | el segundo siempre pierde, es injusto | ¿conviene salir primero?',
  'counting-and-undo':
    '¿Puedo contar las piedras de un hoyo antes de mover? | ¿contar es trampa? | conté mal | ¿puedo deshacer o devolver una jugada? | toqué o levanté las piedras y me arrepentí | me equivoqué de hoyo por error | ¿puedo regresarlas y cambiar de jugada? | ¿puedo preguntar o mirar cuántas hay? | se me cayeron dos en el mismo hoyo sin querer | ficha tocada, ficha movida | sacar las piedras para contarlas | ¿puedo arrepentirme, retroceder o corregir? | saca las piedras, las cuenta en la mano y las devuelve para elegir otro hoyo, ¿está permitido?',
  'is-it-kalah':
    '¿Mancala es lo mismo que Kalah? | sungka o congkak | oware, awari, awalé o ayo | mangala | bao u omweso | togyzkumalak | mi tablero tiene siete, 7 o nueve hoyos por lado, o cuatro filas | nuestro tablero no tiene almacenes | una versión distinta o diferente, de otro país | ¿qué juego es este? | otros tipos o variantes de mancala | uno de África con otras reglas | ¿qué es Kalah, cómo se llama este juego?',
  'their-stones':
    '¿Puedo mover las piedras de mi rival? | ¿puedo tomar o agarrar de su lado? | ¿puedo empezar mi turno desde un hoyo del otro? | ¿desde qué hoyos puedo jugar? | ¿tengo que elegir de mi propia fila? | tomó piedras de mi lado para mover | mis piedras cayeron en su lado, ¿siguen siendo mías? | jugar con las piedras del rival | ¿puedo mover de cualquier lado, de cualquier hoyo? | mi rival mueve mis piedras',
  'store-is-safe':
    '¿Se pueden sacar piedras de un almacén? | ¿mi rival puede robar de mi almacén? | ¿las piedras de mi almacén están seguras o a salvo para siempre? | ¿puedo jugar o mover las piedras de mi almacén? | ¿se puede capturar un almacén? | ¿se quedan ahí o vuelven al juego? | ¿el almacén es intocable? | ¿puedo perder las piedras ya ganadas? | lo que entra al almacén, ¿puede volver a salir? | sembrar desde el almacén | capturar el almacén del otro',
  'whose-side':
    '¿Cuál almacén es el mío? | ¿cuál lado o fila es la mía? | ¿mi almacén es el de la izquierda o el de la derecha? | ¿de quién es cada hoyo? | ¿dónde nos sentamos y cómo se orienta el tablero? | ¿qué extremo me corresponde? | ¿la fila cercana o la lejana? | ¿dónde junto mis puntos, en qué punta? | ¿cómo se divide el tablero entre los dos jugadores? | ¿cuáles hoyos son míos? | ¿qué almacén es de cada uno?',

  summary:
    '¿Cómo se juega al mancala? | ¿cómo se juega? | ¿qué es el mancala? | ¿cuáles son las reglas? | explícame las reglas básicas rápido y fácil | ¿cuál es el objetivo, de qué se trata o en qué consiste el juego? | instrucciones, perdimos el manual | nunca he jugado, ¿cómo funciona? | resumen corto de todo el juego | ¿cuántos jugadores son? | reglas para principiantes en pocas palabras | imprimir las reglas, una ficha de reglas | ¿hay un video para ver? | cómo jugar mancala | reglas del mancala | ¿cómo funciona el mancala?',
  landing:
    '¿Qué pasa según dónde cae mi última piedra? | qué pasa si caigo en un hoyo vacío | si caigo en un hoyo vacío de mi lado, ¿capturo? | mi hijo cayó en su propio hueco vacío y se llevó mis canicas | su última ficha cayó en un agujero vacío suyo y me quitó todas las de enfrente, ¿existe esa regla? | ¿se captura al caer en un hoyo con piedras? | ¿cuándo se acaba mi turno?',
  capture:
    '¿Cuándo se captura? | ¿cómo se comen o se roban las fichas del otro? | ¿cómo le quito semillas a mi rival? | ¿qué es una captura? | ¿cómo se come?',
  agree:
    '¿Qué reglas hay que acordar antes de empezar? | las instrucciones de la caja dicen una cosa e internet otra | los videos y el instructivo no coinciden, ¿cuál vale? | ¿por qué en cada sitio hay reglas distintas? | ¿en qué ponernos de acuerdo para no discutir ni pelear? | ¿qué reglas cambian o varían entre familias? | ¿cuáles son las reglas oficiales?',
  'first-game':
    'Consejos para nuestra primera partida | vamos a jugar por primera vez, ¿alguna recomendación? | ¿en qué debe fijarse un principiante? | es mi primera vez, ¿qué debo tener en cuenta? | un plan para el primer juego con alguien nuevo | ¿cómo le enseño a un amigo que nunca jugó? | errores de novato',
  'young-child':
    'Mi hijo tiene 5 años, ¿cómo lo hago más fácil? | reglas más simples para un niño pequeño | ¿puede jugar una niña de 3, 4 o 6 años? | enseñar a un nene de preescolar, kínder o infantil | mi nieta de cuatro añitos lo encuentra muy difícil | ¿para qué edad es? | versión sencilla para peques o chiquitos | todavía no sabe contar bien y se frustra | simplificar el juego para los más chicos',
  'no-board':
    'No tenemos tablero | ¿cómo hago o fabrico mi propio tablero en casa? | mancala casero con un cartón, caja o maple de huevos, una huevera | ¿puedo usar vasos, un molde o papel? | ¿qué usamos en lugar de piedras: frijoles, garbanzos, botones, monedas? | plantilla de tablero para imprimir | no tengo el juego, ¿puedo jugar sin comprarlo? | manualidad con material reciclado',
  strategy:
    '¿Cuál es el truco? | ¿cómo gano siempre? | estrategia, trucos, consejos y tácticas | siempre pierdo, ¿cómo mejoro? | ¿cómo le gano a mi hermano, que siempre me gana? | ¿cómo evito que me capturen y me defiendo? | ¿conviene acumular piedras o poner trampas? | ¿cómo piensan los buenos jugadores? | jugar mejor, tips avanzados | el secreto para ganar',
  openings:
    '¿Cuál es la mejor primera jugada? | ¿con qué hoyo conviene empezar? | mejores aperturas | ¿qué casilla muevo primero para ganar? | ¿cómo abro la partida? | mejor respuesta si voy segundo | primer movimiento, mejor salida | jugada inicial más fuerte',
  avalanche:
    '¿Cómo funciona el modo avalancha? | reglas de avalanche | GamePigeon o iMessage, avalancha frente a modo captura | la versión de la app del celular o móvil donde sigues recogiendo y repartiendo | modo de relevo del juego del teléfono | practicar cadenas largas de avalancha',
  family:
    '¿De dónde viene el mancala? | historia y origen del juego | ¿quién inventó el Kalah, y cuándo? | ¿cuántos años tiene, es el juego más antiguo? | ¿es del antiguo Egipto o de África? | ¿qué significa la palabra o el nombre mancala? | ¿en qué países se juega? | otros juegos de mancala del mundo | juegos parecidos, como bao, sungka o congkak | ¿qué otros juegos de siembra existen?',
  oware:
    '¿Cómo se juega al oware? | reglas del oware | aprender awalé, awari, wari o ayo | jugar oware contra la computadora | el juego de Ghana donde se capturan doses y treses | abapa, gran slam y alimentar | la versión de África occidental',
  'best-turn':
    '¿Cuál es la mejor jugada en esta posición? | calculadora o solucionador de mancala | pongo mi tablero y me dice qué mover | hacer trampa en el juego del celular | analizar mi posición | estoy a mitad de partida, ¿qué muevo ahora? | meter los números y obtener el mejor movimiento | un programa que calcule el turno óptimo',
  referee:
    '¿Puedo poner nuestro tablero y revisar una jugada? | ¿fue legal o válida esa jugada? | un juez o árbitro que resuelva la discusión | meter la posición y ver quién tiene razón | comprobar si hicimos bien el movimiento | ver el resultado de esta jugada en nuestro tablero | verificar una jugada dudosa, un veredicto | simular qué pasa si juego este hoyo',
  finder:
    '¿Qué versión de las reglas jugamos? | ¿cómo se llaman nuestras reglas caseras? | el nombre de nuestra variante | guardar las reglas de mi familia | un test o cuestionario para identificar qué reglas usamos | configurar o personalizar el sitio con las reglas de la casa | imprimir una ficha con nuestras propias reglas | en casa jugamos distinto, ¿qué variante es?',
  play: '¿Puedo jugar contra la computadora? | jugar en línea u online ahora | jugar contra la máquina, el ordenador, la compu o un bot, nivel fácil o difícil | dos jugadores en el mismo teléfono o pantalla | jugar con un amigo que vive lejos mandando un enlace o link por WhatsApp | partida a distancia | echar una partida nueva | no tengo con quién jugar | invitar o retar a alguien',
  practice:
    '¿Hay retos, puzzles o acertijos? | el reto, desafío o problema del día | ejercicios y problemas para resolver | practicar capturas | desafíos diarios para entrenar | rompecabezas | finales más difíciles | ¿dónde puedo practicar?',
  lessons:
    '¿Hay un tutorial? | enséñame paso a paso | curso interactivo para principiantes | aprender jugando, desde cero | clases guiadas | ¿dónde están las lecciones? | seguir con la siguiente lección | no me gusta leer, muéstramelo en un tablero',
  teachers:
    'Planes de clase, planificación o secuencia didáctica | soy maestra, profesor o docente y quiero usarlo en la escuela o el colegio | mandar o asignar un enlace a mis alumnos, Google Classroom | fichas u hojas de trabajo para imprimir con soluciones | estándares o currículo de matemáticas para segundo o tercero de primaria | organizar un torneo o campeonato | mostrarlo en el proyector o la pizarra digital | insertar o incrustar un tablero en mi web o blog, iframe | unidad didáctica, actividades para el aula y diapositivas',
  class:
    '¿Cómo veo los resultados de mis alumnos? | recoger las notas o los puntajes de mis estudiantes | ¿quién de mi clase terminó la tarea? | seguimiento del avance del grupo | ¿dónde pongo o escaneo los códigos de resultado? | exportar calificaciones a Excel, CSV o una planilla | ¿qué preguntas falló la clase? | añadir la lista de mi curso | ¿cómo me entregan el trabajo?',
  learners:
    'Dos niños comparten una tablet, ¿puede tener cada uno su progreso? | añadir otro perfil, usuario o jugador | cambiar de hijo en el mismo dispositivo | copia de seguridad o respaldo de mi avance | pasar mis estrellas a un celular nuevo | reiniciar, borrar o eliminar el progreso y empezar de cero | restaurar una copia | perdí mis estrellas guardadas',
  about:
    '¿Es gratis? | ¿cuesta algo, hay que pagar? | ¿necesito una cuenta o registrarme? | ¿funciona sin internet, sin conexión o sin wifi? | ¿recogen datos de los niños, usan cookies? | política de privacidad | ¿tiene anuncios o publicidad? | ¿quién hizo esta página y cuáles son las fuentes? | ¿qué navegadores sirven, un iPad viejo? | ¿hay una app para instalar o descargar?',
  synonyms:
    'captura robar comer comí comió quitar, piedra canica bolita semilla ficha frijol piedrita poroto gema pieza bola, hoyo agujero hueco casilla pozo cuenco cavidad hoyito, almacén granero casa depósito mancala banco meta grande bodega casita, extra repetir repito repite nuevo, empate tablas empatamos, rival oponente contrario contrincante adversario ajeno su sus suyo hermano papá mamá primo amigo hijo abuelo, caer caí cayó caigo cae, empezar empiezo empecé comenzar comienza iniciar inicio inicial principio abrir arrancar, terminar acabar terminó terminamos, enfrente frente opuesto, lado fila hilera campo, tomar agarrar coger recoger levantar, mi mis mío propio, saltar brincar omitir, sembrar siembra repartir, mover muevo jugar juego tirar, vacío libre limpió, seguir sigo sigue continuar, ganar gané ganador victoria, volver vuelvo, poner pongo dejar soltar echar',
};
