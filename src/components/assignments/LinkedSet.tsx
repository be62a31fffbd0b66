import type { JSX } from 'preact';
import { useOpeningSearch } from '../../browser/useLive';
import { useTask } from '../../browser/useTask';
import { pathTo } from '../../i18n';
import type { Reading } from '../../state/assignment/assignment';
import { Stage } from '../stage/Stage';
import type { StageFrame } from '../stage/Stage';
import { LinkButton } from '../ui/Button';
import { Alert, FailureAlert, Retry } from '../ui/Notice';
import { useWords } from '../ui/useWords';
import { loadItems, readSet, tellSetError } from './link';
import type { PuzzleSet } from './link';

interface Props extends StageFrame {
  /** Heads the page until there is a set to show. */
  readonly heading: string;
  readonly parameter?: string;

  /** The link is known to be for something else, and bad. */
  readonly refusal?: Reading<never>;
  readonly children: (set: PuzzleSet) => JSX.Element;
}

/** Shows the set that the address names, or says why it cannot. */
export function LinkedSet({ heading, parameter, refusal, children, ...frame }: Props): JSX.Element {
  const t = useWords();
  const task = useTask(useOpeningSearch(), (query, signal) =>
    readSet(query, (ids) => loadItems(ids, signal), parameter),
  );
  const reading = refusal ?? (task.status === 'done' ? task.value : undefined);
  if (reading?.ok) return children(reading.value);

  return (
    <Stage
      // A refusal is a new screen, not the old one with its sheet moved.
      key={reading ? 'refused' : 'waiting'}
      {...frame}
      task={
        <>
          <h1>{heading}</h1>
          <Alert>{reading && tellSetError(t, reading.error)}</Alert>
          {task.status === 'failed' && <FailureAlert task={task} text={t.setLink.notLoaded()} />}
          <p class="without-script">{t.page.needsScript()}</p>
        </>
      }
      reply={task.status === 'working' ? { text: t.setLink.loading() } : undefined}
      actions={
        task.status === 'failed' ? (
          <Retry task={task} />
        ) : (
          reading && (
            <>
              <LinkButton look="main" href={pathTo(t.locale, '/practice/')}>
                {t.setLink.practice()}
              </LinkButton>
              <LinkButton look="quiet" href={pathTo(t.locale, '/teachers/?share=set')}>
                {t.setLink.makeOne()}
              </LinkButton>
            </>
          )
        )
      }
    />
  );
}
