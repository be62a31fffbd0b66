import type { ComponentChildren, JSX } from 'preact';
import { ShareButton } from '../share/ShareButton';
import type { Shareable } from '../share/shareable';
import { LinkButton } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { classes } from '../ui/classes';
import { useWords } from '../ui/useWords';
import { MoreSheet } from './MoreSheet';
import './stage-bar.css';

interface Props {
  /** Where the way out leads. */
  readonly exit?: string;
  readonly tools?: ComponentChildren;
  readonly share?: readonly Shareable[];
  /** What is behind the More button. It is drawn only while that is open. */
  readonly more?: () => ComponentChildren;
  readonly children?: ComponentChildren;
}

export function StageBar({ exit, tools, share = [], more, children }: Props): JSX.Element {
  const t = useWords();
  return (
    <div class="stage-bar">
      {exit && (
        <LinkButton look="quiet" href={exit} label={t.page.exit()}>
          <Icon name="close" />
        </LinkButton>
      )}
      <div class="stage-title">{children}</div>
      {tools}
      {share.length > 0 && <ShareButton options={share} />}
      {more && <MoreSheet>{more}</MoreSheet>}
    </div>
  );
}

/** What is open. */
export const StageName = ({ children }: { children: string }): JSX.Element => (
  <strong class="stage-name">{children}</strong>
);

/** How far a lesson or a set has come. `at` is counted from 0. */
export function StepBar({ at, count }: { at: number; count: number }): JSX.Element {
  return (
    <span class="steps screen-only" aria-hidden="true">
      {Array.from({ length: count }, (_, index) => (
        <span class={classes({ done: index < at, current: index === at })} />
      ))}
    </span>
  );
}
