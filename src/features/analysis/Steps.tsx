import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { listen } from '../../browser/events';
import { useEffectEvent } from '../../browser/useEffectEvent';
import { Button } from '../../components/ui/Button';
import { Icon } from '../../components/ui/Icon';
import type { IconName } from '../../components/ui/Icon';
import { sharedBy } from '../../state/analysis/tree';
import type { Studied } from './view';

/** These have a use of their own for the arrow keys. */
const HAS_OWN_KEYS = 'input, textarea, select, dialog, .wood';

/** The buttons and the keys that go through the line in view. Up and down go to the other moves from the same board. */
export function Steps({ t, state: { game, at, lines }, ask }: Studied): JSX.Element {
  const line = game.actions;
  const go = (to: number): void => {
    if (to !== at && to >= 0 && to <= line.length)
      ask({ kind: 'goTo', line, at: to, played: to === at + 1 ? 1 : undefined });
  };
  function goAcross(by: number): void {
    const all = lines.filter((each) => each.length >= at && sharedBy(each, line) >= at - 1);
    const forks = all.filter((each, place) => all.findIndex((other) => sharedBy(each, other) >= at) === place);
    const other = forks[forks.findIndex((each) => sharedBy(each, line) >= at) + by];
    if (other) ask({ kind: 'goTo', line: other, at });
  }

  const onKey = useEffectEvent((event: Event) => {
    const { key, altKey, ctrlKey, metaKey, shiftKey, target } = event as KeyboardEvent;
    const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
    const anywhere = { ArrowLeft: () => go(at - 1), ArrowRight: () => go(at + 1) };
    // Anywhere else these scroll the page.
    const inList = {
      Home: () => go(0),
      End: () => go(line.length),
      ArrowUp: () => goAcross(-1),
      ArrowDown: () => goAcross(1),
    };
    const keys: Partial<Record<string, () => void>> = isIn('.move-tree, .balance, .move-steps')
      ? { ...anywhere, ...inList }
      : anywhere;
    if (!keys[key] || altKey || ctrlKey || metaKey || shiftKey || isIn(HAS_OWN_KEYS)) return;
    event.preventDefault();
    keys[key]();
  });
  useEffect(() => listen(['keydown'], onKey), []);

  const step = (name: 'first' | 'back' | 'forward' | 'last', icon: IconName, to: number): JSX.Element => (
    <Button label={t.analysis[name]()} isDisabled={to === at || to < 0 || to > line.length} onClick={() => go(to)}>
      <Icon name={icon} />
    </Button>
  );
  return (
    <div dir="ltr" class="move-steps screen-only" role="group" aria-label={t.analysis.steps()} data-repeats>
      {step('first', 'first', 0)}
      {step('back', 'back', at - 1)}
      {step('forward', 'forward', at + 1)}
      {step('last', 'skip', line.length)}
      <Button look="quiet" onClick={() => ask({ kind: 'edit' })}>
        {t.referee.edit()}
      </Button>
    </div>
  );
}
