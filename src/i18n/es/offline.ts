export const release = {
  ready: 'Hay una versión nueva.',
  update: 'Actualizar',
  later: 'Más tarde',
  keep: 'Guardar para usar sin conexión',
  keeping: 'Guardando para usar sin conexión…',
  kept: 'Listo para usar sin conexión.',
  notKept: 'No se pudo guardar. Revisa tu conexión y vuelve a intentarlo.',
};

export const notFound = {
  title: 'No encontramos esa página',
  description: 'Puede que el enlace tenga un error o esté incompleto.',
  home: 'Ir a la página de inicio',
  lessons: 'O elige una lección',
};

export const offline = {
  title: 'No tienes conexión',
  description:
    'Esa página no está en este dispositivo. Conéctate a internet y vuelve a intentarlo. Las páginas de abajo sí funcionan.',
};

export const social = {
  picture: 'Un tablero de Kalah de madera con piedras de colores en sus hoyos y almacenes.',
};
