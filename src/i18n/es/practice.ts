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
  hoard: 'Acumula piedras',
  starve: 'Deja su fila vacía',
  avalanche: 'Avalancha',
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
  hoard: 'Guarda tus piedras y gana el barrido.',
  starve: 'Aguanta más y no le des nada.',
  avalanche: 'Sigue el relevo hasta tu almacén.',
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
  mixed: 'Ronda variada',
  mixedAim: 'Diez retos, sobre todo de lo que más te cuesta.',
  daily: 'Reto del día',
  dailyAim: 'Hoy es el mismo para todos.',
};

export const round = {
  title: 'Ronda variada',
  place: 'Ronda: {number} de {total}',
  score: '{count} de {total} al primer intento',
  again: 'Otra ronda',
  practice: 'Practicar “{theme}”',
  notDownloaded: 'No se descargaron los retos. Revisa tu conexión.',
};
