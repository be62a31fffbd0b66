import type { ComponentChildren, JSX } from 'preact';
import { useWords } from '../../components/ui/useWords';
import type { Reply } from '../../narration/reply';
import { tellWinner } from './GameEnd';
import type { Prompting } from './Prompt';
import type { Table } from './useTable';

interface Props {
  readonly table: Table;
  readonly story: Reply;
  /** These two are given while the far player is to move. */
  readonly prompt?: Prompting;
  readonly children?: ComponentChildren;
}

/** The sheet of a player who sits across the screen, and reads it the other way up. */
export function FarSheet({ table, story, prompt, children }: Props): JSX.Element {
  const t = useWords();
  function tell(): string {
    if (table.phase === 'over') return tellWinner(t, table);
    if (table.phase === 'watching') return '';
    return prompt?.isSpoken ? `${prompt.lead ?? ''} ${prompt.text}` : story.text;
  }
  return (
    <div class="far-sheet">
      <p aria-hidden="true">{tell()}</p>
      <div class="actions">{children}</div>
    </div>
  );
}
