export const page = {
  title: 'La familia del mancala',
  intro: 'El Kalah es uno entre cientos de juegos de siembra. Conoce a seis de sus primos de África y Asia.',
  map: 'Un mapamundi. El Kalah está en Estados Unidos, el oware en África occidental y el Caribe, el bao en África oriental, el mangala en Turquía, el togyzkumalak en Asia central, el pallanguzhi en el sur de la India y el sungka en el Sudeste Asiático.',
  board: 'Un tablero con {rows} filas de {pits} hoyos',
  which: '¿Cuál es mi juego?',
  history: '¿De dónde vienen?',
  word: '“Mancala” viene de una palabra árabe, naqala, que significa “mover”.',
  age: 'Nadie sabe dónde empezaron. Tienen por lo menos cientos de años. Quizá leas que tienen 7000 años, pero no hay pruebas de eso.',
  kalah:
    'El Kalah es joven. William Julius Champion Jr. lo creó en Estados Unidos en 1940. Se parece mucho al congkak, de Malasia.',
};

export const names = {
  kalah: 'Kalah',
  oware: 'Oware',
  sungka: 'Sungka',
  mangala: 'Mangala',
  togyzkumalak: 'Togyzkumalak',
  bao: 'Bao',
  pallanguzhi: 'Pallanguzhi',
};

export const otherNames = {
  kalah: 'Suele venderse como “Mancala”',
  oware: 'También ayò, awalé, wari o warri',
  sungka: 'También congkak, congklak o dakon',
  togyzkumalak: 'También toguz korgool',
};

export const places = {
  kalah: 'Creado en Estados Unidos',
  oware: 'Ghana, Nigeria, toda África occidental y el Caribe',
  sungka: 'Filipinas, Malasia, Singapur, Brunéi e Indonesia',
  mangala: 'Turquía',
  togyzkumalak: 'Kazajistán y Kirguistán',
  bao: 'Tanzania, Kenia y Malaui',
  pallanguzhi: 'El sur de la India y Sri Lanka',
};

export const differences = {
  kalah: 'Siembras en tu almacén, y repites si terminas ahí. Es el juego que enseña este sitio.',
  oware: 'Nunca siembras en un almacén. Capturas al formar 2 o 3 en la fila rival.',
  sungka: 'Si tu última concha cae junto a otras, las levantas todas y sigues. Suele ir en sentido horario.',
  mangala: 'Tu primera piedra vuelve a su hoyo. Capturas al formar un número par en la fila rival.',
  togyzkumalak: '¡Hay 162 piedras! Capturas números pares, y una vez por partida puedes quedarte con un hoyo rival.',
  bao: 'Cada quien tiene dos filas, y las semillas capturadas vuelven al juego. Ganas al vaciar su fila delantera.',
  pallanguzhi: 'Al vaciar la mano, levanta el hoyo siguiente y sigue. Si está vacío, captura el de más allá.',
};

export const facts = {
  kalah: 'Su inventor patentó un tablero en 1955.',
  oware: 'Quienes miran pueden dar consejos.',
  sungka: 'A menudo los dos empiezan a la vez.',
  mangala: 'Está en la lista de patrimonio de la UNESCO desde 2020.',
  togyzkumalak: 'Cada uno de los nueve hoyos tiene nombre.',
  bao: 'Su nombre significa “tablero” en suajili.',
  pallanguzhi: 'Se juega con conchas de cauri o semillas de tamarindo.',
};

export const which = {
  six: 'Dos filas de seis',
  seven: 'Dos filas de siete',
  nine: 'Dos filas de nueve',
  fourRows: 'Cuatro filas',
  howSown: '¿Cómo siembras?',
  nextPit: 'Desde el hoyo siguiente, y en mi almacén. O aún no sé',
  samePit: 'Una piedra se queda en su hoyo',
  noStore: 'Nunca en un almacén',
  hasStores: '¿Hay un almacén grande en cada extremo?',
  stores: 'Sí',
  noStores: 'No',
  likely: 'Seguramente es este juego, o un primo cercano:',
  kalahOnSeven: 'Para jugar Kalah en él, deja vacío un par de hoyos enfrentados y sáltalos.',
};

export const lesson = {
  title: 'Cómo jugar al oware',
  rule: 'Forma 2 o 3 en la fila rival y tómalas.',
  cheer: '¡Ya sabes jugar al oware!',
  setUp: 'Reglas abapa. Esto no es Kalah. Pon 4 piedras en cada hoyo. Los almacenes solo guardan capturas.',
  print: 'Imprimir la ficha de reglas',
};

export const stepTitles = {
  'another-game': 'El oware es otro juego',
  'oware-sowing': 'Nunca siembres en un almacén',
  'oware-landing': '¿Dónde cae la última piedra?',
  'twos-and-threes': 'Forma 2 o 3 para capturar',
  'oware-capture': '¿Qué hoyo captura?',
  'oware-chain': 'Captura todo lo posible',
  'oware-lap': '¿Dónde termina esta vuelta?',
  feeding: 'Alimenta a tu rival',
  'grand-slam': 'Nunca las tomes todas',
  'oware-end': 'Gana la partida',
};

export const stepLines = {
  'another-game': 'Es un primo del Kalah, de África occidental. El tablero se parece, pero las reglas son otras.',
  'oware-sowing': 'Los almacenes solo guardan capturas. No hay turnos extra.',
  'oware-landing': 'Siembras el hoyo marcado. Cuenta solo hoyos.',
  'twos-and-threes': 'Si tu última piedra forma 2 o 3 en un hoyo rival, tómalas.',
  'oware-capture': 'Termina en su fila y forma 2 o 3.',
  'oware-chain': 'Sigue hacia atrás y toma también los hoyos anteriores con 2 o 3.',
  'oware-lap': 'Al dar toda la vuelta, salta el hoyo que vaciaste.',
  feeding: 'Su fila está vacía: debes llegar a ella. Si no puedes, la partida termina.',
  'grand-slam': 'Capturar todas sus piedras es un gran slam, y no se lleva ninguna.',
  'oware-end': 'Con 25 piedras termina. Luego cada fila va a su dueño.',
};

export const cardTitles = {
  sow: 'Siembra',
  capture: 'Captura',
  lap: 'Una vuelta',
  feed: 'Alimenta',
  grandSlam: 'Gran slam',
  end: 'El final',
};

export const card = {
  sow: 'Por turnos, vacía un hoyo tuyo y siembra en sentido antihorario, nunca en un almacén.',
  capture:
    'Si tu última piedra forma 2 o 3 en la fila rival, tómalas. Sigue hacia atrás mientras sus hoyos tengan 2 o 3.',
  lap: 'Con 12 piedras o más, salta el hoyo que vaciaste.',
  feed: 'Si la fila rival está vacía, debes sembrar en ella.',
  grandSlam: 'Capturar todas sus piedras no se lleva ninguna. En algunas mesas se prohíbe la jugada.',
  end: 'Termina si un almacén tiene 25, si no puedes alimentar o si se repite una posición. Cada fila va a su dueño y gana el almacén más lleno.',
};
