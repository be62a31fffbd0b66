import { useLayoutEffect, useState } from 'preact/hooks';
import { address } from '../../browser/address';
import { referringPath } from '../../browser/address/navigation';
import { listen } from '../../browser/events';
import { useEffectEvent } from '../../browser/useEffectEvent';
import { byOf } from '../../state/assignment/code';
import { everyone, shelfOf } from '../../storage/learners';
import { runs } from '../../storage/records/runs';
import { readerOf } from '../../storage/shelf';
import type { Read, Refused } from './reading/codes';
import { readLink } from './reading/links';

const isFromHere = ({ run, sets: [set], sender }: Read): boolean =>
  everyone().some(
    (learner) =>
      sender?.startsWith(`${byOf(learner.id)} `) ||
      readerOf(shelfOf(learner))(runs).runs.some((each) => each.id === run && each.set === set),
  );

/** A card in a frame on another site has storage of its own, so only this shows that its pupil followed the link. */
const isFromCard = (): boolean => referringPath()?.endsWith('/set/') ?? false;

export interface OwnLink {
  /** The result's link, from its `#`. */
  readonly anchor: string;
  readonly accept: () => void;
}

export interface ResultLink {
  /** The latest that was opened is one or the other. */
  readonly delivered?: Read;
  readonly refused?: Refused;
  /** It was made on this device. */
  readonly isOwn?: boolean;
  /** Its pupil has opened it, so it is not taken unless they say that they are the teacher. */
  readonly held?: OwnLink;
}

/** Takes the result in the address, and leaves it there until it is saved, so that a reload cannot lose it. */
export function useResultLink(take: (read: Read) => Promise<unknown>, isSaved: boolean): ResultLink {
  const [link, setLink] = useState<ResultLink & { taken?: string }>({});

  async function accept(anchor: string, read: Read | Refused, isOwn: boolean): Promise<void> {
    setLink({ isOwn });
    if ('sets' in read) await take(read);
    setLink({ ...('sets' in read ? { delivered: read } : { refused: read }), isOwn, taken: anchor });
  }
  const arrive = useEffectEvent((isFirst: boolean) => {
    const anchor = address.hash;
    if (!anchor.includes('=')) return;
    const read = readLink(anchor.slice(1));
    if ('sets' in read && (isFromHere(read) || (isFirst && isFromCard())))
      setLink({ held: { anchor, accept: () => void accept(anchor, read, true) } });
    else void accept(anchor, read, false);
  });
  useLayoutEffect(() => {
    arrive(true);
    return listen(['hashchange'], () => arrive(false));
  }, []);
  useLayoutEffect(() => {
    // A reload must not bring back a result that was removed, and the address should not keep a child's name.
    if (isSaved && link.taken === address.hash) address.replace({ hash: '' });
  }, [link, isSaved]);
  // The referrer outlasts a reload.
  return { ...link, isOwn: link.isOwn || (!import.meta.env.SSR && isFromCard()) };
}
