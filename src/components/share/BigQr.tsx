import type { Words } from '../../i18n';
import { Dialog } from '../ui/Dialog';
import { showOverPage } from '../ui/overPage';
import { QrCode } from './QrCode';

/** A link's code, filling a projector. */
export const showBigQr = (t: Words, { link, title }: { link: string; title: string }): void =>
  showOverPage('big-qr', t, (onClose) => (
    <Dialog id="big-qr" class="big-qr" title={title} onClose={onClose}>
      <QrCode text={link} label={t.share.qr({ title })} />
      <p>{t.share.scan()}</p>
      <p class="address">{link}</p>
    </Dialog>
  ));
