import type { JSX } from 'preact';
import { Button } from '../../components/ui/Button';
import { useWords } from '../../components/ui/useWords';
import { BANDS, ROOMS } from '../../storage/records/unit';
import { chooseTeaching } from './useTeaching';
import type { Teaching } from './useTeaching';
import '../../components/ui/field.css';
import './teaching.css';

const CHOICES = { grades: BANDS, room: ROOMS };

export function TeachingPicker({ teaching }: { teaching: Teaching }): JSX.Element {
  const t = useWords();
  return (
    <div class="teaching with-script screen-only">
      {(['grades', 'room'] as const).map((name) => (
        <fieldset>
          <legend>{t.teaching[name]()}</legend>
          {CHOICES[name].map((value) => (
            <Button isPressed={teaching[name] === value} onClick={() => chooseTeaching(teaching, { [name]: value })}>
              {t.teaching[value]()}
            </Button>
          ))}
        </fieldset>
      ))}
    </div>
  );
}
