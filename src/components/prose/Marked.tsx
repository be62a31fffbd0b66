import type { ComponentChildren, JSX } from 'preact';
import { CELLS, isStore, rowOf, storeOf } from '../../engine/core';
import type { Cell } from '../../engine/core';
import { pathTo } from '../../i18n';
import { useWords } from '../ui/useWords';
import './pointing.css';

type Places = Readonly<Record<string, readonly Cell[] | undefined>>;

/** What any text may point at. The reader is A. */
const PLACES: Places = {
  store: [storeOf('a')],
  'their-store': [storeOf('b')],
  stores: CELLS.filter(isStore),
  row: rowOf('a'),
  'their-row': rowOf('b'),
  pits: CELLS.filter((cell) => !isStore(cell)),
};

interface LinkProps {
  /** A route from the root, any other address, or the name of a place on the board. */
  readonly href: string;
  /** Further places, of one move. */
  readonly places?: Places;
  readonly children: ComponentChildren;
}

/** A Markdown link. One to a place, as in `[your store](store)`, lights that place up. */
export function MarkedLink({ href, places, children }: LinkProps): JSX.Element {
  const t = useWords();
  const cells = places?.[href] ?? PLACES[href];
  if (!cells) return <a href={href.startsWith('/') ? pathTo(t.locale, href) : href}>{children}</a>;
  return (
    <span class="pointing" data-points={cells.join(' ')} tabIndex={0}>
      {children}
    </span>
  );
}

/** One of the site's own messages, with its Markdown links. */
export function Marked({ text, places }: { text: string; places?: Places }): JSX.Element {
  const parts = text.split(/(\[.+?\]\(.+?\))/).map((part) => {
    const [, words, href] = /^\[(.+)\]\((.+)\)$/.exec(part) ?? [];
    return href ? <MarkedLink {...{ href, places }}>{words}</MarkedLink> : part;
  });
  return <>{parts}</>;
}
