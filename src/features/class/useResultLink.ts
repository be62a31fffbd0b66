import { useLayoutEffect, useState } from 'preact/hooks';
import { address } from '../../browser/address';
import { listen } from '../../browser/events';
import { useEffectEvent } from '../../browser/useEffectEvent';
import { everyone, shelfOf } from '../../storage/learners';
import { runKey } from '../../storage/records/classes';
import { runs } from '../../storage/records/runs';
import { readerOf } from '../../storage/shelf';
import type { Read, Refused } from './reading/codes';
import { readLink } from './reading/links';

const isFromHere = ({ run, sets: [set] }: Read): boolean =>
  everyone().some((learner) =>
    readerOf(shelfOf(learner))(runs).runs.some(
      ({ id = '', set: own }) => runKey({ run: id, set: own }) === runKey({ run, set }),
    ),
  );

export interface OwnLink {
  /** The result's link, from its `#`. */
  readonly anchor: string;
  readonly accept: () => void;
}

/** Takes the result in the address. One that was made on this device is held back, since its pupil has opened it. */
export function useResultLink(onResult: (read: Read | Refused) => void): OwnLink | undefined {
  const [held, setHeld] = useState<string>();
  function accept(anchor: string): void {
    // A reload must not bring back a result that was removed, and the address should not keep a child's name.
    address.replace({ hash: '' });
    setHeld(undefined);
    onResult(readLink(anchor.slice(1)));
  }
  const arrive = useEffectEvent(() => {
    const anchor = address.hash;
    if (!anchor.includes('=')) return;
    const read = readLink(anchor.slice(1));
    if ('sets' in read && isFromHere(read)) setHeld(anchor);
    else accept(anchor);
  });
  useLayoutEffect(() => {
    arrive();
    return listen(['hashchange'], () => arrive());
  }, []);
  return held ? { anchor: held, accept: () => accept(held) } : undefined;
}
