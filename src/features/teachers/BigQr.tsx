import type { JSX } from 'preact';
import { QrCode } from '../../components/share/QrCode';
import { Dialog } from '../../components/ui/Dialog';
import { useWords } from '../../components/ui/useWords';

/** A link's code, filling a projector. */
export function BigQr({ link, title, onClose }: { link: string; title: string; onClose: () => void }): JSX.Element {
  const t = useWords();
  return (
    <Dialog id="big-qr" class="big-qr" title={title} onClose={onClose}>
      <QrCode text={link} label={t.handout.qr({ title })} />
      <p>{t.handout.scan()}</p>
      <p class="address">{link}</p>
    </Dialog>
  );
}
