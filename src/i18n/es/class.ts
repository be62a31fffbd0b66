export const classPage = {
  title: 'Resultados de la clase',
  class: 'Clase',
  unnamed: 'Mi clase',
  name: 'Nombre de la clase',
  add: 'Nueva clase',
  rename: 'Renombrar',
  delete: 'Borrar clase',
  deleteTitle: '¿Borrar {name}?',
  notProof: 'Los códigos detectan errores al copiar. No son a prueba de trampas.',
  where: 'Los resultados se guardan solo en este navegador.',
  list: 'Lista de la clase',
  deleteText: {
    one: 'Se borran también sus estudiantes y {count} resultado.',
    other: 'Se borran también sus estudiantes y {count} resultados.',
  },
  empty:
    'Aún no hay resultados. La tarjeta de cada estudiante tiene un código QR, un enlace y un código corto. Sirve cualquiera.',
  mayErase: 'Este navegador puede borrar tus clases, y hay cambios que no están en ninguna copia.',
};

export const collect = {
  title: 'Agregar resultados',
  assignment: 'Tarea',
  untitled: { one: '{count} reto, {first}', other: '{count} retos, desde {first}' },
  scan: 'Escanear tarjetas',
  paste: 'Pegar enlaces',
  type: 'Escribir un código',
  camera: 'Lo que ve la cámara',
  hold: 'Muestra una tarjeta tras otra. No se guarda ni se envía ninguna imagen.',
  noCamera:
    'La cámara no se encendió. Permítela en los ajustes del navegador, en una dirección https, o pega un enlace.',
  pasted: 'Cualquier texto con enlaces o códigos',
  longPaste: 'Se pegaron {length} caracteres. Pega de nuevo para reemplazarlos.',
  code: 'Código',
  add: 'Agregar',
  noScanner: 'El escáner no se descargó. Revisa tu conexión, o pega un enlace.',
  found: 'Encontrado',
  goesTo: 'Es de',
  isHere: 'ya está',
  withPartner: 'con {name}',
  whichOne: '¿De qué tarea?',
  twoFit: 'Un código sirve para más de una tarea. Elige cuál.',
  addAll: { one: 'Agregar {count} resultado', other: 'Agregar {count} resultados' },
  showMore: 'Ver más',
  addAssignment: 'Agregar esta tarea',
  assignmentAdded: 'Ya puedes escribir o pegar los códigos de esa tarea.',
  paper: 'Desde papel',
  tickRight: 'Marca cada respuesta correcta',
  allRight: 'Todas bien',
  whichCheck: '¿Qué prueba?',
  noneRight: 'Agregar sin aciertos',
};

export const refusals = {
  mistyped: 'Este código está mal escrito. Compara cada carácter con la tarjeta.',
  cut: 'Este código está incompleto. Los de esta tarea tienen {length} caracteres.',
  tooLong: 'Este código está mal escrito o es muy largo. Los de esta tarea tienen {length} caracteres.',
  cutLink: 'Este enlace está incompleto. Pide el enlace entero o el código.',
  changedLink: 'Este enlace se modificó por el camino y no es confiable. Pídelo de nuevo.',
  nothing: 'Ahí no hay ningún enlace ni código de resultados.',
  more: 'Y {count} más.',
  tooMuch: 'Eso tiene más de {limit} caracteres. Pégalo por partes.',
  otherAssignment:
    'Este código es de otra tarea, que este dispositivo no ha mostrado. Pega antes el enlace de esa tarea.',
  tooMany: 'Eso tiene más de {limit} resultados. Pégalo por partes.',
};

export const grid = {
  title: 'Resultados por estudiante',
  byItem: 'Ver cada pregunta',
  pupil: 'Estudiante',
  unnamed: 'Sin nombre ({id})',
  before: 'Prueba A',
  total: 'Total',
  outOf: '{name} (de {count})',
  item: 'Pregunta {number}',
  first: 'A la primera',
  helped: 'Con ayuda',
  missed: 'Fallada',
  skipped: 'Saltada',
  export: 'Exportar CSV',
  meaning: 'Entregas: {count} de {total}. Cuentan los aciertos a la primera.',
  bySurname: 'Ordenar por apellido',
  notIn: 'Sin entregar',
  attempt: 'intento {count}',
  attempts: 'Intentos',
};

export const insights = {
  misconceptions: 'Ideas equivocadas',
  reteach: 'Repasarlo',
  needs: 'Quién necesita qué',
  lesson: 'Abrir la lección',
  pupils: { one: '{count} estudiante:', other: '{count} estudiantes:' },
  followUp: 'Crear una serie de repaso',
  followUpTitle: 'Repaso: {title}',
  round: 'Repartir preguntas',
  noNeeds: 'Nadie necesita ayuda con estas preguntas.',
  secure: 'Quienes entregaron dominan: {skills}.',
  unseen: 'Lo que estas preguntas no detectan',
};

