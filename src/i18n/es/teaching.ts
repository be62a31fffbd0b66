export const teaching = {
  grades: 'Grados',
  'k-2': 'K a 2.º',
  '3-5': '3.º a 5.º',
  room: 'Dispositivos',
  stations: 'Algunas tabletas',
  paper: 'Sin dispositivos',
};

export const plan = {
  present: 'Presentar',
  print: 'Imprimir plan y hojas',
  address: 'Las diapositivas están en:',
  objective: 'Objetivo',
  materials: 'Materiales',
  steps: 'Pasos',
  step: '{name} ({count} min).',
  answer: 'Respuesta:',
  says: 'Si dicen',
  ask: 'Pregunta',
  misconceptions: 'Errores comunes',
  paths: 'Más fácil y más difícil',
  easier: 'Más fácil:',
  harder: 'Más difícil:',
  math: 'Matemáticas (Common Core)',
  blank: 'en blanco',
};

export const present = {
  title: 'Diapositivas: {title}',
  place: 'Diapositiva {number} de {total}',
  show: 'Mostrar',
  back: 'Atrás',
  finish: 'Terminar',
  notes: 'Notas',
  keys: 'Un control, Espacio o las flechas avanzan y retroceden. N abre estas notas. Toca un hoyo para probar la jugada de un estudiante.',
  start: 'Iniciar reloj',
  pause: 'Pausar',
  resume: 'Seguir',
  timeUp: '¡Tiempo!',
  round: 'Ronda {number} de {total}',
  group: 'Grupo {number}',
  ours: 'Nuestras partidas',
  theirs: '{count} partidas de computadora entre dos principiantes ({name})',
  add: 'Sumar una partida: {name}',
  remove: 'Quitar una partida: {name}',
  clear: 'Borrar el conteo',
  latest: 'Usar el último conteo',
};

export const graph = {
  first: 'Primero',
  second: 'Segundo',
  tie: 'Empate',
  label: 'Gráfica de partidas ganadas. Primero: {first}. Segundo: {second}. Empate: {tie}.',
  empty: 'Una gráfica de barras para completar.',
};

export const week = {
  title: 'Imprimir la semana',
  summary: 'Los planes, hojas, respuestas y tarjetas de las clases 1 a 5.',
  parts: 'Qué imprimir',
  all: 'Toda la semana',
  overview: 'Resumen',
  plans: 'Planes',
  sheets: 'Hojas',
  keys: 'Respuestas',
  checks: 'Pruebas de reglas',
  cards: 'Tarjetas de estación',
  tickets: 'Boletos de salida',
  board: 'Tablero de papel',
  letter: 'Carta para casa',
  heading: 'Una semana de Kalah: grados {grades}',
  before: 'Antes de la semana',
  copies:
    'Copia el tablero de papel para cada pareja. Copia cada hoja, las dos pruebas y la carta para cada estudiante, y una página de boletos por cada seis.',
  firstCheck:
    'Para ver de dónde parte la clase, aplica la prueba de reglas A un día antes. Pueden dejar blancos. La forma B va el día 5.',
  daily: 'Cada día, abre su plan y elige Presentar:',
  yours: 'Tus hoyos son A1 a A6. Tu almacén está a la derecha.',
  work: 'Escribe una ecuación, un dibujo o una razón.',
  dear: 'Querida familia:',
  hello:
    'Esta semana jugamos Kalah, un juego de mancala, e hicimos matemáticas con él. ¡Pidan a su hijo o hija que les enseñe! Solo hacen falta un cartón de huevos, dos tazones y {total} semillas.',
  ask: 'Al jugar, pregunten: “¿Dónde caerá tu última piedra? ¿Cómo lo sabes?”.',
  online: 'Vean cada regla en un tablero, gratis y sin cuenta:',
};
