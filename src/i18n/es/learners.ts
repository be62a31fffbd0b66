
export const learners = {
  title: "¿Quién juega?",
  intro: "Cada persona que usa este dispositivo puede guardar sus estrellas, su práctica y sus partidas.",
  instead: "O consérvalo todo: agrega un estudiante o haz una copia",
  add: "Agregar estudiante",
  nickname: "Apodo (opcional)",
  picture: "Dibujo",
  save: "Guardar",
  playAs: "Jugar como {name}",
  change: "Cambiar nombre o dibujo",
  remove: "Quitar",
  removeTitle: "¿Quitar a {name}?",
  removeText: "Se borran de este dispositivo sus estrellas, práctica, partidas y tareas. No se puede deshacer.",
  full: "Este dispositivo tiene {limit} estudiantes, que es el máximo. Quita uno para agregar otro.",
  noRoom: "No se agregó el estudiante porque el almacenamiento del navegador está lleno o bloqueado.",
};

export const backup = {
  title: "Copia de seguridad",
  why: "Un archivo guarda todos los estudiantes y las clases. El navegador puede borrar lo guardado; Safari, tras una semana sin visitas. Restaurar suma a lo que ya hay.",
  save: "Guardar una copia",
  restore: "Restaurar una copia",
  restored: "La copia está restaurada.",
  tooBig: "Ese archivo pesa más de {limit} MB, demasiado para ser una copia.",
  notOurs: "Ese archivo no es una copia de Last Stone.",
  cut: "Esa copia está incompleta. Cópiala o descárgala otra vez.",
  damaged: "Esa copia está dañada: le faltan partes o se modificó.",
  newer: "Esa copia es de una versión más nueva de Last Stone. Actualiza esta primero.",
  tooMany: "Con esa copia, este dispositivo tendría más de {limit} estudiantes. Quita algunos primero.",
  noRoom: "El almacenamiento de este navegador está lleno o bloqueado.",
  unchanged: "No se cambió nada.",
};
