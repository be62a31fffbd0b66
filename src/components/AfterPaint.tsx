import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

interface Props {
  /** What has just been played. While this is false, nothing is held back. */
  readonly played: object | false;
  readonly children: ComponentChildren;
}

/** Stays as it was for one frame after each move, so that a slow phone draws the board before anything around it. */
export function AfterPaint({ played, children }: Props): ComponentChildren {
  const [painted, setPainted] = useState(played);
  // Preact runs an effect before the paint if something renders again, but a timer still waits for it.
  useEffect(() => void setTimeout(() => setPainted(played)), [played]);

  const shown = useRef(children);
  if (!played || played === painted) shown.current = children;
  return shown.current;
}
