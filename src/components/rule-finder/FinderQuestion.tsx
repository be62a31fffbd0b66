import type { JSX } from 'preact';
import { labelOf, presets, switches } from '../../engine';
import type { Rules, Switch } from '../../engine';
import type { Words } from '../../i18n';
import { AfterPaint } from '../AfterPaint';
import { Button } from '../Button';
import { BoardView } from '../board/BoardView';
import { readerAgainst } from '../telling/players';
import { ASKED, pictureFor } from './pictures';

interface Props {
  readonly t: Words;
  readonly step: number;
  readonly rules: Rules;
  /** Whether `rules` holds an answer to this question already. */
  readonly isAnswered: boolean;
  readonly onAnswer: (rules: Rules) => void;
  readonly goTo: (step: number) => void;
}

type Setting = { [Name in Switch]: `${Name}=${Rules[Name]}` }[Switch];

export function FinderQuestion({ t, step, rules, isAnswered, onAnswer, goTo }: Props): JSX.Element {
  const name = ASKED[step];
  const scene = pictureFor(name, rules);
  const values = name === 'stones' ? [...switches.stones].sort() : switches[name];
  return (
    <section class="card finder-question screen-only with-script">
      <p class="eyebrow">{t.finder.step({ number: step + 1, total: ASKED.length })}</p>
      <h2 tabIndex={-1}>{t.finder[name]({ pit: labelOf(scene.marks?.target ?? 0) })}</h2>
      <AfterPaint change={rules}>
        <BoardView t={t} scene={scene} players={readerAgainst(t, 'a')} />
      </AfterPaint>
      <div class="finder-answers">
        {values.map((value) => (
          <Button
            isPressed={isAnswered ? value === rules[name] : undefined}
            onClick={() => onAnswer({ ...rules, [name]: value })}
          >
            {t.finder[`${name}=${value}` as Setting]()}{' '}
            {value === presets.standard[name] && <small>{t.finder.usual()}</small>}
          </Button>
        ))}
      </div>
      <div class="actions">
        <Button isDisabled={step === 0} onClick={() => goTo(step - 1)}>
          {t.finder.back()}
        </Button>
        <Button onClick={() => goTo(ASKED.length)}>{t.finder.skip()}</Button>
      </div>
    </section>
  );
}
