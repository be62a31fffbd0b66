export const themes = {
  landing: 'Dónde cae',
  chain: 'Cadenas de turnos extra',
  capture: 'Encuentra la captura',
  biggest: 'La mayor captura',
  'near-miss': '¿Hay captura o no?',
  combination: 'Prepara una captura',
  defend: 'Evita una captura',
  endgame: 'Gana el final',
  level: 'Nivel {level}',
};

export const themeAims = {
  landing: 'Di dónde cae la última piedra.',
  chain: 'Gana todos los turnos extra seguidos que puedas.',
  capture: 'Un hoyo captura. Encuéntralo.',
  biggest: 'Varios hoyos capturan. Elige el que más se lleva.',
  'near-miss': 'Captura, o di que no se puede.',
  combination: 'Usa turnos extra para capturar más.',
  defend: 'Tu rival amenaza con capturar. Impídelo.',
  endgame: 'Gana contra respuestas perfectas.',
};

export const practice = {
  title: 'Practicar',
  description:
    'Retos de mancala Kalah, desde la primera captura hasta ver dos jugadas por delante. Cada respuesta está comprobada.',
  place: 'Nivel {level}, reto {number}',
  placeAgain: 'Nivel {level}, reto {number}: otra oportunidad',
  loading: 'Cargando tu reto…',
  allThemes: 'Todos los temas',
  themes: 'Temas',
  lesson: 'Ir a la lección',
  fraction: '{count}/{total}',
  levelProgress: {
    one: 'Nivel {level}, {count}/{total} resuelto: {theme}',
    other: 'Nivel {level}, {count}/{total} resueltos: {theme}',
  },
  themeDone: 'Resolviste todos los retos de “{theme}”.',
  comesBack: 'Si fallas un reto, volverá un poco después.',
  unknownPuzzle: 'No existe el reto “{text}”. Revisa el enlace o elige un tema.',
  notDownloaded: 'No se pudieron descargar los retos de “{theme}”. Revisa tu conexión.',
  startAnyway: 'Empezar con otro reto',
  fromLesson: 'Practica con retos',
};
