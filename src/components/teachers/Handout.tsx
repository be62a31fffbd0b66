import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { Button } from '../Button';
import { copyText } from '../site/page';
import { QrCode } from './QrCode';
import { embedCode } from './embedCode';
import type { Share } from './shares';

interface Props {
  readonly t: Words;
  readonly share: Share;
  /** Empty until the page is in a browser. */
  readonly origin: string;
}

const selectAll = ({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }): void =>
  currentTarget.select();

/** Every way to hand one thing to a class. */
export function Handout({ t, share, origin }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const urlOf = (route: string): string => origin + pathTo(t.locale, route);
  const link = urlOf(share.route);
  const code = embedCode(urlOf(share.embed), share.title);
  const qr = origin ? <QrCode text={link} label={t.handout.qr({ title: share.title })} /> : <div class="qr" />;
  const opener = (route: string, text: string): JSX.Element => (
    <a class="button" href={pathTo(t.locale, route)} target="_blank">
      {text}
    </a>
  );

  return (
    <div class="handout">
      <div class="handout-link">
        <label class="field">
          <span>{t.handout.link()}</span>
          <input readOnly value={link} onFocus={selectAll} />
        </label>
        <div class="actions">
          <Button isPrimary onClick={() => void copyText(link)}>
            {t.handout.copyLink()}
          </Button>
          {opener(share.route, t.handout.open())}
          {opener(share.embed, share.isLongRead ? t.handout.preview() : t.handout.project())}
          {share.worksheet && opener(share.worksheet, t.handout.worksheet())}
        </div>
        <p class="loopback">{t.handout.loopback()}</p>
      </div>
      <div class="handout-qr">
        {qr}
        <Button onClick={() => dialog.current?.showModal()}>{t.handout.enlarge()}</Button>
      </div>
      <div class="handout-code">
        <label class="field">
          <span>{t.handout.code()}</span>
          <textarea readOnly rows={3} value={code} onFocus={selectAll} />
        </label>
        <Button onClick={() => void copyText(code)}>{t.handout.copyCode()}</Button>
      </div>
      <dialog ref={dialog} class="big-qr" aria-labelledby="big-qr-title">
        {qr}
        <div>
          <h2 id="big-qr-title">{share.title}</h2>
          <p>{t.handout.scan()}</p>
          <p class="address">{link}</p>
          <form method="dialog">
            <button class="button">{t.handout.close()}</button>
          </form>
        </div>
      </dialog>
    </div>
  );
}
