export const learners = {
  title: '¿Quién juega?',
  intro: 'Cada persona que usa este dispositivo puede guardar sus estrellas, su práctica y sus partidas.',
  instead: 'Para conservarlo todo, agrega un estudiante o guarda una copia.',
  yourProgress: 'Estudiantes y copias',
  add: 'Agregar estudiante',
  nickname: 'Apodo (opcional)',
  picture: 'Dibujo',
  save: 'Guardar',
  playAs: 'Jugar como {name}',
  change: 'Cambiar nombre o dibujo',
  remove: 'Quitar',
  removeTitle: '¿Quitar a {name}?',
  removeText: 'Se borran también sus estrellas, práctica, partidas y tareas.',
  full: 'Este dispositivo tiene {limit} estudiantes, que es el máximo. Quita uno para agregar otro.',
  notChosen: 'No se cambió de estudiante porque el almacenamiento está lleno. Haz espacio primero.',
  noRoom: 'No se agregó el estudiante porque el almacenamiento del navegador está lleno o bloqueado.',
  nameTaken: 'Alguien aquí ya tiene ese nombre. Agrega una letra, para que tu docente los distinga.',
};

export const backup = {
  title: 'Copia de seguridad',
  why: 'Un archivo guarda todos los estudiantes y las clases.',
  safari:
    'Safari borra lo que guarda un sitio tras una semana sin visitas, salvo que esté en la pantalla de inicio. Allí empieza vacío. Por eso, guarda primero una copia, agrega después el sitio a la pantalla de inicio y restaura allí la copia.',
  save: 'Guardar una copia',
  restore: 'Restaurar una copia',
  tooBig: 'Ese archivo pesa más de {limit} MB, demasiado para ser una copia.',
  notOurs: 'Ese archivo no es una copia de Last Stone.',
  cut: 'Esa copia está incompleta. Cópiala o descárgala otra vez.',
  damaged: 'Esa copia está dañada: le faltan partes o se modificó.',
  newer: 'Esa copia es de una versión más nueva de Last Stone. Actualiza esta primero.',
  newerHere: 'Una versión más nueva de Last Stone guardó trabajo aquí. Actualiza esta primero.',
  tooMany: 'Con esa copia, este dispositivo tendría más de {limit} estudiantes. Quita algunos primero.',
  noRoom: 'El almacenamiento de este navegador está lleno o bloqueado.',
  unchanged: 'No se cambió nada.',
  locked: 'No incluye las clases, que necesitan el PIN del docente.',
  unread: 'No incluye ninguna clase, porque el navegador no pudo leerlas.',
  offered: 'Se le pidió a tu navegador que descargue {file}. Comprueba que esté ahí.',
  shared: 'Has compartido la copia, {file}.',
};

export const restore = {
  title: '¿Restaurar esta copia?',
  confirm: 'Restaurar',
  adds: 'Se suma a lo que ya hay. De dos resultados, queda el mejor.',
  onlySettings: 'No tiene trabajo de nadie ni clases, solo ajustes.',
  damaged: 'Parte de este archivo no se puede leer. Se restaurará el resto.',
  nameless: 'Alguien sin nombre',
  exercises: { one: '{count} ejercicio', other: '{count} ejercicios' },
  puzzles: { one: '{count} reto', other: '{count} retos' },
  games: { one: '{count} partida', other: '{count} partidas' },
  runs: { one: '{count} tarea', other: '{count} tareas' },
  results: { one: 'Una clase con {count} resultado', other: 'Una clase con {count} resultados' },
  noWork: 'Aún sin nada terminado',
  where: 'Adónde va',
  asFirst: 'Va a este dispositivo',
  asNew: 'Será un estudiante nuevo',
  joins: 'Se une a {name}',
  joinsLone: 'Se une al progreso de aquí',
  newClass: 'Será una clase nueva',
  joinsClass: 'Se une a la misma clase de aquí',
  returning: 'Trae de vuelta a {names}.',
  lacksClasses: 'Se guardó sin las clases.',
  done: 'La copia está restaurada en este dispositivo: {names}.',
  doneSettings: 'Los ajustes de la copia están restaurados en este dispositivo.',
};

export const trouble = {
  full: 'El almacenamiento está lleno, y lo último que hiciste no se guardó.',
  refused: 'Este navegador no puede guardar lo que haces.',
  damaged: 'No se pudo leer parte de lo guardado. El resto está a salvo.',
};

export const room = {
  title: 'Hacer espacio',
  intro: 'Guarda primero una copia. Luego elige qué borrar, para todos en este dispositivo.',
  nothing: 'No hay repasos ni partidas terminadas que borrar.',
  reviews: {
    one: '{count} repaso de partida ({size} kB). Se puede rehacer',
    other: '{count} repasos de partidas ({size} kB). Se pueden rehacer',
  },
  finishedGames: { one: '{count} partida terminada ({size} kB)', other: '{count} partidas terminadas ({size} kB)' },
  aside: { one: '{count} copia de datos dañados ({size} kB)', other: '{count} copias de datos dañados ({size} kB)' },
  more: 'Para más espacio, quita un estudiante, en otra pestaña:',
  learners: 'Estudiantes',
  delete: 'Borrar',
  deleted: 'Borrado. Todo tu trabajo está guardado.',
  stillFull: 'Borrado, pero el almacenamiento sigue lleno.',
};

export const erase = {
  button: 'Borrar mi progreso',
  title: '¿Borrar tu progreso?',
  text: 'Se borran de este dispositivo las estrellas, la práctica, las partidas, las tareas y los ajustes. No se puede deshacer. Las clases de un docente se quedan: se borran en la página de la clase.',
  confirm: 'Borrar todo',
  done: 'Tu progreso está borrado.',
};
