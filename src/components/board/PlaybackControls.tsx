import type { JSX } from 'preact';
import type { Words } from '../../i18n';
import { SPEEDS } from '../../storage/records/device';
import { records } from '../../storage/registry';
import { Button } from '../ui/Button';
import { Select } from '../ui/Field';
import { Icon } from '../ui/Icon';
import type { IconName } from '../ui/Icon';
import { useWords } from '../ui/useWords';
import type { Playback } from './usePlayback';
import './playback.css';

export function PlaybackControls({ playback }: { playback: Playback }): JSX.Element {
  const t = useWords();
  const { frames, index, isAtEnd, speed, step, replay, skip } = playback;
  const control = (
    name: IconName & keyof Words['playback'],
    onClick: () => void,
    isDisabled?: boolean,
  ): JSX.Element => (
    <Button look="quiet" label={t.playback[name]()} onClick={onClick} isDisabled={isDisabled}>
      <Icon name={name} />
    </Button>
  );
  return (
    <div class="playback" role="group" aria-label={t.playback.label()} data-repeats>
      {frames.length > 0 && [
        control('replay', replay),
        control('back', () => step(-1), index === 0),
        control('forward', () => step(1), isAtEnd),
        control('skip', skip, isAtEnd),
      ]}
      <Select
        label={t.playback.speed()}
        value={speed}
        options={SPEEDS}
        nameOf={(name) => t.playback[name]()}
        onChange={(next) => records.speed.update(() => ({ speed: next }))}
      />
    </div>
  );
}
