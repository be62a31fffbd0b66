export const teachers = {
  title: 'Para docentes',
  heading: 'Envía una lección a tu clase',
  print: 'Hojas para imprimir',
  projector: 'Proyector y tabletas',
  boardSummary: 'Una página por pareja, con hoyos donde caben semillas.',
  ruleCard: 'Ficha de reglas',
  ruleCardSummary: 'Todas las reglas en una página, para tener junto al tablero.',
  worksheet: 'Hoja de trabajo y respuestas',
  worksheetSummary: 'Cualquier serie de retos, seis por página, con código QR y hoja de respuestas.',
  printLessons: 'Las lecciones también se imprimen, con sus respuestas al final. Abre una y elige “{button}”.',
  embedDescription: 'Un tablero de Kalah interactivo para un proyector o la página de la clase.',
  intro: 'Kalah para toda la clase. Sin cuentas, y ningún dato de los niños sale del salón.',
  teach: 'Dar una clase',
  teachSummary: 'Una semana de diapositivas y hojas para imprimir.',
  assign: 'Poner una tarea',
  results: 'Ver resultados',
  resultsSummary: 'Quién aprendió qué, y qué repasar.',
  unit: 'Cinco clases, y una sexta opcional',
  plans: '¿Solo tienes una clase?',
  printALesson: 'Imprimir una lección',
  privacy: 'Qué se guarda y dónde',
  setDescription: 'Una tarea de Kalah de tu docente, con una tarjeta de resultados al final.',
  share: 'Compartir una lección',
  shareSummary: 'Un enlace o un código QR, sin notas.',
  shareAnything: 'Cada lección, paso, reto y tablero tiene su botón Compartir, con el código para insertarlo.',
  assignSummary: 'Un enlace, y recibes cada resultado.',
};

export const planTitles = {
  '20-minutes': 'Kalah en 20 minutos',
  '45-minutes': 'Kalah en 45 minutos',
  'period-1': '1. Preparar y sembrar',
  'period-2': '2. Turnos extra',
  'period-3': '3. Capturas',
  'period-4': '4. Terminar y contar',
  'period-5': '5. ¿Gana quien empieza?',
  'period-6': '6. La familia del mancala',
};

export const linkMaker = {
  level: 'Nivel',
  mixed: 'Todos los niveles',
  count: 'Cantidad de retos',
  title: 'Título (opcional)',
  preview: 'Ver los retos',
  puzzle: '{number}. {theme}, nivel {level}',
  redraw: 'Elegir otros retos',
  badCount: 'La cantidad de retos debe ser un número entero de 1 a {limit}.',
  tooFew: {
    one: 'Solo hay {count} reto así. Pide menos o agrega un tema.',
    other: 'Solo hay {count} retos así. Pide menos o agrega un tema.',
  },
  lessons: 'Lecciones',
  before: 'A, para antes de enseñar',
  after: 'B, para después de enseñar',
  checkHelp:
    'Diez preguntas sobre las cinco reglas básicas, con un intento y sin pistas. Con {mark} aciertos hay diploma.',
  followUp: 'Vuelve a mostrar cada regla, y luego comprueba:',
  set: 'O retos',
  check: 'O la prueba de reglas',
  unknown: 'El enlace pide “{text}”, y ninguna lección ni ejercicio se llama así. Cada uno tiene su botón Compartir.',
  tick: 'Marca qué asignar en una de las listas, y su enlace aparecerá aquí.',
  ready: 'Tu enlace está listo',
};

export const handout = {
  open: 'Abrir',
  worksheet: 'Hoja de trabajo',
};

export const embed = {
  title: 'Tablero de Kalah',
  position: '¿Qué jugarías?',
  fullScreen: 'Pantalla completa',
  stepwise: 'Piedra por piedra',
  keys: 'Avanza con las flechas o un control remoto.',
  pressAgain: 'Presiona otra vez para ver la respuesta.',
  pressForNext: 'Presiona otra vez para seguir.',
  openOnSite: 'Abrir en Last Stone',
  ended: 'Ese fue el último reto.',
};

export const setLink = {
  loading: 'Cargando los retos…',
  none: 'Este enlace no nombra ningún reto. Puede que esté incompleto.',
  tooMany: {
    one: 'Este enlace nombra {count} reto. Una serie puede tener {limit} como máximo.',
    other: 'Este enlace nombra {count} retos. Una serie puede tener {limit} como máximo.',
  },
  unknown: {
    one: 'Este enlace nombra un reto desconocido: {ids}. Revisa que se haya copiado entero.',
    other: 'Este enlace nombra {count} retos desconocidos: {ids}. Revisa que se haya copiado entero.',
  },
  notLoaded: 'No se pudieron descargar los retos. Revisa tu conexión y vuelve a intentarlo.',
  practice: 'Practica por tu cuenta',
  makeOne: 'Crear una serie',
  unknownPart: 'Este enlace pide “{ids}”, que no se puede asignar. Revisa que se haya copiado entero.',
  cut: 'El ejercicio {number} de este enlace está cortado o mal escrito. Revisa que se copió el enlace entero.',
  noAnswer: 'El ejercicio {number} de este enlace no tiene respuesta en su tablero. Pide otro enlace a tu docente.',
};

