import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly title: string;
  readonly class: string;
  /** How the text was translated, if it was. */
  readonly translated: string;
  readonly children: ComponentChildren;
}

/** One page of the pack. */
export function Sheet({ title, translated, children, ...props }: Props): JSX.Element {
  return (
    <section class={`sheet pack-page ${props.class}`}>
      <h2>{title}</h2>
      <div>{children}</div>
      <footer>Last Stone {translated && `· ${translated}`}</footer>
    </section>
  );
}
