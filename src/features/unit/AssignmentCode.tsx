import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { urlOf } from '../../browser/address/navigation';
import { noteHandedOut, useShownAssignment } from '../../components/assignments/handedOut';
import { QrCode } from '../../components/share/QrCode';
import { useWords } from '../../components/ui/useWords';
import type { Period } from './period';

/** The QR code that a period's tablets scan. On a slide, showing it hands the assignment out. */
export function AssignmentCode({ period, isOnSlide }: { period: Period; isOnSlide?: boolean }): JSX.Element {
  const t = useWords();
  const { route, assignment, title } = period;
  useShownAssignment(assignment);
  useLayoutEffect(() => void (isOnSlide && noteHandedOut(assignment)), [isOnSlide, assignment]);
  return <QrCode text={urlOf(t.locale, route)} label={t.share.qr({ title })} />;
}
