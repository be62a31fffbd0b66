import type { ComponentChildren, JSX } from 'preact';
import type { Reply } from '../../narration/reply';
import { Icon } from './Icon';
import { classes } from './classes';

export interface ReplyProps {
  /** Announced whole, and at once. */
  readonly reply?: Reply;
  /** Covers the reply, and its color, while something is still being shown. */
  readonly caption?: { readonly text: string; readonly isSpoken: boolean };
  /** Goes above the reply: an alert, or a word from the coach. */
  readonly remark?: ComponentChildren;
}

/** Past this many characters a reply is set smaller. Past the second, its lead shares a line, and it may scroll. */
const [LONG, LONGEST] = [140, 170];

/** The color of the sheet. */
export function toneOf({ reply, caption, remark }: ReplyProps): string {
  if (caption) return 'playing';
  return reply?.tone ?? (reply?.text || remark ? 'plain' : 'silent');
}

/** The words on a stage's sheet. */
export function ReplyText({ reply, caption, remark, canScroll }: ReplyProps & { canScroll?: boolean }): JSX.Element {
  const { text, lead, tone, drawn = 0 } = reply ?? { text: '' };
  const length = text.length - drawn;
  return (
    <div
      class={classes({ reply: true, long: length > LONG, longest: length > LONGEST })}
      tabIndex={canScroll && length > LONG ? 0 : undefined}
    >
      {remark}
      <p role="status">
        {lead && (
          <strong>
            {tone === 'good' && <Icon name="check" />}
            {lead}{' '}
          </strong>
        )}
        {drawn > 0 && <span class="visually-hidden">{text.slice(0, drawn)}</span>}
        {text.slice(drawn)}
      </p>
      <p class="caption" aria-live={caption && !caption.isSpoken ? 'off' : 'polite'}>
        {caption?.text}
      </p>
    </div>
  );
}
