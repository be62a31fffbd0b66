import type { JSX } from 'preact';
import { labelOf, presets } from '../../engine';
import type { Rules } from '../../engine';
import type { Words } from '../../i18n';
import { readerAgainst } from '../../narration/players';
import { settingKey, settingsOf } from '../../narration/rules';
import { BoardView } from '../board/BoardView';
import { Button } from '../ui/Button';
import { ASKED, pictureFor } from './pictures';

interface Props {
  readonly t: Words;
  readonly step: number;
  readonly rules: Rules;
  /** Whether `rules` holds an answer to this question already. */
  readonly isAnswered: boolean;
  readonly moveTo: (step: number, rules?: Rules) => void;
}

export function FinderQuestion({ t, step, rules, isAnswered, moveTo }: Props): JSX.Element {
  const name = ASKED[step];
  const scene = pictureFor(name, rules);
  return (
    <section class="finder-question screen-only with-script">
      <p class="help">{t.finder.step({ number: step + 1, total: ASKED.length })}</p>
      <h2 tabIndex={-1}>{t.finder[name]({ pit: labelOf(scene.marks?.target ?? 0) })}</h2>
      <BoardView t={t} scene={scene} players={readerAgainst(t, 'a')} />
      <div class="finder-answers">
        {settingsOf(name).map((value) => {
          const answered = { ...rules, [name]: value };
          return (
            <Button
              isPressed={isAnswered ? value === rules[name] : undefined}
              onClick={() => moveTo(step + 1, answered)}
            >
              {t.finder[settingKey(answered, name)]()}{' '}
              {value === presets.standard[name] && <small>{t.finder.usual()}</small>}
            </Button>
          );
        })}
      </div>
      <div class="actions">
        {step > 0 && (
          <Button look="quiet" onClick={() => moveTo(step - 1)}>
            {t.finder.back()}
          </Button>
        )}
        <Button look="quiet" onClick={() => moveTo(ASKED.length)}>
          {t.finder.skip()}
        </Button>
      </div>
    </section>
  );
}
