import type { JSX } from 'preact';
import { presets, startingPosition } from '../../engine/core';
import { playersBySide } from '../../narration/players';
import { inGroups } from '../../state/assignment/code';
import { BoardView } from '../board/BoardView';
import { Stars } from '../stage/Stars';
import { useWords } from '../ui/useWords';

interface Props {
  /** If it is empty, there is a line to write it on. */
  readonly name: string;
  readonly score: { readonly solved: number; readonly count: number };
  readonly code: string;
}

export function Certificate({ name, score, code }: Props): JSX.Element {
  const t = useWords();
  return (
    <section class="certificate print-only">
      <Stars count={3} />
      <h2>{t.check.certificate()}</h2>
      <p class="holder">{name}</p>
      <p>{t.check.knows(score)}</p>
      <BoardView scene={{ position: startingPosition(presets.standard.stones) }} players={playersBySide(t)} />
      <p>{new Date().toLocaleDateString(t.locale, { dateStyle: 'long' })}</p>
      <p class="name-line">{t.check.signed()}</p>
      <small>Last Stone · {inGroups(code)}</small>
    </section>
  );
}
