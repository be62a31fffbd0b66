import type { ComponentChildren, JSX } from 'preact';
import { StageBar, StepBar } from '../stage/StageBar';
import './sets.css';

/** An assignment's title, and how far it has come. */
export function SetPlace({
  title,
  place,
  ...steps
}: {
  title: string;
  place: string;
  at: number;
  count: number;
}): JSX.Element {
  return (
    <div class="set-place">
      <h1>{title}</h1>
      <p class="screen-only">{place}</p>
      <StepBar {...steps} />
    </div>
  );
}

interface Props {
  readonly exit?: string;
  readonly bar: JSX.Element;
  /** On paper a certificate takes the whole page. */
  readonly hasCertificate?: boolean;
  readonly children: ComponentChildren;
}

/** A screen of an assignment that has no board. */
export function SetScreen({ exit, bar, hasCertificate, children }: Props): JSX.Element {
  return (
    <div class={hasCertificate ? 'set-result certified' : 'set-result'}>
      <StageBar exit={exit}>{bar}</StageBar>
      {children}
    </div>
  );
}
