import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { withSeating } from '../../browser/address/seating';
import { useMirror } from '../../browser/address/useMirror';
import { useController } from '../../browser/useController';
import type { Scene } from '../../components/board/BoardView';
import { PictureChoice } from '../../components/board/PictureChoice';
import { useMyRules } from '../../components/rules-picker/useMyRules';
import { Button } from '../../components/ui/Button';
import { Icon } from '../../components/ui/Icon';
import { Alert } from '../../components/ui/Notice';
import { useStepTop } from '../../components/ui/useStepTop';
import { useWords, withLocale } from '../../components/ui/useWords';
import { DISPUTES, LANDINGS, casesOf, landings, moveOfCase } from '../../content/disputes';
import type { Case, Dispute as DisputeId } from '../../content/disputes';
import { differingSwitches, facing, formatRules, presets, readChoice, readQuery, rowOf } from '../../engine/core';
import type { Parsed, Rules } from '../../engine/core';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { tellNotationError } from '../../narration/notation';
import { readerAgainst } from '../../narration/players';
import { tellRules } from '../../narration/rules';
import type { Activity } from '../../state/controller';
import { rulesInLink } from '../../state/myRules';
import type { Choice } from '../../state/myRules';
import { Ruling } from './Ruling';
import './dispute.css';

/** The board as the last stone falls, before any rule has acted on it. */
function sceneOf(id: Case, showsFacing: boolean): Scene {
  const { position, summary } = moveOfCase(id, { ...presets.standard, capture: 'none', leftovers: 'uncounted' });
  const watch = showsFacing ? [facing(summary.last)] : [];
  const next = rowOf(id === 'out-self-next' ? 'a' : 'b');
  return { position, marks: summary.ending ? { watch: next } : { target: summary.last, watch } };
}

function questionAt(dispute?: DisputeId): 'where' | 'whoIsNext' | 'facing' {
  if (!dispute) return 'where';
  return dispute === 'out' ? 'whoIsNext' : 'facing';
}

function tellProblem(t: Words, { error }: Choice, asked: Parsed<unknown>): string | undefined {
  if (error) return t.howToPlay.badLink({ cause: tellNotationError(t, error) });
  return asked.ok ? undefined : tellNotationError(t, asked.error);
}

function WhoseRules({ rules, mine, query }: { rules: Rules; mine?: Rules; query: string }): JSX.Element {
  const t = useWords();
  const isOwn = differingSwitches(rules, mine ?? presets.standard).length === 0;
  return (
    <p class="help whose-rules">
      {isOwn ? mine && t.howToPlay.mine() : t.howToPlay.linked()} {tellRules(t, rules)}.{' '}
      <a href={pathTo(t.locale, `/rules/?${query}&question=stones`)}>{t.howToPlay.otherRules()}</a>
    </p>
  );
}

const disputing: Activity<{ search: string; isTapped: boolean }, string> = {
  initial: { search: '', isTapped: false },
  open: ({ search }) => ({ search, isTapped: false }),
  reduce: (_, search) => ({ search, isTapped: true }),
  link: ({ search }, request) => (request ? { search, isNewEntry: true } : {}),
};

/** From where the last stone landed to the ruling, in two taps at most. Each step is an entry of the history. */
export const Dispute = withLocale(function Dispute(): JSX.Element {
  const t = useWords();
  const isMirrored = useMirror();
  const mine = useMyRules();
  const { state, ask } = useController(() => disputing);
  const { search, isTapped } = state;
  const linked = useMemo(() => rulesInLink(search), [search]);
  const rules = linked.rules ?? mine ?? presets.standard;
  const asked = readChoice(readQuery(search), 'dispute', DISPUTES);
  const dispute = asked.ok ? asked.value : undefined;
  const cases = dispute ? casesOf(dispute, rules) : [];
  const root = useStepTop<HTMLElement>(search, isTapped);

  const query = withSeating(formatRules(rules));
  // With its rules, so that a shared address gives the same ruling.
  const moveTo = (next?: DisputeId): void => ask(next ? `?${query}&dispute=${next}` : `?${query}`);
  const choice = (id: DisputeId, scene: Scene, text: string): JSX.Element => (
    <PictureChoice
      key={id}
      scene={scene}
      players={readerAgainst(t, 'a')}
      isToldInWords
      data-dispute={id}
      onClick={() => moveTo(id)}
    >
      {text}
    </PictureChoice>
  );
  const isUsual = !mine && differingSwitches(rules, presets.standard).length === 0;
  const whoseRules = <WhoseRules {...{ rules, mine, query }} />;

  return (
    <section ref={root} class={`dispute with-script screen-only ${isMirrored ? 'mirrored' : ''}`}>
      <Alert>{tellProblem(t, linked, asked)}</Alert>
      {!isUsual && whoseRules}
      {dispute && (
        <Button look="quiet" onClick={() => moveTo()}>
          <Icon name="back" />
          {t.dispute.again()}
        </Button>
      )}
      {cases.length === 1 ? (
        <Ruling key={cases[0]} id={cases[0]} rules={rules} asked={t.landings[dispute ?? cases[0]]()} />
      ) : (
        <>
          <h2 tabIndex={-1}>{t.dispute[questionAt(dispute)]()}</h2>
          <div class="picture-choices unlabeled">
            {dispute
              ? cases.map((id) => choice(id, sceneOf(id, true), t.landings[id]()))
              : LANDINGS.map((id) => choice(id, sceneOf(landings[id][0], false), t.landings[id]()))}
          </div>
        </>
      )}
      {isUsual && whoseRules}
    </section>
  );
});
