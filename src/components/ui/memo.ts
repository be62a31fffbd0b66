import { Component, h } from 'preact';
import type { ComponentType, FunctionComponent, JSX } from 'preact';

/**
 * Draws again only when a prop changes. The `memo` of preact/compat would bring React's events with it,
 * and a drawing that `useMemo` keeps holds on to every tree that it was ever in.
 */
export function memo<Props extends object>(Draw: FunctionComponent<Props>): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return (Object.keys({ ...this.props, ...next }) as (keyof Props)[]).some((key) => next[key] !== this.props[key]);
    }

    render(): JSX.Element {
      return h(Draw, this.props);
    }
  };
}
