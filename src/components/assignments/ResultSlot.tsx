import type { ComponentProps, JSX } from 'preact';
import { loadCode } from '../../browser/download';
import { useTask } from '../../browser/useTask';
import { Failure } from '../ui/Notice';
import type { ResultCard } from './ResultCard';

/** A run asks for this as soon as it has begun, so that losing the network later does not cost the card. */
export const fetchCard = (): Promise<typeof import('./ResultCard')> => import('./ResultCard');

/** Fetches the card's code, which no pupil needs until the end. */
export function ResultSlot(props: ComponentProps<typeof ResultCard>): JSX.Element | null {
  const { t } = props;
  const code = useTask(true, () => loadCode(fetchCard()));
  if (code.status === 'failed') return <Failure t={t} task={code} text={t.page.notLoaded()} />;
  return code.status === 'done' ? <code.value.ResultCard {...props} /> : null;
}
