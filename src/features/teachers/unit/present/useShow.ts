// Where a show has got to. The address holds it all, so a reload changes nothing.
import { useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { readAddress, readAnchor, remember, watchAddress } from '../../../../browser/address';
import type { Slide } from '../period';

/** A timer has `spent` milliseconds behind it, and runs on from `since`. */
const progress = v.object({
  isShown: v.optional(v.boolean()),
  spent: v.optional(v.number()),
  since: v.optional(v.number()),
});
export type Progress = v.InferOutput<typeof progress>;
const allProgress = v.fallback(v.record(v.string(), progress), {});

const readShow = (): { anchor: string; all: Record<string, Progress> } => ({
  anchor: readAnchor(),
  all: v.parse(allProgress, readAddress().memory.slides),
});

export interface Show {
  readonly at: number;
  readonly progress: Progress;
  readonly setProgress: (progress: Progress) => void;
  readonly goTo: (at: number) => void;
}

export function useShow(slides: readonly Slide[]): Show {
  const [{ anchor, all }, setShow] = useState(readShow);
  useLayoutEffect(() => watchAddress(() => setShow(readShow())), []);
  const at = Math.max(
    slides.findIndex(({ id }) => `#${id}` === anchor),
    0,
  );
  const { id } = slides[at];
  return {
    at,
    progress: all[id] ?? {},
    setProgress: (next) => remember({ slides: { ...all, [id]: next } }),
    goTo: (to) => slides[to] && remember({}, `#${slides[to].id}`),
  };
}
