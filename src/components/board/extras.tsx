// More and the board's keys, whose code loads when one of them is first used.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { sayNotLoaded } from '../ui/say';
import type { MoreProps } from './More';
import '../ui/field.css';
import './playback.css';

let loaded: typeof import('./More') | undefined;

export function MoreOnDemand(props: MoreProps): JSX.Element | null {
  const [code, setCode] = useState(loaded);
  useLayoutEffect(() => void import('./More').then((module) => setCode((loaded = module)), sayNotLoaded), []);
  return code ? <code.More {...props} /> : null;
}

// Once for the page, however many boards it has.
if (!import.meta.env.SSR) {
  addEventListener('keydown', (event) => {
    if (/^[1-6sbf]$/i.test(event.key)) import('./keys').then(({ onBoardKey }) => onBoardKey(event), sayNotLoaded);
  });
}
