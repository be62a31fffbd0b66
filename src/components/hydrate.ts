import { h, hydrate } from 'preact';
import type { FunctionComponent } from 'preact';

type Slots = Readonly<{ default?: string }>;

/**
 * Stands in for the client of `@astrojs/preact` in the build. That one also carries signals, named slots and
 * `client:only`, which no island here uses, and which a lesson has no room for.
 */
export default (island: HTMLElement) =>
  (Component: FunctionComponent, props: object, { default: html }: Slots): void => {
    if (!island.hasAttribute('ssr')) return;
    const children = html ? h('astro-slot', { dangerouslySetInnerHTML: { __html: html } }) : undefined;
    hydrate(h(Component, props, children), island);
  };
