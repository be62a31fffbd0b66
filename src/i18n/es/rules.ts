export const rules = {
  standard: 'Estándar',
  vying: 'Vying',
  avalanche: 'Avalancha',
  named: 'Reglas: {preset}',
  changed: 'Reglas: {preset}, con cambios · {changes}',
  presets: 'Conjuntos de reglas',

  stones: 'Piedras por hoyo',
  capture: 'Capturas',
  end: 'El final',
  leftovers: 'Sobrantes',
  sowing: 'Siembra',
  pie: 'Regla del pastel',

  'stones=3': '3 piedras por hoyo',
  'stones=4': '4 piedras por hoyo',
  'stones=5': '5 piedras por hoyo',
  'stones=6': '6 piedras por hoyo',
  'capture=facing': 'Sin captura en vacío',
  'capture=empty': 'Con captura en vacío',
  'capture=none': 'Sin capturas',
  'end=either-row': 'Termina al vaciarse una fila',
  'end=no-move': 'Termina si a quien le toca no tiene piedras',
  'leftovers=owner': 'Sobrantes para su dueño',
  'leftovers=emptier': 'Sobrantes para quien vació su fila',
  'leftovers=uncounted': 'Las sobrantes no cuentan',
  'sowing=single': 'Sobre piedras, fin del turno',
  'sowing=relay': 'Sobre piedras, sigue la siembra',
  'pie=false': 'Sin cambio de lado',
  'pie=true': 'Quien va segundo puede cambiar de lado',
};

export const notation = {
  'too-long': 'Es demasiado largo. El límite es de {limit} caracteres.',
  'too-many-moves': 'Son demasiadas jugadas. El límite es {limit}.',
  'too-many-stones': 'Son demasiadas piedras. El límite es {limit}.',
  'no-position': 'No hay ninguna posición que leer. Hacen falta 14 números: seis hoyos y un almacén por lado.',
  'wrong-count': {
    one: 'Una posición lleva 14 números: seis hoyos y un almacén por lado. Aquí hay {count} número.',
    other: 'Una posición lleva 14 números: seis hoyos y un almacén por lado. Aquí hay {count} números.',
  },
  'uneven-sides': 'Cada lado lleva 7 números: seis hoyos y luego el almacén. Revisa cuántos hay a cada lado del guion.',
  negative: '“{text}” es negativo. La cantidad debe ser 0 o más.',
  fraction: '“{text}” tiene decimales. La cantidad debe ser un número entero.',
  'not-a-count': '“{text}” no es una cantidad de piedras.',
  'unknown-turn': '“{text}” no dice a quién le toca. Termina con a, b o end.',
  'unknown-move': 'La jugada {number}, “{text}”, no se entiende. Escribe las jugadas así: a3, b2 o swap.',
  'unknown-value': '“{text}” no es una opción de “{name}”. Usa una de estas: {allowed}.',
  repeated: 'El enlace trae “{name}” dos veces, con valores distintos.',
};

export const illegal = {
  over: 'La jugada {number}, {move}, no es válida: la partida ya había terminado. El tablero se detiene antes.',
  store: 'La jugada {number}, {move}, no es válida: un almacén no se siembra. El tablero se detiene antes.',
  'other-row': 'La jugada {number}, {move}, no es válida: le tocaba al otro lado. El tablero se detiene antes.',
  empty: 'La jugada {number}, {move}, no es válida: ese hoyo estaba vacío. El tablero se detiene antes.',
  'no-swap': 'La jugada {number}, {move}, no es válida: no se podía cambiar de lado. El tablero se detiene antes.',
};
