export const questionsPage = {
  title: 'Dudas de las reglas',
  description:
    'Respuestas rápidas a las dudas del mancala: capturas en vacío, sobrantes, turnos extra y más, cada una en un tablero.',
  intro: 'Respuestas con las reglas estándar.',
  search: 'Buscar en las preguntas',
  examples: 'Busca: robar, otra vez, empate…',
  otherwise: '¿Quién dice otra cosa?',
  agreed: 'Todos los conjuntos de reglas de este sitio coinciden.',
  houseRule: 'Una regla casera.',
  inPresets: 'Es parte de las reglas {presets}.',
  notHere: '¿No está? Copia tu tablero en el árbitro.',
};

export const questionSearch = {
  found: { one: '{count} pregunta', other: '{count} preguntas' },
  none: 'Ninguna pregunta tiene esas palabras.',
  common:
    'a al como con cuando de del el en es hay la las lo los me mi o otra para pasa por puede puedo que quien regla se si tu un una y yo',
  synonyms:
    'captura capturo robar robo comer quitar, piedra canica bolita semilla ficha cuenta frijol, hoyo agujero hueco casilla pozo, almacén granero casa depósito mancala, vez extra repetir repites repito nuevo, empate empatan empatar tablas iguales',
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
  'stop-at-half': '¿Podemos parar en {enough}?',
  setup: '¿Cuántas piedras? ¿Quién empieza?',
  'first-player': '¿Es injusto empezar?',
  'counting-and-undo': '¿Puedo contar, o deshacer?',
  'is-it-kalah': '¿Mi juego es de verdad Kalah?',
};

export const verdicts = {
  'empty-capture': 'No. Tu piedra se queda donde cayó.',
  'capturing-stone': 'Sí, a tu almacén con las otras.',
  'move-after-capture': 'No. Una captura termina tu turno.',
  'capture-their-side': 'No. Solo en un hoyo vacío de tu lado.',
  'must-capture': 'Elige cualquier hoyo. Si captura, debes hacerlo.',
  'keep-sowing': 'No. Termina tu turno.',
  direction: 'A tu derecha. Siembra en el tuyo, salta el otro.',
  'thirteen-stones': 'Da la vuelta y siembra también en tu hoyo.',
  'extra-turn-limit': 'No. Repites siempre que acabes en tu almacén.',
  leftovers: 'Para el dueño de la fila. Vaciar no es ganar.',
  'game-over': 'Al vaciarse una fila. Almacenes iguales empatan.',
  'stop-at-half': 'Sí. Más de la mitad ya no se puede alcanzar.',
  setup: '{stones} por hoyo, {total} en total. Acuerden quién empieza.',
  'first-player': 'Sí. Con juego perfecto, se gana por {margin}.',
  'counting-and-undo': 'Eso lo acuerdan ustedes.',
  'is-it-kalah': 'Casi seguro, si siembras en tu almacén.',
};

export const questionWords = {
  'empty-capture': 'opuesto nada cero sola',
  'capturing-stone': 'ambas propia última',
  'move-after-capture': 'después',
  'capture-their-side': 'rival contrario ambos fila',
  'must-capture': 'forzado opcional tengo',
  'keep-sowing': 'avalancha relevo seguir continuar sembrar lleno teléfono',
  direction: 'dirección revés sentido reloj horario antihorario izquierda espejo rival',
  'thirteen-stones': 'trece doce 12 muchas saltar',
  'extra-turn-limit': 'cadena cuántas veces seguidos',
  leftovers: 'piedras restantes quedan sobran barrer final puntos gana ganador',
  'game-over': 'final fin acaba gana ganador puntos',
  'stop-at-half': 'piedras mayoría antes final gana ganador bastan puntos',
  setup: 'preparar inicio primero colores azar tablero',
  'first-player': 'ventaja justo primero segundo cambiar pastel mejor estrategia',
  'counting-and-undo': 'tocar trampa error jugada',
  'is-it-kalah': 'distinto otro oware awari mangala congkak sungka bao togyzkumalak siete nueve',
};
