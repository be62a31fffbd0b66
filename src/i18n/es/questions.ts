export const questionsPage = {
  title: 'Preguntas sobre las reglas',
  description:
    'Respuestas rápidas a las dudas del mancala: capturas en vacío, sobrantes, turnos extra y más, cada una en un tablero.',
  intro: 'Toca una para ver la regla estándar.',
  index: 'Todas las preguntas',
  otherwise: '¿Quién dice otra cosa?',
  agreed: 'Todos los conjuntos de reglas de este sitio coinciden.',
  houseRule: 'Una regla casera.',
  inPresets: 'Es parte de las reglas {presets}.',
  notHere: '¿No está la tuya? Copia tu tablero en el árbitro.',
};

export const questionTopics = {
  'empty-capture': 'Enfrente está vacío',
  leftovers: 'Piedras sobrantes',
  'keep-sowing': 'Caer sobre piedras',
  'move-after-capture': 'Después de capturar',
  'capturing-stone': '¿Mi piedra también va?',
  'capture-their-side': 'Capturar del otro lado',
  'must-capture': '¿Debo capturar?',
  direction: '¿Hacia dónde? ¿Qué almacén?',
  'extra-turn-limit': 'Límite de turnos extra',
  'thirteen-stones': '13 piedras o más',
  'game-over': 'El final y los empates',
  setup: 'Piedras, colores, quién empieza',
  'counting-and-undo': 'Contar y deshacer',
  'first-player': '¿Empezar es injusto?',
  'is-it-kalah': '¿Mi juego es Kalah?',
};

export const questionTitles = {
  'empty-capture': '¿Puedo capturar si el hoyo de enfrente está vacío?',
  leftovers: '¿Para quién son las sobrantes? ¿Gano si vacío mi fila?',
  'keep-sowing': '¿Sigo sembrando si caigo sobre piedras?',
  'move-after-capture': '¿Juego otra vez después de capturar?',
  'capturing-stone': 'Al capturar, ¿mi piedra también va al almacén?',
  'capture-their-side': '¿Puedo capturar en el lado de mi rival?',
  'must-capture': '¿Es obligatorio capturar?',
  direction: '¿Hacia dónde se siembra, y cuál es mi almacén?',
  'extra-turn-limit': '¿Hay un límite de turnos extra?',
  'thirteen-stones': '¿Qué pasa con 13 piedras o más?',
  'game-over': '¿Cuándo termina exactamente, y puede haber empate?',
  setup: '¿Cuántas piedras, importan los colores y quién empieza?',
  'counting-and-undo': '¿Puedo contar, o deshacer una jugada?',
  'first-player': '¿Es injusto empezar?',
  'is-it-kalah': '¿Mi juego es de verdad Kalah?',
};

export const verdicts = {
  'empty-capture': 'No. Tu piedra se queda donde cayó.',
  leftovers:
    'Cada quien se queda con las piedras que sobran en su fila. No gana quien vacía su fila, sino el almacén más lleno.',
  'keep-sowing': 'No. Termina tu turno.',
  'move-after-capture': 'No. Una captura termina tu turno.',
  'capturing-stone': 'Sí. Va a tu almacén con las piedras que capturó.',
  'capture-their-side': 'No. Tu última piedra debe caer en un hoyo vacío de tu lado.',
  'must-capture': 'Puedes elegir cualquier hoyo. Pero si tu última piedra cae donde captura, debes capturar.',
  direction: 'Al contrario de las agujas del reloj. Tu almacén está a tu derecha. Siembra en él y salta el otro.',
  'extra-turn-limit': 'No. Juegas otra vez siempre que tu última piedra caiga en tu almacén.',
  'thirteen-stones': 'Sigue dando la vuelta, y siembra también en el hoyo del que saliste.',
  'game-over': 'Termina en cuanto una fila queda vacía. Sí, con almacenes iguales hay empate.',
  setup: '{stones} en cada hoyo, {total} en total. Los colores no importan. Acuerden quién empieza.',
  'counting-and-undo': 'Eso lo acuerdan ustedes. Las reglas no lo dicen.',
  'first-player': 'Sí. Con juego perfecto, quien empieza gana por {margin}.',
  'is-it-kalah': 'Lo más probable, si hay seis hoyos por lado y siembras en tu propio almacén.',
};
