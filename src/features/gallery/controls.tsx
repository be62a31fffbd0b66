import type { FunctionComponent } from 'preact';
import { useState } from 'preact/hooks';
import { ChoicePicture } from '../../components/exercise/ChoicePicture';
import { Face } from '../../components/game/Face';
import { ShareButton } from '../../components/share/ShareButton';
import { shareLesson } from '../../components/share/shareable';
import { StepBar } from '../../components/stage/StageBar';
import { Stars } from '../../components/stage/Stars';
import { Button } from '../../components/ui/Button';
import { Checkbox } from '../../components/ui/Checkbox';
import { Select } from '../../components/ui/Field';
import { Fold } from '../../components/ui/Fold';
import { ICONS, Icon } from '../../components/ui/Icon';
import type { IconName } from '../../components/ui/Icon';
import { Alert } from '../../components/ui/Notice';
import { Segments } from '../../components/ui/Segments';
import { TextField } from '../../components/ui/TextField';
import { toast } from '../../components/ui/toast';
import { LADDER } from '../../engine/ladder';
import type { Words } from '../../i18n';
import { SPEEDS } from '../../storage/records/device';
import type { Speed } from '../../storage/records/device';

export type Samples = Record<string, FunctionComponent>;

const CHOICES = [
  'extraTurn',
  'capture',
  'turnEnds',
  'gameOver',
  'iWin',
  'theyWin',
  'tie',
  'none',
  'swap',
  'stay',
] as const;

export const controls = (t: Words): Samples => ({
  Buttons: () => (
    <>
      {(['main', 'plain', 'quiet'] as const).map((look) => (
        <p class="actions">
          <Button look={look} onClick={() => toast(t.page.copied())}>
            {look}
          </Button>
          <Button look={look} isDisabled>
            disabled
          </Button>
          {look === 'plain' && <Button isPressed>pressed</Button>}
        </p>
      ))}
      <ShareButton options={[shareLesson(t, 'capture')]} hasWords />
    </>
  ),
  Fields: function Fields() {
    const [speed, setSpeed] = useState<Speed>('normal');
    const [text, setText] = useState('');
    const [isChecked, setChecked] = useState(true);
    const choice = { label: t.playback.speed(), value: speed, options: SPEEDS, onChange: setSpeed };
    return (
      <form>
        <Select {...choice} nameOf={(each) => t.playback[each]()} />
        <Segments {...choice} nameOf={(each) => t.playback[each]()} />
        <TextField label={t.linkMaker.title()} value={text} maxLength={40} onChange={setText} />
        <Checkbox label={t.play.coach()} isChecked={isChecked} onChange={setChecked} />
        <Fold title={t.teachers.privacy()}>{t.site.privacy()}</Fold>
        <p class="notice">{t.page.needsScript()}</p>
        <Alert>{t.page.notLoaded()}</Alert>
      </form>
    );
  },
  Pictures: () => (
    <>
      <p class="actions">
        {Object.keys(ICONS).map((name) => (
          <Icon name={name as IconName} />
        ))}
      </p>
      <p class="actions">
        {CHOICES.map((code) => (
          <ChoicePicture choice={{ code }} />
        ))}
      </p>
      <p class="actions">
        {LADDER.map((rung) => (
          <Face rung={rung} />
        ))}
      </p>
      <Stars count={2} />
      <StepBar at={2} count={5} />
    </>
  ),
});
