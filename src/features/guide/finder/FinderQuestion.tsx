import type { JSX } from 'preact';
import { PictureChoice } from '../../../components/board/PictureChoice';
import { OFFERED } from '../../../components/rules-picker/offered';
import { Button } from '../../../components/ui/Button';
import { Icon } from '../../../components/ui/Icon';
import { useWords } from '../../../components/ui/useWords';
import type { HouseRules } from '../../../content/guide';
import { USUAL_STONES, presets, switches } from '../../../engine/core';
import type { Rules } from '../../../engine/core';
import { pathTo } from '../../../i18n';
import { readerAgainst } from '../../../narration/players';
import { ASKED, answersTo } from './answers';

interface Props {
  readonly step: number;
  readonly house: HouseRules;
  readonly moveTo: (step: number, rules?: Rules, isMirrored?: boolean) => void;
}

const OTHER_STONES = switches.stones.filter((stones) => !USUAL_STONES.includes(stones));

export function FinderQuestion({ step, house, moveTo }: Props): JSX.Element {
  const t = useWords();
  const name = ASKED[step];
  const words = t.finder;
  return (
    <section class="finder-question with-script">
      <div class="actions finder-steps">
        {step > 0 && (
          <Button look="quiet" onClick={() => moveTo(step - 1)}>
            <Icon name="back" />
            {words.back()}
          </Button>
        )}
        <p class="help">{words.step({ number: step + 1, total: ASKED.length })}</p>
      </div>
      <h2 tabIndex={-1}>{words[name]()}</h2>
      <div key={name} class={`picture-choices unlabeled ${name === 'stones' ? 'small' : ''}`}>
        {answersTo(t, name, house).map(({ rules, isMirrored, text, scene, isUsual, isCurrent }) => (
          <PictureChoice
            {...{ scene, isMirrored }}
            players={readerAgainst(t, 'a')}
            isToldInWords
            aria-pressed={isCurrent}
            onClick={() => moveTo(step + 1, rules, isMirrored)}
          >
            {text} {isUsual && <small>{words.usual()}</small>}
          </PictureChoice>
        ))}
      </div>
      {name === 'stones' && (
        <details open={OTHER_STONES.includes(house.rules.stones)}>
          <summary>{words.otherNumber()}</summary>
          <div class="actions">
            {OTHER_STONES.map((stones) => (
              <Button
                isPressed={stones === house.rules.stones}
                onClick={() => moveTo(step + 1, { ...house.rules, stones })}
              >
                {stones}
              </Button>
            ))}
          </div>
        </details>
      )}
      {step === 0 && (
        <div class="actions by-name" role="group" aria-labelledby="by-name">
          <span id="by-name" class="help">
            {words.byName()}
          </span>
          {OFFERED.map((preset) => (
            <Button onClick={() => moveTo(ASKED.length, presets[preset])}>{t.rules[preset]()}</Button>
          ))}
        </div>
      )}
      <details key={`not ${name}`} class="other-game">
        <summary>{words.none()}</summary>
        <p class="notice">
          {t.otherGames[name]()} <a href={pathTo(t.locale, '/family/#which')}>{words.otherGames()}</a>
        </p>
      </details>
      <Button look="quiet" onClick={() => moveTo(ASKED.length)}>
        {words.skip()}
      </Button>
    </section>
  );
}
