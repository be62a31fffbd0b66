import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { urlOf } from '../../browser/address/navigation';
import { withSeating } from '../../browser/address/seating';
import { setMirror, useMirror } from '../../browser/address/useMirror';
import { showContent } from '../../browser/inline/showContent';
import { useController } from '../../browser/useController';
import { RulesPicker } from '../../components/rules-picker/RulesPicker';
import { useMyRules } from '../../components/rules-picker/useMyRules';
import { ShareButton } from '../../components/share/ShareButton';
import { Button, LinkButton } from '../../components/ui/Button';
import { Alert } from '../../components/ui/Notice';
import { goTo } from '../../components/ui/focus';
import { useWords, withLocale } from '../../components/ui/useWords';
import { differingSwitches, formatRules, presets } from '../../engine/core';
import type { Rules } from '../../engine/core';
import { pathTo } from '../../i18n';
import { totalUnder } from '../../narration/board';
import { tellNotationError } from '../../narration/notation';
import { tellRules } from '../../narration/rules';
import type { Activity } from '../../state/controller';
import { rulesInLink } from '../../state/myRules';
import type { Choice } from '../../state/myRules';
import { RuleCard } from './RuleCard';
import { SaveRules } from './SaveRules';
import './how-to-play.css';

/** The rule card, under the rules of the link, or else the reader's own. */
export const HowToPlay = withLocale(function HowToPlay(): JSX.Element {
  const t = useWords();
  const words = t.howToPlay;
  const isMirrored = useMirror();
  const mine = useMyRules();
  const { state: choice, ask: choose } = useController(() => choosing);
  const [isChoosing, setChoosing] = useState(false);

  useLayoutEffect(() => choice && showContent(), [choice]);

  const rules = choice?.rules ?? mine ?? presets.standard;
  const query = withSeating(formatRules(rules));
  const isStandard = differingSwitches(rules, presets.standard).length === 0;
  // Rules that the reader chose, the standard ones too, must not give way to their saved ones on the next page.
  const carried = choice?.rules || withSeating('') ? `?${query}` : '';

  const showStandard = (): void => {
    choose(presets.standard);
    goTo('h1', false);
  };

  return (
    <div class="how-to-play">
      <header class="screen-only">
        <h1>{t.ruleCard.title()}</h1>
        <p class="intro">{t.ruleCard.intro({ total: totalUnder(rules) })}</p>
        <div class="actions">
          <span class="with-script">
            <Button isExpanded={isChoosing} onClick={() => setChoosing(!isChoosing)}>
              {words.otherRules()}
            </Button>
          </span>
          <LinkButton look="quiet" href={pathTo(t.locale, `/questions/${carried}`)}>
            {words.questions()}
          </LinkButton>
          <button type="button" class="button quiet with-script" data-print>
            {words.print()}
          </button>
          <ShareButton options={[{ link: pathTo(t.locale, `/how-to-play/${isStandard ? carried : `?${query}`}`) }]} />
        </div>
      </header>
      {isChoosing && (
        <div class="other-rules screen-only">
          <RulesPicker rules={rules} onChange={choose} mirror={[isMirrored, setMirror]} />
          <p>
            <a href={pathTo(t.locale, `/rules/?${query}&question=stones`)}>{t.rules.find()}</a>
          </p>
          <SaveRules rules={rules} isMirrored={isMirrored} />
        </div>
      )}
      <Alert>{choice?.error && words.badLink({ cause: tellNotationError(t, choice.error) })}</Alert>
      <div class="screen-only" role="status">
        {!isStandard && (
          <p class="notice whose-rules">
            <span>
              <strong>{words[choice?.source ?? 'mine']()}</strong> {tellRules(t, rules)}
            </span>
            <Button look="quiet" onClick={showStandard}>
              {words.standard()}
            </Button>
          </p>
        )}
      </div>
      <RuleCard
        rules={rules}
        isMirrored={isMirrored}
        carried={carried}
        address={choice ? urlOf(t.locale, `/how-to-play/?${query}`) : ''}
      />
      <p class="screen-only">
        <a href={pathTo(t.locale, `/referee/${carried}`)}>{words.referee()}</a>
      </p>
    </div>
  );
});

const choosing: Activity<Choice | undefined, Rules> = {
  initial: undefined,
  open: ({ search }) => rulesInLink(search),
  reduce: (_, rules) => ({ rules, source: 'chosen' }),
  link: (_, rules) => ({ search: rules && withSeating(formatRules(rules)) }),
};
