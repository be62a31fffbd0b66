import type { JSX } from 'preact';
import type { Rung } from '../../engine/ladder';
import './face.css';

export type Mood = 'calm' | 'glad' | 'amazed' | 'sly' | 'thinking';

const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

const [DARK, CREAM, PINK] = ['#2b2118', '#fffaf0', '#f4a9a8'];
const HEAD = oval(0, 3, 16, 15);

/** Each animal's color, and its shapes from back to front. A shape that ends in `*` is drawn on both sides. */
// prettier-ignore
const FACES: Readonly<Record<Rung, readonly [string, ...(readonly [string, string])[]]>> = {
  'rung-1': ['#f7c93c', ['', `${HEAD}M-3-10q-4-8 0-9 2 2 3 6 1-7 5-7 1 5-2 10z`], [PINK, `${oval(10, 7, 3, 2)}*`], ['#e8762c', 'M-5 6q5-5 10 0l-5 6z']],
  'rung-2': ['#d9c6b4', ['', `${oval(7, -12, 5, 11)}*`], [PINK, `${oval(7, -13, 2, 7)}*`], ['', HEAD], [CREAM, oval(0, 10, 8, 6)], ['#d9707a', 'M-3 6h6l-3 4z']],
  'rung-3': ['#ee8434', ['', 'M16 0V-19L3-10z*'], [DARK, 'M16-12v-7l-5 3.5z*'], ['', HEAD], [CREAM, 'M0 8Q9 2 16 5 13 17 0 18z*'], [DARK, oval(0, 10, 3, 2.2)]],
  'rung-4': ['#9aa9ba', ['', `${oval(14, -7, 8)}*`], [CREAM, `${oval(14, -7, 4)}*`], ['', HEAD], [DARK, oval(0, 7, 4, 6)]],
  'rung-5': ['#dba562', ['', `${oval(11, -11, 5)}*`], [PINK, `${oval(11, -11, 2.5)}*`], ['', HEAD], [CREAM, `${oval(8, 11, 10, 7)}*`], ['#d9707a', oval(0, 6, 2.5, 2)], ['#c9b79c', 'M-2 10h4v5h-4z']],
  'rung-6': ['#f39a2b', ['', `${oval(12, -10, 6)}*`], ['', HEAD], [DARK, 'M0-12h2L0-4zM6-11l2 1-3 5zM16 1v3l-6-1zM15 8l-1 3-4-3z*'], [CREAM, oval(0, 11, 8, 6)], [DARK, 'M-3 7h6l-3 4z']],
  'rung-7': ['#96694a', ['', 'M15-3l2-14-12 6z*'], ['', HEAD], [CREAM, `${oval(7, 0, 7)}*`], ['#f7c93c', `${oval(7, 0, 4.5)}*`], ['#e8762c', 'M-3 6h6l-3 7z']],
  'rung-8': ['#a79bc4', ['#8c7fae', `${oval(14, 0, 9, 13)}*`], ['', oval(0, 1, 14)], [CREAM, 'M5 10h4q1 6 4 8-7 0-8-8z*'], ['', 'M-4 6h8v12q0 4-4 4t-4-4z']],
};

/** How far down each one's mouth is. A beak or a trunk hides it. */
const MOUTHS: Partial<Record<Rung, number>> = { 'rung-2': 11.5, 'rung-3': 13.2, 'rung-4': 14, 'rung-6': 12.2 };

const EYE = [
  [DARK, `${oval(7, 0, 2.5)}*`],
  [CREAM, `${oval(7.7, -0.9, 0.8)}*`],
] as const;

/** Shapes as above, and a mouth that starts from the middle. `LINE` draws a stroke. */
const LINE = 'none';
// prettier-ignore
const EXPRESSIONS: Readonly<Record<Mood, readonly [readonly [string, string], ...(readonly [string, string])[]]>> = {
  calm: [[LINE, 'm-2.5 .5q2.5 2 5 0'], ...EYE],
  glad: [[DARK, 'm-4 0h8q-1 4-4 4t-4-4'], [LINE, 'M3.8 1.2q3.2-5 6.4 0*'], [PINK, `${oval(11.5, 5.5, 2.6, 1.7)}*`]],
  amazed: [[DARK, 'm0 0a2 2.2 0 1 0 .1 0'], [DARK, `${oval(7, -0.5, 4.5)}*`], ['#fff', `${oval(7, -0.5, 3.8)}*`], [DARK, `${oval(6.7, -0.3, 1.7)}*`], [LINE, 'M4-7.5q3-2.2 6 0*']],
  sly: [[LINE, 'm-3 1q4 1.8 7-1.5'], [DARK, 'M4.3 0l5.4-1.4a2.8 2.8 0 1 1-5.4 1.4*'], [LINE, 'M3.2-1.2l7.6-2.6*']],
  thinking: [[LINE, 'm-1.5 1.2h4'], ['#fff', `${oval(7, 0, 3.3)}*`], [DARK, oval(8.2, -1.2, 2) + oval(-5.8, -1.2, 2)], [LINE, 'M4.5-6q3-2 6 0M-10-5h5.5']],
};

/** An opponent's portrait. Its name always stands beside it. */
export function Face({ rung, mood = 'calm' }: { rung: Rung; mood?: Mood }): JSX.Element {
  const [color, ...shapes] = FACES[rung];
  const [[lips, mouth], ...eyes] = EXPRESSIONS[mood];
  const mouths = MOUTHS[rung] ? [[lips, `M0 ${MOUTHS[rung]}${mouth}`]] : [];
  return (
    <svg class="face" data-mood={mood} viewBox="-26 -26 52 52" aria-hidden="true">
      <circle r="26" fill={color} opacity=".28" />
      <g key={mood}>
        {[...shapes, ...eyes, ...mouths].map(([fill, shape]) => (
          <g fill={fill || color} stroke={fill === LINE ? DARK : undefined}>
            <path d={shape.replace('*', '')} />
            {shape.endsWith('*') && <path d={shape.replace('*', '')} transform="scale(-1 1)" />}
          </g>
        ))}
      </g>
    </svg>
  );
}
