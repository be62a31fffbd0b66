import type { ComponentChildren, JSX } from 'preact';
import { reloadPage } from '../../browser/address/navigation';
import { needsReload } from '../../browser/download';
import type { Failed } from '../../state/controller';
import { Button } from './Button';
import { useWords } from './useWords';
import './notice.css';

/** A refused link or input. With nothing to say, it is not there. */
export function Alert({ id, children }: { id?: string; children?: ComponentChildren }): JSX.Element | null {
  if (!children) return null;
  return (
    <p id={id} class="notice alert" role="alert">
      {children}
    </p>
  );
}

/** Says what failed, and when a reload is the likelier cure. `Retry` goes with it. */
export function FailureAlert({ task, text }: { task: Failed; text: string }): JSX.Element {
  const t = useWords();
  return <Alert>{needsReload(task) ? `${text} ${t.page.needsReload()}` : text}</Alert>;
}

/** The ways out of a failure. The address keeps the reader's place through a reload. */
export function Retry({ task }: { task: Failed }): JSX.Element {
  const t = useWords();
  const isStuck = needsReload(task);
  return (
    <>
      {isStuck && (
        <Button look="main" onClick={reloadPage}>
          {t.page.reload()}
        </Button>
      )}
      <Button look={isStuck ? 'quiet' : 'main'} onClick={task.retry}>
        {t.page.retry()}
      </Button>
    </>
  );
}

/** Both together, for a failure outside a stage. */
export function Failure(props: { task: Failed; text: string }): JSX.Element {
  return (
    <>
      <FailureAlert {...props} />
      <div class="actions">
        <Retry {...props} />
      </div>
    </>
  );
}
