import type { ComponentChildren, JSX } from 'preact';
import type { Remark } from './coaching';

interface Props {
  /** Announced when it changes. */
  readonly remark?: Remark;
  /** Shown when there is no remark. It recurs every turn, so it is not announced. */
  readonly idle?: ComponentChildren;
  readonly alert?: string;
  /** Buttons. */
  readonly children?: ComponentChildren;
}

/** What to do next. It keeps its place under the board, however long the story of the last moves is. */
export function Prompt({ remark, idle, alert, children }: Props): JSX.Element {
  return (
    <div class={`prompt ${alert ? 'miss' : (remark?.tone ?? '')}`}>
      <p aria-live="polite" aria-atomic="true">
        {remark?.lead && <strong>{remark.lead} </strong>}
        {remark?.text}
      </p>
      {alert ? <p role="alert">{alert}</p> : !remark && <p class="idle">{idle}</p>}
      {children && <div class="actions">{children}</div>}
    </div>
  );
}
