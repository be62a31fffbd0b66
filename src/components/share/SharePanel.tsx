import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { wholeUrl } from '../../browser/address/navigation';
import { canShare, copyToClipboard, offerToShare } from '../../browser/clipboard';
import { hasPage } from '../../i18n';
import { Button, LinkButton } from '../ui/Button';
import { Field } from '../ui/Field';
import { Icon } from '../ui/Icon';
import { useWords } from '../ui/useWords';
import { showBigQr } from './BigQr';
import { QrCode, fitsQr } from './QrCode';
import { embedCode } from './embedCode';
import type { Shareable } from './shareable';
import './share.css';

interface Props extends Shareable {
  /** More that can be done with it. */
  readonly children?: ComponentChildren;
}

const selectAll = ({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }): void =>
  currentTarget.select();

/** Every way to pass one thing on. Only a browser knows its host, so the build cannot draw this. */
export function SharePanel({ title = document.title, embed, isLongRead, children, ...shareable }: Props): JSX.Element {
  const t = useWords();
  const link = wholeUrl(shareable.link);
  const code = embed && embedCode(wholeUrl(embed), title);
  // A toast would be out of sight behind a dialog.
  const [copied, setCopied] = useState<{ text: string; isDone: boolean }>();
  const copy = async (text: string): Promise<void> => setCopied({ text, isDone: await copyToClipboard(text) });
  const statusOf = (text: string): JSX.Element => (
    <span class="copied" role="status">
      {copied?.text === text && (copied.isDone ? t.page.copied() : t.share.notCopied())}
    </span>
  );

  return (
    <div class="share-panel">
      <div>
        <Field label={t.share.link()}>
          <input readOnly value={link} onFocus={selectAll} />
        </Field>
        <div class="actions">
          <Button look="main" onClick={() => void copy(link)}>
            {t.page.copyLink()}
          </Button>
          {canShare() && (
            <Button onClick={() => void offerToShare({ title, url: link })}>
              <Icon name="share" />
              {t.share.send()}
            </Button>
          )}
          {statusOf(link)}
        </div>
        <div class="actions">
          {children}
          {embed && !isLongRead && (
            <LinkButton look="quiet" href={embed} isNewTab>
              {t.share.project()}
            </LinkButton>
          )}
        </div>
      </div>
      <div class="share-qr">
        <QrCode text={link} label={t.share.qr({ title })} />
        {fitsQr(link) ? (
          <Button look="quiet" onClick={() => showBigQr(t, { link, title })}>
            <Icon name="screen" />
            {t.share.enlarge()}
          </Button>
        ) : (
          <p class="help">{t.share.noQr()}</p>
        )}
      </div>
      {code && (
        <details>
          <summary>
            {t.share.embed()} {!hasPage(t.locale, '/embed/') && t.site.inEnglish()}
          </summary>
          <Field label={t.share.code()}>
            <textarea readOnly rows={3} value={code} onFocus={selectAll} />
          </Field>
          <div class="actions">
            <Button onClick={() => void copy(code)}>{t.share.copyCode()}</Button>
            {statusOf(code)}
          </div>
        </details>
      )}
      <p class="notice loopback">{t.share.loopback()}</p>
    </div>
  );
}
