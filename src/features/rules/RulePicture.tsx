import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BoardView } from '../../components/board/BoardView';
import { useFrames } from '../../components/board/usePlayback';
import { Icon } from '../../components/ui/Icon';
import { useWords } from '../../components/ui/useWords';
import type { CoreRuleId } from '../../content/coreRules';
import type { Rules } from '../../engine/core';
import { readerAgainst } from '../../narration/players';
import { pictureOf } from '../../components/lessons/pictures';

/** A tap plays it, and another stops it. */
export function RulePicture({ id, rules }: { id: CoreRuleId; rules: Rules }): JSX.Element {
  const t = useWords();
  const frames = useMemo(() => {
    const { frames: played, still } = pictureOf(t, id, rules);
    // The result is held for a second beat before the picture goes back to its still.
    return [...played, ...played.slice(-1), still];
  }, [t, id, rules]);
  const { index, isRunning, stoneTime, replay, skip } = useFrames(frames, true);

  return (
    <figure class="rule-picture unlabeled">
      <BoardView scene={frames[index]} players={readerAgainst(t, 'a')} flightTime={stoneTime * 0.7} />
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
