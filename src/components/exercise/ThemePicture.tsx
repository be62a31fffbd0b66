import type { JSX } from 'preact';
import type { Theme } from '../../content/puzzles';
import './theme-picture.css';

/** A hollow's middle: six along the bottom, the near store, six back along the top, and the far store. */
function spotOf(seat: number): [number, number] {
  if (seat % 7 === 6) return [seat === 6 ? 103 : 9, 28];
  return seat < 6 ? [23 + seat * 13.2, 43] : [89 - (seat - 7) * 13.2, 13];
}

/** An emblem, not a position: the hollows with a stone, those with a ring, and the arrows. */
// prettier-ignore
const EMBLEMS: Readonly<Record<Theme | 'mixed' | 'daily' | 'extraTurn' | 'outcome' | 'score', readonly [number[], number[], string]>> = {
  landing: [[0], [3], 'M23 34q7-9 13 0q7-9 13 0q7-9 13 0m-5-2 5 2v-5'],
  chain: [[3, 4, 5], [6], 'M62 34q17-22 33-10M76 34q10-10 19-7M89 35l6-5'],
  capture: [[0, 10], [2, 10], 'M23 34q13-14 24-1M49 33V22m-3 4 3-4 3 4'],
  biggest: [[11, 8, 0, 3], [8], 'M36 33V24M76 34V22m-3 4 3-4 3 4'],
  'near-miss': [[1], [3], 'M36 34q13-14 24-1M58 19l8 8m0-8-8 8'],
  combination: [[4, 1, 9], [6, 9], 'M76 34q9-11 19-7M36 34q13-14 24-1M62 33V22m-3 4 3-4 3 4'],
  defend: [[2, 8], [2], 'M76 22q-13 12-24 1M41 29h16m-8-6v3'],
  endgame: [[4, 8], [6], 'M50 28l5 5 10-11'],
  hoard: [[2, 3, 4, 5], [2, 3, 4, 5], 'M45 32v-5h48v5'],
  starve: [[0, 1, 7], [8, 9, 10, 11, 12], 'M23 34q7-9 13 0m-5-2 5 2v-5'],
  avalanche: [[0, 2, 4], [6], 'M23 34q13-18 26 0q13-18 27 0q9-14 19-7'],
  extraTurn: [[3], [6], 'M62 34q17-18 33-8m-5-4 5 4-6 2'],
  outcome: [[1], [1], 'M52 24a4 4 0 1 1 5 4v2m0 4v.5'],
  score: [[5, 8, 9], [6, 13], 'M50 25h12M50 31h12'],
  mixed: [[0, 2, 5, 8, 11], [], 'M38 23h8l18 10h9m-4-3 4 3-4 3M38 33h8l18-10h9m-4-3 4 3-4 3'],
  daily: [[1, 4, 8, 11], [], 'M52 28a4 4 0 1 0 8 0 4 4 0 1 0-8 0M44 28h3m18 0h3M48 22l2 2m12 8 2 2m0-12-2 2m-12 8-2 2'],
};

export function ThemePicture({ theme }: { theme: keyof typeof EMBLEMS }): JSX.Element {
  const [stones, rings, arrows] = EMBLEMS[theme];
  return (
    <svg class="emblem" viewBox="0 0 112 56" aria-hidden="true">
      <rect width="112" height="56" rx="10" />
      <path class="hollows" d="M9 13v30M103 13v30" />
      <path class="hollows dotted" d="M23 13h67M23 43h67" />
      {stones.map(spotOf).map(([x, y], place) => (
        <circle cx={x.toFixed()} cy={y} r="3.6" fill={`url(#stone-${place})`} />
      ))}
      {rings.map(spotOf).map(([x, y]) => (
        <circle class="ring" cx={x.toFixed()} cy={y} r="6" />
      ))}
      <path class="ring" d={arrows} />
    </svg>
  );
}
