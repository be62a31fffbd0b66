// Where a show has got to. The address holds it all, so a reload changes nothing.
import * as v from 'valibot';
import { address } from '../../../browser/address';
import type { Slot } from '../../../state/address';
import type { Slide } from '../period';

/** A timer has `spent` milliseconds behind it, and runs on from `since`. */
const progress = v.object({
  isShown: v.optional(v.boolean()),
  spent: v.optional(v.number()),
  since: v.optional(v.number()),
});
export type Progress = v.InferOutput<typeof progress>;
const SLIDES: Slot<Record<string, Progress>> = { name: 'slides', schema: v.record(v.string(), progress) };

export interface Show {
  readonly at: number;
  readonly progress: Progress;
  readonly setProgress: (progress: Progress) => void;
  readonly goTo: (at: number) => void;
}

export function useShow(slides: readonly Slide[]): Show {
  // The deck is first drawn in the browser, so it can follow the address directly.
  const [anchor, all] = [address.hash, address.recall(SLIDES) ?? {}];
  const at = Math.max(
    slides.findIndex(({ id }) => `#${id}` === anchor),
    0,
  );
  const { id } = slides[at];
  return {
    at,
    progress: all[id] ?? {},
    setProgress: (next) => address.remember(SLIDES, { ...all, [id]: next }),
    goTo: (to) => slides[to] && address.replace({ hash: `#${slides[to].id}` }),
  };
}
