import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CoreRuleId } from '../../content/coreRules';
import { formatRules } from '../../engine/core';
import type { Rules } from '../../engine/core';
import type { Words } from '../../i18n';
import { readerAgainst } from '../../narration/players';
import { BoardView } from '../../components/board/BoardView';
import { useFrames } from '../../components/board/usePlayback';
import { Icon } from '../../components/ui/Icon';
import { pictureOf } from './pictures';

/** A tap plays it, and another stops it. */
export function RulePicture({ t, id, rules }: { t: Words; id: CoreRuleId; rules: Rules }): JSX.Element {
  const frames = useMemo(() => {
    const { frames: played, still } = pictureOf(t, id, rules);
    // The result is held for a second beat before the picture goes back to its still.
    return [...played, ...played.slice(-1), still];
  }, [formatRules(rules)]);
  const { index, isRunning, stoneTime, replay, skip } = useFrames(frames, true);

  return (
    <figure class="rule-picture unlabeled">
      <BoardView t={t} scene={frames[index]} players={readerAgainst(t, 'a')} flightTime={stoneTime * 0.7} />
      <button
        type="button"
        class="with-script screen-only"
        aria-label={t.ruleCard.watch({ rule: t.ruleCard[id]() })}
        aria-pressed={isRunning}
        onClick={isRunning ? skip : replay}
      >
        <Icon name={isRunning ? 'stop' : 'play'} />
      </button>
    </figure>
  );
}
