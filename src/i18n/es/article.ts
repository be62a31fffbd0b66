export const guide = {
  pageTitle: 'Cómo se juega al mancala: las reglas, con dibujos',
  description:
    'Las reglas del mancala (Kalah): preparación, siembra, turno extra, captura y quién gana. Mira o prueba cada una en un tablero, o imprímelas en una página.',
  contents: 'Contenido',
  before: 'Antes',
  after: 'Después',
  tryIt: 'Pruébalo',
  watch: 'Ver',
  stopTrying: 'Volver a los dibujos',
  lesson: 'Lección: {title}',
  puzzle:
    'Ahora encuentra una tú. Este es el reto de la captura. Sus hoyos llevan etiquetas, como A1, para que las pistas puedan nombrarlos.',
  answer: 'Ver la respuesta',
  printCard: 'Imprimir la ficha',
  printAll: 'Imprimir todo',
  questions: 'Abrir las dudas de las reglas',
  referee: 'Revisar tu propio tablero',
  start: 'Empieza aquí',
};

export const guideSections = {
  summary: 'En pocas palabras',
  setup: 'La preparación',
  sow: 'Juega un turno',
  landing: 'Dónde cae la última piedra',
  'extra-turn': 'El turno extra',
  capture: 'La captura',
  end: 'Cómo termina',
  agree: 'Acuerden dos reglas',
  'first-game': 'Tu primera partida',
  'young-child': 'Con un niño pequeño',
  'no-board': '¿Sin tablero?',
  'at-the-table': 'Empieza una partida de verdad',
};

export const whoseRules = {
  usual: 'Reglas estándar.',
  differ: '¿Juegas de otra forma?',
  mine: 'Estás viendo tus reglas guardadas.',
  linked: 'Estás viendo las reglas de este enlace.',
  change: 'Cambiar',
  standard: 'Ver las reglas estándar',
  badLink: '{cause} Estas son las reglas estándar.',
  mark: 'Regla casera: {changes}',
};

export const houseWords = {
  landing: 'Solo la última piedra de tu puñado decide qué pasa después. Estos son los lugares donde puede caer.',
  'first-game':
    'Antes de cada jugada, cuenta para ver dónde caerá tu última piedra. Luego haz lo mismo con los hoyos de tu rival.',
};

export const examples = {
  sow: 'Aquí tomas [{count} piedras](from). Una cae en [tu almacén](store) al pasar, y la última, en [la fila de tu rival](last).',
  relay:
    'Aquí tomas [{count} piedras](from). La última cae sobre [otras piedras](relay), así que las tomas todas y sigues sembrando.',
  store: {
    one: 'Aquí siembras [{count} piedra](from), justo lo necesario para terminar en [tu almacén](store).',
    other: 'Aquí siembras [{count} piedras](from), las justas para terminar en [tu almacén](store).',
  },
  facing:
    'Aquí siembras [{count} piedras](from). La última cae en [un hoyo vacío](last), justo enfrente de [{facing} piedras](facing).',
  facingNothing:
    'Aquí siembras [{count} piedras](from). La última cae en [un hoyo vacío](last), y enfrente [no hay nada](facing).',
  again: 'Juegas otra vez.',
  gained: 'Así sumas {count} a [tu almacén](store).',
  end: 'Aquí tu jugada deja [una fila](out) vacía, y en la otra quedan [{count} piedras](leftovers).',
};

export const cases = {
  store: 'Tu almacén',
  'mine-facing-stones': 'Un hoyo tuyo vacío, frente a piedras',
  'mine-facing-nothing': 'Un hoyo tuyo vacío, sin nada enfrente',
  stones: 'Cualquier hoyo con piedras',
  theirs: 'Un hoyo vacío del rival',
  'theirs-facing-stones': 'Un hoyo vacío del rival, frente a piedras',
  'theirs-facing-nothing': 'Un hoyo vacío del rival, sin nada enfrente',
};

export const film = {
  title: 'Míralo en un minuto',
  pause: 'Pausa',
  resume: 'Seguir',
  again: 'Repetir',
};

export const search = {
  label: 'Pregunta por una regla, o por otra cosa',
  hint: 'Pregunta con tus palabras',
  found: 'Mejor resultado: {title}',
  nothing: 'Nada en este sitio coincide con eso. Prueba con otras palabras, o empieza por aquí.',
  others: 'O quizá buscabas',
  read: 'Leerlo en la guía',
  open: 'Abrir esta página',
  loading: 'Cargando la búsqueda…',
  failed: 'La búsqueda no se cargó.',
};

export const pageTitles = {
  strategy: 'Cómo ganar',
  openings: 'La mejor primera jugada',
  avalanche: 'Avalancha',
  family: 'La familia del mancala',
  oware: 'Aprende oware',
  'best-turn': 'Encuentra el mejor turno',
  referee: 'El árbitro',
  finder: '¿Con qué reglas jugamos?',
  play: 'Juega una partida',
  practice: 'Práctica',
  lessons: 'Las lecciones',
  teachers: 'Para docentes',
  class: 'Resultados de la clase',
  learners: 'Jugadores y copias de seguridad',
  about: 'Acerca de Last Stone',
};

export const pageSummaries = {
  strategy:
    'Empieza tú y abre con tu turno extra: es una victoria demostrada. Aprende cuatro ideas en un tablero, sigue una partida entera y gana a nuestro rival más fuerte.',
  openings:
    'Abre con tu turno extra y luego vacía el hoyo junto a tu almacén. Mira todos los primeros turnos y las mejores respuestas.',
  avalanche:
    'En este modo de los juegos de teléfono, si la última piedra cae sobre otras, las tomas todas y sigues. Aprende a seguirla y a encontrar las cadenas largas.',
  family:
    'De dónde vienen estos juegos, qué tan antiguos son y cómo distinguir el Kalah de sus primos de África y Asia.',
  oware: 'El juego de África occidental, en el mismo tablero. Aprende sus reglas paso a paso y luego juégalo.',
  'best-turn': 'Copia cualquier tablero, de verdad o de un juego de teléfono, y mira el mejor turno completo.',
  referee: 'Copia tu tablero, haz la jugada en duda y mira qué dice de ella cada conjunto de reglas.',
  finder:
    'Elige los dibujos que se parecen a tu mesa. Tendrás la guía de tus propias reglas, para guardar, compartir o imprimir.',
  play: 'Juega contra ocho rivales de la computadora, con alguien a tu lado, o a distancia enviando enlaces.',
  practice: 'Retos desde una primera captura hasta ver dos jugadas por delante, y un reto nuevo cada día.',
  lessons: 'Aprende cada regla paso a paso, en un tablero que puedes tocar. Puede leer cada paso en voz alta.',
  teachers:
    'Enlaces para una clase, planes con estándares de matemáticas, diapositivas, fichas de trabajo, una hoja de torneo y código para insertar un tablero en tu página.',
  class:
    'Reúne los códigos de resultado de tus estudiantes, mira quién aprendió qué y guarda las notas en una hoja de cálculo.',
  learners: 'Da a cada niño su propio progreso en un dispositivo, haz una copia, pásalo a otro dispositivo o bórralo.',
  about:
    'Es gratis, no tiene cuentas, anuncios ni rastreo, y funciona sin conexión tras una visita. Mira qué se guarda, qué navegadores sirven y de dónde salen los datos.',
};
