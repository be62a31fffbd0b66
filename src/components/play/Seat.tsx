import type { JSX } from 'preact';

interface Props {
  readonly name: string;
  readonly score: number;
  /** Said only while this person is to move. */
  readonly turn?: string;
  readonly isNear?: boolean;
}

/** One person's line beside their row. */
export function Seat({ name, score, turn, isNear }: Props): JSX.Element {
  return (
    <p class={isNear ? 'seat near' : 'seat'}>
      <bdi>{name}</bdi> {turn && <span class="turn">{turn}</span>} <strong>{score}</strong>
    </p>
  );
}
