import type { JSX } from 'preact';

export const ICONS = {
  replay: 'M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5',
  back: 'm15 5-7 7 7 7',
  forward: 'm9 5 7 7-7 7',
  skip: 'm6 5 7 7-7 7M18 5v14',
  first: 'm18 5-7 7 7 7M6 5v14',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  stop: 'M7 7h10v10H7z',
  right: 'M4 12h16m-6-6 6 6-6 6',
  down: 'm6 9 6 6 6-6',
  close: 'M6 6l12 12M18 6 6 18',
  more: 'M4 12a.8.8 0 1 0 0-.01m7.2 0a.8.8 0 1 0 0-.01m7.2 0a.8.8 0 1 0 0-.01',
  menu: 'M4 7h16M4 12h16M4 17h16',
  undo: 'M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  turn: 'M4 12h13v9H4zM9 7q7-5 12 2m0-5v5h-5',
  screen: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  sound: 'M3 9v6h4l5 4V5L7 9zm13 0a4.5 4.5 0 0 1 0 6m3-9a9 9 0 0 1 0 12',
  silent: 'M3 9v6h4l5 4V5L7 9zm13.5.5 5 5m0-5-5 5',
  voice:
    'M6 9a6.5 6.5 0 0 1 13 0c0 4.5-4.5 5-5 8.5S8.5 22 7.5 18M10 9.5a2.5 2.5 0 0 1 5 0c0 2-2.5 2-2.5 4M2 12.5q1 2 3 2',
  hint: 'M9 16c0-3-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4-3 7zm1 4.5h4',
  eye: 'M2 12q10-14 20 0-10 14-20 0m9 0a1 1 0 1 0 0-.01',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  search: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 20 20',
  globe: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3q-8 9 0 18 8-9 0-18',
  qr: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h1v1h-1zm5 5h1v1h-1zm0-5h1m-6 6h1',
  check: 'm5 13 4.5 4.5L19 7',
  link: 'M10 14a4.5 4.5 0 0 0 6.4 0l3.2-3.2a4.5 4.5 0 0 0-6.4-6.4L12 5.6M14 10a4.5 4.5 0 0 0-6.4 0l-3.2 3.2a4.5 4.5 0 0 0 6.4 6.4L12 18.4',
};

export type IconName = keyof typeof ICONS;

/** These point the way that the page is read. */
const TURNING: readonly IconName[] = ['back', 'forward', 'right', 'undo'];

/** Drawn, not typed: an arrow or a tick is missing from some phones' fonts. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={TURNING.includes(name) ? 'icon turning' : 'icon'} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
