/** Each key is a permanent anchor of `/family/`. */
export const GAMES = {
  kalah: { rows: 2, pits: 6, stones: 4, hasStores: true, wood: '#d59c5c', places: [[-88, 40]] },
  oware: {
    rows: 2,
    pits: 6,
    stones: 4,
    hasStores: false,
    wood: '#8f3524',
    places: [
      [-1, 8],
      [-61, 16],
    ],
  },
  sungka: {
    rows: 2,
    pits: 7,
    stones: 7,
    hasStores: true,
    wood: '#9a6231',
    places: [
      [122, 13],
      [110, -7],
      [102, 4],
    ],
    isBoat: true,
  },
  mangala: { rows: 2, pits: 6, stones: 4, hasStores: true, wood: '#e2b97f', places: [[34, 39]] },
  togyzkumalak: {
    rows: 2,
    pits: 9,
    stones: 9,
    hasStores: false,
    wood: '#b9773a',
    places: [[68, 48]],
    hasTroughs: true,
  },
  bao: { rows: 4, pits: 8, stones: 2, hasStores: false, wood: '#6f4427', places: [[36, -6]] },
  pallanguzhi: { rows: 2, pits: 7, stones: 6, hasStores: false, wood: '#a9502c', places: [[78, 11]] },
} as const satisfies Record<string, Cousin>;

export interface Cousin {
  readonly rows: number;
  readonly pits: number;
  /** In each pit of the picture. */
  readonly stones: number;
  /** One at each end. */
  readonly hasStores: boolean;
  /** Its stores lie between the rows. */
  readonly hasTroughs?: boolean;
  readonly isBoat?: boolean;
  readonly wood: string;
  /** Longitude and latitude. The first has the game's name on the map. */
  readonly places: readonly (readonly [number, number])[];
}

export type GameId = keyof typeof GAMES;
export const GAME_IDS = Object.keys(GAMES) as GameId[];
