export const site = {
  name: 'Last Stone',
  title: '{page} · Last Stone',
  languageName: 'Español',
  skip: 'Saltar al contenido',
  navigation: 'Sitio',
  menu: 'Menú',
  lessons: 'Lecciones',
  practice: 'Practicar',
  play: 'Jugar',
  questions: 'Preguntas',
  referee: 'Árbitro',
  teachers: 'Docentes',
  sources: 'Fuentes',
  privacy: 'Sin cuentas, sin anuncios y sin rastreo. Tu progreso se queda en este dispositivo.',
  translated: 'Este texto fue traducido del inglés por un modelo de inteligencia artificial.',
  notLoaded: 'Parte de esta página no se cargó.',
};

export const page = {
  pair: '{others} y {last}',
  series: '{others} y {last}',
  copied: 'Copiado.',
  notCopied: 'El navegador no pudo copiarlo. Aquí está: {text}',
  progress: { one: '{count} de {total} resuelto', other: '{count} de {total} resueltos' },
  forgotten: 'Se borró todo.',
  redone: 'Ya puedes hacer esta lección de nuevo.',
  copyLink: 'Copiar enlace',
  cancel: 'Cancelar',
  close: 'Cerrar',
  retry: 'Intentar de nuevo',
  needsScript: 'Esta parte necesita JavaScript. Las lecciones se pueden leer sin él.',
  more: 'Más',
  exit: 'Volver al inicio',
  reload: 'Recargar',
  needsReload: 'Puede que el sitio se haya actualizado. Recarga la página.',
  notSaved: 'Este navegador no puede guardar lo que haces.',
  damaged: 'No se pudo leer parte de lo guardado. El resto está a salvo.',
};

export const home = {
  title: 'Aprende mancala Kalah jugando',
  description: 'Las reglas del mancala Kalah en lecciones cortas que se juegan en un tablero. Gratis y sin cuenta.',
  start: 'Empezar la lección 1',
};

export const sandbox = {
  invitation: 'Prueba: toca un hoyo de la fila de abajo.',
};

export const lesson = {
  number: 'Lección {number} de {total}',
  recap: 'Recuerda',
  next: 'Siguiente: {title}',
  playAGame: 'Juega una partida entera',
  redo: 'Repetir esta lección',
  print: 'Imprimir esta lección',
  answers: 'Respuestas',
  before: 'Antes: siembras {pit}',
  inAll: 'Piedras en total',
  toWin: 'Bastan para ganar',
  openingExtraTurn: 'Primer turno extra',
  newLearner: 'Nuevo estudiante',
  forgetTitle: '¿Empezar de cero con otro estudiante?',
  forgetText:
    'Esto borra todo el progreso, las partidas y los ajustes guardados en este dispositivo. No se puede deshacer.',
  forget: 'Borrar todo',
};

export const openings = {
  caption: 'Cómo termina cada primer turno de A, con juego perfecto',
  turn: 'Primer turno',
  result: 'Resultado',
  wins: '{side} gana por {count}',
  tie: 'Empate',
};
