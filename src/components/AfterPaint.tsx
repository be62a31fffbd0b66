import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

/** Time for a slow phone to get a frame onto its screen, and too short for a reader to notice. */
const HEAD_START = 50;

interface Props {
  /** What the reader has just done, such as a move. While this is false, nothing is held back. */
  readonly change: object | false;
  readonly children: ComponentChildren;
}

/** Stays as it was for a moment after each change, so that what the reader is looking at is drawn first. */
export function AfterPaint({ change, children }: Props): ComponentChildren {
  const [painted, setPainted] = useState(change);
  useEffect(() => void setTimeout(() => setPainted(change), HEAD_START), [change]);

  const shown = useRef(children);
  if (!change || change === painted) shown.current = children;
  return shown.current;
}
