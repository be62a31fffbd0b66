import type { JSX } from 'preact';
import type { Choice } from '../../tutor';

/** Drawn on a square of 32, in the board's own colors: your hollows are green, and theirs brown. */
interface Drawing {
  readonly yours?: string;
  readonly theirs?: string;
  /** Each is `[x, y]`. */
  readonly stones?: readonly (readonly [number, number])[];
  readonly mark?: string;
}

const AGAIN: Drawing = { yours: 'M25 8v16', stones: [[25, 16]], mark: 'M14 12a6 6 0 1 0 1 7M15 7v5.5h-5.5' };
const THEIR_TURN: Drawing = { theirs: 'M6 7h20', yours: 'M6 25h20', mark: 'M16 26V8m-5 5 5-5 5 5' };
const PITS = {
  theirs: 'M10 7v1',
  yours: 'M10 24v1',
  stones: [
    [7.5, 7],
    [12.5, 8],
    [10, 25],
  ],
} as const;
const STORES = { theirs: 'M8 7v18', yours: 'M24 7v18' };
const pile = (x: number, count: number): [number, number][] =>
  Array.from({ length: count }, (_, at) => [x, 25 - at * 6]);

const DRAWINGS: Readonly<Record<Exclude<Choice['code'], 'score'>, Drawing>> = {
  extraTurn: AGAIN,
  meAgain: AGAIN,
  turnEnds: THEIR_TURN,
  opponent: THEIR_TURN,
  capture: { ...PITS, mark: 'M18 8q3 8 10 8-7 0-10 8m6-12 4 4-4 4' },
  none: { ...PITS, mark: 'm19 11 10 10m0-10L19 21' },
  gameOver: { mark: 'M8 28V5h18v13H8m6-13v13m6-13v13M8 11.5h18' },
  iWin: { ...STORES, stones: [...pile(8, 1), ...pile(24, 4)] },
  theyWin: { ...STORES, stones: [...pile(8, 4), ...pile(24, 1)] },
  tie: { ...STORES, stones: [...pile(8, 2), ...pile(24, 2)] },
  swap: { theirs: 'M6 7h20', yours: 'M6 25h20', mark: 'M10 24V8l-3 4m15-4v16l3-4' },
  stay: { theirs: 'M6 7h20', yours: 'M6 25h20', mark: 'm10 22 5 5 8-10' },
};

/** A score is drawn as who wins by it. Its numbers stand beside the picture. */
const codeOf = (choice: Choice): keyof typeof DRAWINGS =>
  choice.code === 'score'
    ? (['theyWin', 'tie', 'iWin'] as const)[Math.sign(choice.mine - choice.theirs) + 1]
    : choice.code;

/** What an answer means, for someone who cannot read it. */
export function ChoicePicture({ choice }: { choice: Choice }): JSX.Element {
  const { theirs, yours, stones = [], mark } = DRAWINGS[codeOf(choice)];
  return (
    <svg class="choice-picture screen-only" viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="7" />
      <path class="theirs" d={theirs} />
      <path class="yours" d={yours} />
      {stones.map(([x, y], at) => (
        <circle cx={x} cy={y} r="2.9" fill={`url(#stone-${at % 5})`} />
      ))}
      <path class="halo" d={mark} />
      <path class="mark" d={mark} />
    </svg>
  );
}
