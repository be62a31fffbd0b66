import type { ComponentChildren, JSX } from 'preact';
import type { Reply } from '../../narration/reply';
import { Icon } from '../ui/Icon';
import { classes } from '../ui/classes';

export interface ReplyProps {
  /** Announced whole, and at once. */
  readonly reply?: Reply;
  /** Covers the reply, and its color, while something is still being shown. */
  readonly caption?: { readonly text: string; readonly brief?: string; readonly isSpoken: boolean };
  /** Goes above the reply: an alert, or a word from the coach. */
  readonly remark?: ComponentChildren;
  /** Quiet buttons beside the reply. */
  readonly aside?: ComponentChildren;
}

/** Past this many characters a reply is set smaller. Past the second, it may have to scroll. */
const [LONG, LONGEST] = [85, 140];

/** The color of the sheet. */
export function toneOf({ reply, caption, remark }: ReplyProps): string {
  if (caption) return 'playing';
  return reply?.tone ?? (reply?.text || remark ? 'plain' : 'silent');
}

/** Shows `brief`, where there is one, and tells a screen reader `text`. */
export function Told({ text, brief = text }: { text?: string; brief?: string }): JSX.Element {
  if (brief === text) return <>{text}</>;
  return (
    <>
      <span class="visually-hidden">{text}</span>
      <span aria-hidden="true">{brief}</span>
    </>
  );
}

/** The words on a stage's sheet. */
export function ReplyText(props: ReplyProps & { canScroll?: boolean }): JSX.Element {
  const { reply = { text: '' }, caption, remark, aside, canScroll } = props;
  const { text, lead, tone, brief = text } = reply;
  return (
    <div
      class={classes({ reply: true, long: brief.length > LONG })}
      tabIndex={canScroll && brief.length > LONGEST ? 0 : undefined}
    >
      {remark}
      <div class="telling">
        <p class="said">
          <span role="status">
            {lead && (
              <strong>
                {tone === 'good' && <Icon name="check" />}
                {lead}{' '}
              </strong>
            )}
            {brief === text ? text : <span class="visually-hidden">{text}</span>}
          </span>
          {brief !== text && <span aria-hidden="true">{brief}</span>}
        </p>
        <p class="caption" aria-live={caption && !caption.isSpoken ? 'off' : 'polite'}>
          <Told {...caption} />
        </p>
        {aside}
      </div>
    </div>
  );
}
