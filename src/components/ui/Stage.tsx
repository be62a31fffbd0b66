import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useEffectEvent } from '../../browser/useEffectEvent';
import { ReplyText, toneOf } from './ReplyText';
import type { ReplyProps } from './ReplyText';
import { StageBar } from './StageBar';
import { classes } from './classes';
import { useFocusHeir } from './focus';
import './stage.css';

/** What the page around an activity decides. */
export interface Frame {
  /** It fills the window. Otherwise it is a card in the page. */
  readonly isScreen?: boolean;
  readonly exit?: string;
  /** Between the way out and More. A card has neither, and its buttons stand beside its task. */
  readonly bar?: ComponentChildren;
  /** Just before More. */
  readonly tools?: ComponentChildren;
  readonly more?: () => ComponentChildren;
}

export interface StageProps extends Frame, ReplyProps {
  readonly id?: string;
  readonly class?: string;
  readonly result?: string;
  readonly task?: ComponentChildren;
  /** The board. */
  readonly children?: ComponentChildren;
  /** Belongs with the board, as the answers to pick from do. */
  readonly underBoard?: ComponentChildren;
  /** The main action comes first. */
  readonly actions?: ComponentChildren;
  /** Goes at the foot, and is not part of the screen. */
  readonly after?: ComponentChildren;
}

/** The one frame of every activity: a bar, the task, the board, and a sheet with the reply and the actions. */
export function Stage(props: StageProps): JSX.Element {
  const { id, result, isScreen, exit, bar, tools, more, task, underBoard, reply, caption, remark, actions } = props;
  const root = useRef<HTMLDivElement>(null);
  useFocusHeir(root, ['.stage-sheet .main', '.stage-board [tabindex="0"]', '.stage-sheet button']);
  const look = `stage ${isScreen ? 'screen' : 'card'} ${classes({ 'has-under': underBoard })} ${props.class ?? ''}`;
  const tone = toneOf(props);

  // Under a finger nothing may move, but a keyboard is led on: to the main action, or to a reply below the window.
  const leadOn = useEffectEvent(() => {
    const focused = root.current?.querySelector(':focus-visible');
    if (focused?.matches('.stage-task') && reply?.tone) root.current?.querySelector<HTMLElement>('.main')?.focus();
    if (focused && !isScreen) root.current?.querySelector('.stage-sheet')?.scrollIntoView({ block: 'nearest' });
  });
  useEffect(() => leadOn(), [reply?.text, tone]);

  return (
    <div ref={root} id={id} class={look} data-result={result}>
      <StageBar {...{ exit, tools, more }}>{bar}</StageBar>
      <div class="stage-task" tabIndex={-1}>
        {task}
      </div>
      <div class="stage-board">{props.children}</div>
      {underBoard && <div class="stage-under">{underBoard}</div>}
      <div class={`stage-sheet ${tone}`} data-reply>
        <ReplyText {...{ reply, caption, remark }} aside={props.aside} canScroll={isScreen} />
        <div class="actions with-script">{actions}</div>
      </div>
      {props.after}
    </div>
  );
}
