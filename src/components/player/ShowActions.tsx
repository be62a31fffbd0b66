import type { JSX } from 'preact';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { useWords } from '../ui/useWords';

interface Props {
  readonly hasSteps: boolean;
  readonly isSeen: boolean;
  /** Each way has a button of its own, which plays it. */
  readonly hasWays?: boolean;
  readonly goOn: () => void;
  readonly watch: () => void;
}

/** The buttons of a step that is only to be watched. */
export function ShowActions({ hasSteps, isSeen, hasWays, goOn, watch }: Props): JSX.Element {
  const t = useWords();
  const isOnward = hasSteps && isSeen;
  return (
    <>
      {(isOnward || !hasWays) && (
        <Button look="main" isOnward={isOnward} onClick={isOnward ? goOn : watch}>
          {!isOnward && <Icon name="play" />}
          {isOnward ? t.exercise.next() : t.player.watch()}
          {isOnward && <Icon name="right" />}
        </Button>
      )}
      {hasSteps && (!isSeen || !hasWays) && (
        <Button look="quiet" isOnward onClick={isSeen ? watch : goOn}>
          {isSeen ? t.player.again() : t.exercise.skip()}
        </Button>
      )}
    </>
  );
}
