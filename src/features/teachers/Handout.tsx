import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { urlOf } from '../../browser/address/navigation';
import { noteHandedOut, useShownAssignment } from '../../components/assignments/handedOut';
import { QrCode } from '../../components/share/QrCode';
import { copyText } from '../../components/share/say';
import { Button, LinkButton } from '../../components/ui/Button';
import { Field } from '../../components/ui/Field';
import { useWords } from '../../components/ui/useWords';
import { pathTo } from '../../i18n';
import { BigQr } from './BigQr';
import { embedCode } from './embedCode';
import type { Share } from './shares';

interface Props {
  readonly share: Share;
  /** The page is in a browser, and so knows its host. */
  readonly isLive: boolean;
}

const selectAll = ({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }): void =>
  currentTarget.select();

/** Every way to hand one thing to a class. */
export function Handout({ share, isLive }: Props): JSX.Element {
  const t = useWords();
  const [isEnlarged, setEnlarged] = useState(false);
  // A draft is handed out once its link, its code or its sheet is taken.
  const onTaken = (): void => noteHandedOut(share.assignment);
  useShownAssignment(share.assignment);
  const addressOf = (route: string): string => (isLive ? urlOf : pathTo)(t.locale, route);
  const link = addressOf(share.route);
  const code = share.embed && embedCode(addressOf(share.embed), share.title);
  const qr = isLive ? <QrCode text={link} label={t.handout.qr({ title: share.title })} /> : <div class="qr" />;
  const opener = (route: string, text: string): JSX.Element => (
    <LinkButton look="quiet" href={pathTo(t.locale, route)} isNewTab>
      {text}
    </LinkButton>
  );

  return (
    <div class="handout" onClick={onTaken} onCopy={onTaken} onContextMenu={onTaken}>
      <div class="handout-link">
        <Field label={t.handout.link()}>
          <input readOnly value={link} onFocus={selectAll} />
        </Field>
        <div class="actions">
          <Button look="main" onClick={() => void copyText(t, link)}>
            {t.page.copyLink()}
          </Button>
          {opener(share.route, t.handout.open())}
          {share.embed && opener(share.embed, share.isLongRead ? t.handout.preview() : t.handout.project())}
          {share.worksheet && opener(share.worksheet, t.handout.worksheet())}
          {share.assignment && opener(`/teachers/class/?${share.query}`, t.teachers.results())}
        </div>
        <p class="notice loopback">{t.handout.loopback()}</p>
      </div>
      <div class="handout-qr">
        {qr}
        <Button onClick={() => setEnlarged(true)}>{t.handout.enlarge()}</Button>
      </div>
      {code && (
        <details class="handout-code">
          <summary>{t.handout.embed()}</summary>
          <Field label={t.handout.code()}>
            <textarea readOnly rows={3} value={code} onFocus={selectAll} />
          </Field>
          <Button onClick={() => void copyText(t, code)}>{t.handout.copyCode()}</Button>
        </details>
      )}
      {isEnlarged && <BigQr link={link} title={share.title} onClose={() => setEnlarged(false)} />}
    </div>
  );
}
