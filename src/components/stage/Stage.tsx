import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useEffectEvent } from '../../browser/useEffectEvent';
import type { Shareable } from '../share/shareable';
import { classes } from '../ui/classes';
import { useFocusHeir } from '../ui/focus';
import { ReplyText, toneOf } from './ReplyText';
import type { ReplyProps } from './ReplyText';
import { StageBar } from './StageBar';
import './stage.css';
import './framed.css';

/** What the page around an activity decides. */
export interface StageFrame {
  /** It fills the window. Otherwise it is a card in the page. */
  readonly isScreen?: boolean;
  readonly exit?: string;
  /** Between the way out and More. A card has neither, and its buttons stand beside its task. */
  readonly bar?: ComponentChildren;
  /** What Share offers. With nothing, there is no button. */
  readonly share?: readonly Shareable[];
  /** Before Share and More. */
  readonly tools?: ComponentChildren;
  readonly more?: () => ComponentChildren;
}

export interface StageProps extends StageFrame, ReplyProps {
  readonly id?: string;
  readonly class?: string;
  readonly result?: string;
  /** A game has ended, so its board has nothing more for a keyboard. */
  readonly isOver?: boolean;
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

/** What has the focus has nothing more to offer. */
function isSpent(focused: Element, { reply, result, isOver }: StageProps): boolean {
  if (focused.matches('.hollow, .choices *')) return isOver === true || result === 'solved';
  return focused.matches('.stage-task') && reply?.tone !== undefined;
}

/** Large text can put the sheet below the window. */
const hidesVerdict = (sheet?: Element | null): boolean =>
  sheet?.matches('.good, .miss') === true && sheet.getBoundingClientRect().top > innerHeight - 44;

/** The one frame of every activity: a bar, the task, the board, and a sheet with the reply and the actions. */
export function Stage(props: StageProps): JSX.Element {
  const {
    id,
    result,
    isOver,
    isScreen,
    exit,
    bar,
    tools,
    share,
    more,
    task,
    underBoard,
    reply,
    caption,
    remark,
    actions,
  } = props;
  const root = useRef<HTMLDivElement>(null);
  useFocusHeir(root, ['.stage-sheet .main', '.stage-board [tabindex="0"]', '.stage-sheet button']);
  const look = `stage ${isScreen ? 'screen' : 'card'} ${classes({ 'has-under': underBoard })} ${props.class ?? ''}`;
  const tone = toneOf(props);

  // A keyboard is led on, to the main action or the reply. Under a finger nothing moves, unless a verdict is out of sight.
  const leadOn = useEffectEvent(() => {
    const focused = root.current?.querySelector(':focus-visible');
    const sheet = root.current?.querySelector('.stage-sheet');
    if (focused && isSpent(focused, props))
      root.current?.querySelector<HTMLElement>('.main:not([aria-disabled])')?.focus();
    if (isScreen ? result && hidesVerdict(sheet) : focused) sheet?.scrollIntoView({ block: 'nearest' });
  });
  useEffect(() => leadOn(), [reply?.text, tone, isOver]);

  return (
    <div ref={root} id={id} class={look} data-result={result}>
      <StageBar {...{ exit, tools, share, more }}>{bar}</StageBar>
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
