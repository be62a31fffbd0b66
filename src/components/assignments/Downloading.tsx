import type { JSX } from 'preact';
import type { Failed } from '../../state/controller';
import { Stage } from '../stage/Stage';
import type { StageFrame } from '../stage/Stage';
import { FailureAlert, Retry } from '../ui/Notice';
import { useWords } from '../ui/useWords';

interface Props extends StageFrame {
  readonly failed?: Failed;
  /** What to say if it has. */
  readonly text: string;
}

/** The stage while a run's puzzle is on its way, or did not come. */
export function Downloading({ failed, text, ...frame }: Props): JSX.Element {
  const t = useWords();
  return (
    <Stage
      {...frame}
      isScreen
      class={failed ? 'failed' : 'working'}
      task={failed && <FailureAlert task={failed} text={text} />}
      reply={failed ? undefined : { text: t.practice.loading() }}
      actions={failed && <Retry task={failed} />}
    />
  );
}