export const setRun = {
  title: 'Serie de retos',
  place: 'Reto {number} de {total}',
  finished: 'Terminaste',
  back: 'Atrás',
  finish: 'Mi tarjeta',
  fresh: 'Empezar de cero',
  freshTitle: '¿Empezar esta serie de cero?',
  freshConfirm: 'Borrar y empezar',
  lessons: 'Tus lecciones',
  done: '{done} de {total}',
  open: 'Ir: {title}',
  nextPupil: 'Siguiente estudiante',
  areYou: '¿Eres {name}?',
  isYours: '¿Es tuyo este trabajo?',
  carryOn: 'Sí, seguir',
  otherRun: 'Abrir el intento {number} (resueltos: {count})',
  yoursText: 'Alguien ya empezó esto aquí.',
  addMe: 'No, agregarme',
  freshText: 'Esto borra las respuestas y el nombre. Si le toca a otra persona, usa “Siguiente estudiante”.',
};

export const resultCard = {
  title: 'Tarjeta de resultados',
  titleFor: 'Tarjeta de resultados de {name}',
  solved: { one: 'Resolviste {solved} de {count} reto.', other: 'Resolviste {solved} de {count} retos.' },
  first: 'A la primera',
  helped: 'Con ayuda',
  missed: 'Sin resolver',
  which: { one: 'Reto {numbers}', other: 'Retos {numbers}' },
  name: 'Tu nombre (opcional)',
  nameLine: 'Nombre:',
  print: 'Imprimir mi tarjeta',
  again: 'Hacerlo otra vez',
  retry: 'Intentar un reto sin resolver',
  handIn: 'Muestra esto a tu docente',
  qr: 'Código QR con tus resultados',
  link: 'Enlace para tu docente',
  skipped: 'Saltados',
};

export const worksheet = {
  title: 'Hoja de trabajo',
  untitled: 'Retos de Kalah',
  print: 'Imprimir',
  change: 'Cambiar esta serie',
  withKey: 'Con la hoja de respuestas',
  loopback:
    'Esta dirección solo funciona en esta computadora, así que tu clase no podrá usar el código QR. Los retos y las respuestas sí sirven en papel.',
  directions: 'Tus hoyos van de A1 a A6, y te toca.',
  online: 'Escanea el código para jugar estos retos en línea.',
  scan: 'Código QR de estos retos en línea',
  name: 'Nombre:',
  date: 'Fecha:',
  numbered: '{number}. {task}',
  page: 'Last Stone · Página {number} de {total}',

  pit: 'Hoyo:',
  pits: 'Hoyo u hoyos, en orden:',
  store: 'Rodea tu almacén.',
  pitOrNone: 'Hoyo, o “ninguno”:',
  place: 'Cae en:',
  firstPit: 'Primer hoyo que siembras:',

  none: 'Ninguno',
  key: 'Hoja de respuestas: {title}',
  line: 'Una forma de ganar, con las jugadas de ambos: {pits}.',
  last: 'Termina así.',
  keyNote: 'Vale cualquier respuesta en negrita. Los hoyos unidos por guiones se siembran en ese orden.',
  relay: 'Avalancha: sigue si caes sobre piedras. {task}',
  choice: 'Encierra:',
  leftOut: {
    one: '{count} pregunta solo funciona en pantalla, y no se incluye.',
    other: '{count} preguntas solo funcionan en pantalla, y no se incluyen.',
  },
};

export const paperBoard = {
  title: 'Tablero de papel',
  intro: 'Un tablero de Kalah para jugar, con semillas o botones como piedras. Ocupa una página A4 o carta.',
  print: 'Imprimir el tablero',
  setUp: 'Pon {stones} piedras en cada hoyo, {total} en total. Deja vacíos los almacenes. Empieza el jugador A.',
};

export const check = {
  title: 'Prueba de reglas {form}',
  place: 'Pregunta {number} de {total}',
  pass: 'Todavía no lo sé',
  score: 'Acertaste {solved} de {count}.',
  passed: '¡Aprobaste!',
  notYet: 'Con {mark} ganas el diploma. Ya llegarás.',
  print: 'Imprimir mi diploma',
  certificate: 'Diploma de Kalah',
  knows: 'conoce las reglas del Kalah, con {solved} aciertos de {count} en la prueba de reglas.',
  signed: 'Firma del docente',
};

export const tournament = {
  title: 'Hoja de torneo',
  intro: 'Todos contra todos en grupos de hasta seis, con una página por grupo.',
  players: 'Jugadores en la clase',
  badCount: 'La cantidad de jugadores debe ser un número entero de {least} a {most}.',
  group: 'Torneo de Kalah: grupo {number}',
  directions:
    'Escribe tu nombre junto a un número. Tras cada partida, anota tus puntos en su casilla: 2 si ganas, 1 si empatas y 0 si pierdes.',
  player: 'Jugador',
  round: 'Ronda {number}',
  total: 'Total',
  against: 'Contra {number}',
  starts: 'Empiezas',
  rests: 'Arbitras',
  tie: 'Gana el grupo quien tenga más puntos. Si hay dos iguales, queda delante quien ganó su partida.',
};
