export const player = {
  place: 'Paso {number} de {total}. Ver todos los pasos',
  steps: 'Ver todos los pasos',
  end: 'Tus estrellas',
  done: 'Hecho',
  onePage: 'Leer en una página',
  stepByStep: 'Ir paso a paso',
  watch: 'Mirar',
  again: 'Ver otra vez',
  stars: '{count} de 3 estrellas',
  notYet: 'Aún no terminas',
  left: { one: 'Falta {count} paso para tus estrellas.', other: 'Faltan {count} pasos para tus estrellas.' },
  finish: 'Volver a lo que falta',
  forTwo: 'Para la segunda estrella, resuelve cada uno sin “Muéstrame”.',
  forThree: 'Para la tercera estrella, resuelve {count} de {total} al primer intento.',
  allStars: '¡Las tres estrellas!',
  toAssignment: 'Volver a mi tarea',
  firstTries: '{count} de {total} a la primera.',
  bonus: 'Extra',
  bonusSteps: 'Pasos extra',
  numbered: 'Lección {number} de {total}',
  stepsOf: 'Pasos de {title}',
};

export const firstGame = {
  captured: 'Tu hoyo vacío se lleva las piedras de enfrente.',
  swept: '¡Fila vacía! Se barren las sobrantes.',
  extraTurn: 'Caíste en tu almacén, así que toca otro hoyo.',
  capture: 'Tu última piedra cayó en un hoyo tuyo vacío. Se lleva las de enfrente, y tu turno termina.',
  threat: '¡Muévelo!',
  sweep:
    'Una fila quedó vacía, así que la partida termina. Las sobrantes se barren para su dueño. Gana el almacén más lleno.',
  chick: 'Pollito',
  theirExtraTurn: 'Pollito cayó en su almacén, así que repite.',
  theirCapture: 'Su hoyo vacío se lleva las piedras de enfrente.',
};

export const explorer = {
  estimated: 'estimado: {result}',
  wins: '{side} gana por {count}',
  tie: 'hay empate',
  best: 'Lo mejor para {side}: {pit}. Con juego perfecto, {result}.',
  guess: '{pit} parece lo mejor para {side}. Un número con ≈ es una estimación.',
  thinking: 'Valorando cada jugada…',
  failed: 'No se pudieron valorar las jugadas.',
};

export const race = {
  score: 'Tienes {yours}, y Pollito tiene {theirs}.',
  a: '¡Ganas la carrera!',
  b: 'Pollito llegó primero.',
  tie: '¡Empate!',
  reaches: 'Este hoyo llega a tu almacén.',
  forThree: 'Gana la carrera para tener las tres estrellas.',
};