export const skills = {
  setup: 'Preparar',
  sow: 'Sembrar',
  extra: 'Turno extra',
  capture: 'Captura',
  end: 'Final',
  defend: 'Defensa',
  plan: 'Planear el final',
  ahead: 'Anticipar',
  relay: 'Avalancha',
  variants: 'Otras reglas',
};

export const diagnoses = {
  filledStore: 'Pone piedras en un almacén al empezar',
  wrongStore: 'Confunde el almacén rival con el suyo',
  wrongFacing: 'Confunde qué hoyo está enfrente',
  startedInSamePit: 'Empieza a contar en el hoyo que vació',
  wentClockwise: 'Siembra en el sentido del reloj',
  oneStoneEach: 'No deja una piedra en cada hoyo',
  skippedOwnStore: 'Se salta su propio almacén',
  fedTheirStore: 'Siembra en el almacén rival',
  skippedStartingPit: 'Se salta el hoyo de salida al dar la vuelta',
  miscounted: 'Pierde la cuenta por el camino',
  stoppedRelay: 'Pierde el hilo de un relevo',
  passedStore: 'Cree que pasar por el almacén da otro turno',
  repeatsAnywhere: 'Vuelve a jugar tras caer en un hoyo',
  missedExtraTurn: 'No ve un turno extra',
  chainOrder: 'Juega los turnos extra en mal orden',
  capturedOnTheirSide: 'Intenta capturar desde la fila rival',
  nothingFacing: 'Intenta capturar sin nada enfrente',
  pitNotEmpty: 'Intenta capturar desde un hoyo que no está vacío',
  repeatsAfterCapture: 'Vuelve a jugar tras capturar',
  missedCapture: 'No ve una captura',
  smallerCapture: 'Se conforma con una captura menor',
  missedEnd: 'Sigue jugando con una fila vacía',
  forgotSweep: 'Olvida barrer las piedras que sobran',
  gaveLeftoversAway: 'Da las piedras que sobran a quien no debe',
  leftThreat: 'Deja abierta una captura',
  storedTooSoon: 'Guarda piedras antes de tiempo',
};

export const classList = {
  title: 'Lista de {class}',
  field: 'Nombres',
  help: 'Un nombre por línea, “Apellido, Nombre”, o las columnas de una hoja de cálculo con su encabezado.',
  save: { one: 'Guardar {count} estudiante', other: 'Guardar {count} estudiantes' },
  isHere: 'ya está como {name}',
  unused: 'No se usó: {text}',
  noNames: 'Ahí no hay nombres.',
  noHeader:
    'Ningún encabezado dice qué columnas tienen los nombres. Agrega una línea arriba, como “Nombre” y “Apellidos”.',
  tooLong: 'Eso es demasiado largo. Una lista puede tener {limit} nombres.',
};

export const whose = {
  title: '¿De quién es?',
  later: 'Decidir después',
  newPupil: 'Estudiante nuevo',
  other: 'Es de otra persona',
  choose: 'Elegir estudiante',
  namesakes: '¿{other} y {name}, de {class}, son la misma persona?',
  keepBoth: 'Son dos',
  retake: 'Otro intento de {name}',
  partner: 'Trabajó con',
  alone: 'Nadie',
  others: {
    one: 'Mover también el otro resultado con este nombre del mismo dispositivo',
    other: 'Mover también los otros {count} resultados con este nombre del mismo dispositivo',
  },
};

export const news = {
  added: 'Se agregó a {class}: {names}.',
  updated: 'Se actualizó en {class}: {names}.',
  repeat: 'Ya estaba en {class}: {names}.',
  retake: 'Se agregó a {class} como otro intento de {names}.',
  earlier: 'Se agregó a {class} como un intento anterior de {names}. Sigue contando el último.',
  waiting: {
    one: 'Guardado, y falta decir de quién es: {names}.',
    other: 'Guardados, y falta decir de quién son: {names}.',
  },
  more: '{count} más',
  listed: {
    one: 'Se guardó la lista de {class}, con {count} estudiante nuevo.',
    other: 'Se guardó la lista de {class}, con {count} estudiantes nuevos.',
  },
  renamed: '{name}, de {class}, ahora es {other}.',
  merged: 'Se unió a {name} con {other} en {class}.',
  keptApart: '{other} y {name} siguen siendo dos en {class}.',
  moved: '{name} pasó de {class} a {other}.',
  removed: 'Se quitó a {name} de {class}.',
  resultRemoved: 'Se quitó un resultado de {name}, de {class}: {title}.',
  dropped: 'Se quitó el resultado pendiente de {name}.',
  deleted: 'Se borró {class}.',
  undo: 'Deshacer',
  undone: 'Se deshizo esto: {text}',
};

