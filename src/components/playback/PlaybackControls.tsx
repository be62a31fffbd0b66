import type { JSX } from 'preact';
import type { Words } from '../../i18n';
import { SPEEDS, playbackSpeed } from '../../storage/speed';
import { Button } from '../Button';
import { Icon } from '../Icon';
import type { IconName } from '../Icon';
import type { Playback } from './usePlayback';

export function PlaybackControls({ t, playback }: { t: Words; playback: Playback }): JSX.Element {
  const { index, isAtEnd, speed, step, replay, skip } = playback;
  const control = (
    name: IconName & keyof Words['playback'],
    onClick: () => void,
    isDisabled?: boolean,
  ): JSX.Element => (
    <Button label={t.playback[name]()} onClick={onClick} isDisabled={isDisabled}>
      <Icon name={name} />
    </Button>
  );
  return (
    <div class="playback" role="group" aria-label={t.playback.label()}>
      {control('replay', replay)}
      {control('back', () => step(-1), index === 0)}
      {control('forward', () => step(1), isAtEnd)}
      {control('skip', skip, isAtEnd)}
      <select
        aria-label={t.playback.speed()}
        value={speed}
        onChange={({ currentTarget }) => playbackSpeed.update(() => ({ speed: SPEEDS[currentTarget.selectedIndex] }))}
      >
        {SPEEDS.map((name) => (
          <option value={name}>{t.playback[name]()}</option>
        ))}
      </select>
    </div>
  );
}
