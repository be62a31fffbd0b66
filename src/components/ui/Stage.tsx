import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Words } from '../../i18n';
import type { Reply } from '../../narration/reply';
import { Icon } from './Icon';
import { StageBar } from './StageBar';
import { useFocusHeir } from './focus';
import './stage.css';

/** What the page around an activity decides. */
export interface Frame {
  /** It fills the window. Otherwise it is a card in the page. */
  readonly isScreen?: boolean;
  readonly exit?: string;
  /** Between the way out and More. A card shows only More, beside its task. */
  readonly bar?: ComponentChildren;
  /** Just before More. */
  readonly tools?: ComponentChildren;
  readonly more?: () => ComponentChildren;
}

export interface StageProps extends Frame {
  readonly t: Words;
  readonly id?: string;
  readonly class?: string;
  readonly result?: string;
  readonly task?: ComponentChildren;
  /** The board. */
  readonly children?: ComponentChildren;
  /** Belongs with the board, as the answers to pick from do. */
  readonly underBoard?: ComponentChildren;
  /** Announced whole, and at once. */
  readonly reply?: Reply;
  /** Covers the reply, and its color, while something is still being shown. */
  readonly caption?: { readonly text: string; readonly isSpoken: boolean };
  /** Goes above the reply: an alert, or a word from the coach. */
  readonly remark?: ComponentChildren;
  /** The main action comes first. */
  readonly actions?: ComponentChildren;
  /** Goes at the foot, and is not part of the screen. */
  readonly after?: ComponentChildren;
}

/** Past this many characters a reply is set smaller. Past the second, its lead shares a line, and it may scroll. */
const [LONG, LONGEST] = [140, 170];

/** The one frame of every activity: a bar, the task, the board, and a sheet with the reply and the actions. */
export function Stage(props: StageProps): JSX.Element {
  const { t, id, result, isScreen, exit, bar, tools, more, task, underBoard, reply, caption, remark, actions } = props;
  const root = useRef<HTMLDivElement>(null);
  useFocusHeir(root, ['.stage-sheet .main', '.stage-board [tabindex="0"]', '.stage-sheet button']);
  const [isOpen, setOpen] = useState(false);
  const classes = ['stage', isScreen ? 'screen' : 'card', isOpen && 'has-more', props.class].filter(Boolean).join(' ');
  const tone = caption ? 'playing' : (reply?.tone ?? (reply?.text || remark ? 'plain' : 'silent'));
  const { text = '', drawn = 0 } = reply ?? {};
  const length = text.length - drawn;
  const size = length > LONGEST ? 'long longest' : length > LONG ? 'long' : '';
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key !== 'Escape' || !isOpen) return;
    setOpen(false);
    root.current?.querySelector<HTMLElement>('.stage-bar > [aria-expanded]')?.focus();
  };

  // Under a finger nothing may move, but a keyboard is led on: to the main action, or to a reply below the window.
  useEffect(() => {
    const focused = root.current?.querySelector(':focus-visible');
    if (focused?.matches('.stage-task') && reply?.tone) root.current?.querySelector<HTMLElement>('.main')?.focus();
    if (focused && !isScreen) root.current?.querySelector('.stage-sheet')?.scrollIntoView({ block: 'nearest' });
  }, [reply?.text, tone]);

  return (
    <div ref={root} id={id} class={classes} data-result={result} onKeyDown={onKeyDown}>
      <StageBar {...{ t, exit, tools, more, isOpen, setOpen }}>{bar}</StageBar>
      <div class="stage-task" tabIndex={-1}>
        {task}
      </div>
      <div class="stage-board">{props.children}</div>
      {underBoard && <div class="stage-under">{underBoard}</div>}
      <div class={`stage-sheet ${tone}`}>
        <div class={`reply ${size}`} tabIndex={isScreen && size ? 0 : undefined}>
          {remark}
          <p role="status">
            {reply?.lead && (
              <strong>
                {reply.tone === 'good' && <Icon name="check" />}
                {reply.lead}{' '}
              </strong>
            )}
            {drawn > 0 && <span class="visually-hidden">{text.slice(0, drawn)}</span>}
            {text.slice(drawn)}
          </p>
          <p class="caption" aria-live={caption && !caption.isSpoken ? 'off' : 'polite'}>
            {caption?.text}
          </p>
        </div>
        <div class="actions with-script">{actions}</div>
      </div>
      {props.after}
    </div>
  );
}