export const pupil = {
  name: 'Nombre',
  aliases: 'También entrega como',
  rename: 'Renombrar',
  merge: 'Unir',
  sameAs: '{name} es la misma persona que',
  move: 'Cambiar de clase',
  moveTo: 'Pasar a {name} a',
  remove: 'Quitar',
  removePupil: 'Quitar estudiante',
  none: 'Aún no ha entregado nada.',
  earlier: 'intento anterior',
  secure: 'Domina: {skills}.',
  toPractice: 'Reglas para practicar',
  print: 'Imprimir una nota para casa',
  note: 'Una nota para casa',
  toFamily: 'En clase aprendemos Kalah, un juego de mancala para contar y pensar por adelantado. Así va hasta ahora.',
  scanToPractice: 'Escaneen el código para hacer juntos unas preguntas. No hace falta una cuenta.',
  scanToPlay: 'Escaneen el código para jugar juntos una partida. No hace falta una cuenta.',
};

export const ownResult = {
  title: 'Tu docente aún no tiene esto',
  text: 'Este resultado se hizo en este dispositivo. Muestra tu tarjeta o envía su enlace.',
  back: 'Volver a mi tarjeta',
  add: 'Soy docente. Agregarlo aquí',
};

export const notSaved = {
  full: 'No se guardó: el almacenamiento del navegador está lleno. Lo que ves dura solo hasta que salgas de esta página.',
  refused:
    'No se guardó: el navegador bloquea el almacenamiento del sitio. Lo que ves dura solo hasta que salgas de esta página.',
};

export const pin = {
  question: '¿Tus estudiantes usan este dispositivo?',
  why: 'Si es así, un PIN impide que entren en tus clases.',
  yes: 'Sí, poner un PIN',
  no: 'No, solo yo',
  choose: 'Poner un PIN',
  change: 'Cambiar el PIN',
  remove: 'Quitar el PIN',
  field: 'PIN',
  notDigits: 'Un PIN tiene de {least} a {most} cifras.',
  guards: 'El PIN frena a un niño curioso. No es un cifrado: quien sepa de navegadores aún puede leer las clases.',
  ifForgotten: 'Si olvidas el PIN, no pierdes nada. Se quita {days} días después de que lo pidas.',
  saved: 'El PIN está puesto. Esta página se bloquea cuando sales de ella.',
  none: 'Este dispositivo no tiene PIN. Puedes poner uno al pie de esta página.',
  title: 'Escribe el PIN del docente',
  unlock: 'Desbloquear',
  lock: 'Bloquear ahora',
  wrong: 'Ese no es el PIN.',
  forgot: 'Olvidé el PIN',
  lifts: 'El PIN se quitará el {date}, salvo que antes se escriba el correcto. No se perderá nada.',
  stays: 'Alguien había pedido quitar el PIN. Se canceló, y el PIN sigue puesto.',
  delivered: 'Este resultado quedó guardado para el docente.',
  without: 'Guardar sin las clases',
};

export const deleted = {
  title: 'Borrado hace poco ({count})',
  kept: 'Puedes deshacerlo durante {days} días, en “Borrado hace poco”.',
  atOnce: 'Eliminar de inmediato',
  until: 'Se conserva hasta el {date}',
  bringBack: 'Recuperar',
  isBack: 'Se recuperó: {name}.',
  erase: 'Eliminar ahora',
  eraseTitle: '¿Eliminar {name}?',
  forGood: 'Después no se podrá recuperar.',
  erased: 'Se eliminó: {name}.',
  notKept:
    'No se quitó a nadie, porque el navegador no tiene espacio para una copia. Elige “Eliminar de inmediato” para hacerlo sin copia.',
};

export const openLink = {
  title: 'Abrir un enlace',
  why: 'En la pantalla de inicio, Last Stone guarda su propio progreso y sus clases. Abre aquí los enlaces, para tenerlo todo junto.',
  inApp: 'Abre los enlaces desde allí.',
  field: 'Pega un enlace',
  open: 'Abrir',
  scan: 'Escanear un código',
  hold: 'Apunta la cámara al código QR. No se guarda ni se envía ninguna imagen.',
  notOurs: 'Ahí no hay ningún enlace a este sitio. Sus enlaces empiezan por {host}.',
};
