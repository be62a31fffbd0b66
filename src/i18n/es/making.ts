export const make = {
  title: 'Crear un ejercicio',
  intro: 'Prepara un tablero y elige una pregunta. El sitio calcula la respuesta y las pistas, y lo corrige.',
  board: '1. Prepara el tablero',
  question: '2. Elige una pregunta',
  try: '3. Pruébalo y añádelo',
  pit: 'El hoyo que se siembra',
  line: 'Una frase tuya (opcional, hasta {limit} caracteres)',
  add: 'Guardar y añadir a la serie',
  added: 'Ya está en la serie',
  set: { one: 'Tu serie: {count} ejercicio', other: 'Tu serie: {count} ejercicios' },
  sitePuzzle: 'Reto {id} del sitio',
  more: 'Más como este',
  drop: 'Quitar',
  full: 'No cabe más en el enlace de la serie. Quita algo o acorta tus frases.',
  kept: 'Tus ejercicios guardados',
  addKept: 'Añadir a la serie',
  delete: 'Borrar',
  putBack: 'Borrado. Recuperar',
  newSet: 'Empezar otra serie',
};

export const madeQuestions = {
  landing: 'Dónde cae',
  outcome: 'Qué pasa',
  extraTurn: 'Un turno extra',
  capture: 'Una captura',
  biggest: 'La mayor captura',
  chain: 'Una cadena de turnos',
  defend: 'Una defensa',
  score: 'El resultado final',
  win: 'Una victoria',
};

export const misfits = {
  over: 'En este tablero la partida terminó.',
  anyPit: 'Cualquier hoyo sería correcto.',
  tooLong: 'El turno tiene demasiados caminos.',
  onlyEnds: 'Todos los hoyos terminan la partida.',
  noEnd: 'Ningún hoyo termina la partida.',
  noSweep: 'No sobran piedras que contar.',
  noExtraTurn: 'Ningún hoyo lo consigue.',
  noChain: 'No hay dos turnos extra seguidos.',
  noCapture: 'Ningún hoyo captura.',
  noBiggest: 'Hacen falta dos capturas de distinto tamaño.',
  noThreat: 'La otra fila no amenaza ninguna captura.',
  noDefense: 'Ninguna jugada evita todas las capturas.',
  noWin: 'Con respuestas perfectas no se gana.',
  unproved: 'Es muy largo de comprobar. Deja menos piedras en los hoyos.',
  won: 'El almacén de abajo ya ganó.',
  proving: 'Comprobando…',
  failed: 'No se pudo hacer la búsqueda. Recarga para intentarlo otra vez.',
};

export const gradebook = {
  title: 'Enviar las notas a un libro de calificaciones',
  help: 'Sube este archivo a Moodle, Canvas, Schoology u otro sistema que acepte SCORM 1.2. Los estudiantes no necesitan nombre ni código, y se guarda su mejor nota.',
  loopback:
    'El archivo apuntaría a esta dirección, que solo funciona en este equipo. Descárgalo desde una dirección a la que lleguen los estudiantes.',
  download: 'Descargar el archivo SCORM',
  unreached:
    'No se pudo cargar esta tarea desde {site}, así que no se guarda ninguna nota. Revisa tu conexión y ábrela otra vez, o avisa a tu docente.',
  unrecorded: 'Esta página no se abrió desde un libro de calificaciones, así que tu nota no se guardará.',
};
