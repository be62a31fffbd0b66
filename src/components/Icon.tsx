import type { JSX } from 'preact';

const paths = {
  replay: 'M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5',
  back: 'm15 5-7 7 7 7',
  forward: 'm9 5 7 7-7 7',
  skip: 'm6 5 7 7-7 7M18 5v14',
  left: 'M20 12H4m6-6-6 6 6 6',
  right: 'M4 12h16m-6-6 6 6-6 6',
  down: 'm6 9 6 6 6-6',
  check: 'm5 13 4.5 4.5L19 7',
  link: 'M10 14a4.5 4.5 0 0 0 6.4 0l3.2-3.2a4.5 4.5 0 0 0-6.4-6.4L12 5.6M14 10a4.5 4.5 0 0 0-6.4 0l-3.2 3.2a4.5 4.5 0 0 0 6.4 6.4L12 18.4',
};

export type IconName = keyof typeof paths;

/** Drawn, not typed: an arrow or a tick is missing from some phones' fonts. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
