export const site = {
  name: 'Last Stone',
  title: '{page} · Last Stone',
  languageName: 'Español',
  skip: 'Saltar al contenido',
  navigation: 'Sitio',
  menu: 'Menú',
  lessons: 'Aprender',
  practice: 'Practicar',
  play: 'Jugar',
  rules: 'Reglas',
  teachers: 'Docentes',
  privacy: 'Sin cuentas, sin anuncios y sin rastreo. Tu progreso se queda en este dispositivo.',
  translated: 'Este texto fue traducido del inglés por un modelo de inteligencia artificial.',
  about: 'Acerca del sitio y fuentes',
};

export const page = {
  pair: '{others} y {last}',
  series: '{others} y {last}',
  copied: 'Copiado.',
  notCopied: 'El navegador no pudo copiarlo. Aquí está: {text}',
  copyLink: 'Copiar enlace',
  cancel: 'Cancelar',
  close: 'Cerrar',
  retry: 'Intentar de nuevo',
  needsScript: 'Esta parte necesita JavaScript. Las lecciones se pueden leer sin él.',
  more: 'Más',
  exit: 'Volver al inicio',
  reload: 'Recargar',
  needsReload: 'Revisa tu conexión. Recarga la página si eso no ayuda.',
  sound: 'Sonido',
  soundOffer: '¿Sonido?',
  voice: 'Léemelo',
  notLoaded: 'Parte de esta página no se cargó.',
  share: 'Compartir',
};

export const home = {
  title: 'Aprende mancala Kalah jugando',
  description: 'Las reglas del mancala Kalah en lecciones cortas que se juegan en un tablero. Gratis y sin cuenta.',
  start: 'Empezar',
  continue: 'Continuar: {title}',
  justPlay: 'Solo jugar',
  readRules: 'Leer las reglas',
  path: 'Tu camino',
  progress: { one: '{count} de {total} hecho', other: '{count} de {total} hechos' },
  doors: 'Más para hacer',
  play: 'Juega una partida',
  playSummary: 'Contra la computadora o contra otra persona.',
  dispute: 'Resuelve una disputa',
  disputeSummary: 'Copia tu tablero y obtén un veredicto.',
  teachers: 'Para docentes',
  teachersSummary: 'Enlaces para la clase, planes y hojas de trabajo.',
  track: 'Gánales a tus amigos',
  champions: 'Llega a lo más alto',
  finish: 'La meta',
  champion: '¡Le ganaste a Elefante y llegaste a la meta!',
  wins: { one: '{count} victoria', other: '{count} victorias' },
  yourGame: 'Tu partida',
  practice: 'Practica',
  practiceSummary: 'Retos por tema, en tres niveles.',
  daily: 'Reto del día',
  dailySummary: 'El mismo para todo el mundo hoy.',
  bestTurn: 'Encuentra el mejor turno',
  bestTurnSummary: 'Para un tablero de verdad o un juego del teléfono.',
};

export const sandbox = {
  invitation: 'Toca un hoyo de abajo.',
  theirs: 'Ahora juega por tu rival, en la fila de arriba.',
  theirsAgain: 'La fila de arriba repite.',
};

export const lesson = {
  recap: 'Recuerda',
  next: 'Siguiente: {title}',
  redo: 'Repetir esta lección',
  print: 'Imprimir esta lección',
  answers: 'Respuestas',
  inAll: 'Piedras en total',
  toWin: 'Bastan para ganar',
  openingExtraTurn: 'Primer turno extra',
  practice: 'Practicar esto',
  goodToKnow: 'Conviene saber',
  toPath: 'Volver al camino',
};

export const openings = {
  caption: 'Cómo termina cada primer turno de A, con juego perfecto',
  turn: 'Primer turno',
  result: 'Resultado',
  wins: '{side} gana por {count}',
  tie: 'Empate',
  reply: 'Mejor respuesta',
};

export const about = {
  title: 'Acerca de Last Stone',
  description: 'De dónde vienen los datos, qué se guarda y qué navegadores sirven.',
  sources: 'De dónde vienen los datos',
};
