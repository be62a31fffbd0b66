import type { JSX } from 'preact';
import { urlOf } from '../../../browser/address/navigation';
import { useHandedOut } from '../../../components/assignments/handedOut';
import { QrCode } from '../../../components/ui/qr/QrCode';
import { useWords } from '../../../components/ui/useWords';
import type { Period } from './period';

/** The QR code that a period's tablets scan. */
export function AssignmentCode({ period: { route, assignment, title } }: { period: Period }): JSX.Element {
  const t = useWords();
  useHandedOut(assignment);
  return <QrCode text={urlOf(t.locale, route)} label={t.handout.qr({ title })} />;
}
