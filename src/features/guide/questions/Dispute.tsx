import type { JSX } from 'preact';
import { useController } from '../../../browser/useController';
import { PictureChoice } from '../../../components/board/PictureChoice';
import { Button } from '../../../components/ui/Button';
import { Icon } from '../../../components/ui/Icon';
import { Alert } from '../../../components/ui/Notice';
import { classes } from '../../../components/ui/classes';
import { useStepTop } from '../../../components/ui/useStepTop';
import { useWords, withLocale } from '../../../components/ui/useWords';
import { DISPUTES, LANDINGS, casesOf, landings, moveOfCase } from '../../../content/disputes';
import type { Case, Dispute as DisputeId } from '../../../content/disputes';
import { readChoice, readQuery, rowOf } from '../../../engine/core';
import type { Rules } from '../../../engine/core';
import { tellNotationError } from '../../../narration/notation';
import { readerAgainst } from '../../../narration/players';
import type { Activity } from '../../../state/controller';
import { Arrival, arrivalOf } from '../Cases';
import { UsualRules, WhoseRules } from '../WhoseRules';
import { useHouse } from '../useHouse';
import { Ruling } from './Ruling';
import './dispute.css';

function questionAt(dispute?: DisputeId): 'where' | 'whoIsNext' | 'facing' {
  if (!dispute) return 'where';
  return dispute === 'out' ? 'whoIsNext' : 'facing';
}

const disputing: Activity<{ search: string; isTapped: boolean }, string> = {
  initial: { search: '', isTapped: false },
  open: ({ search }) => ({ search, isTapped: false }),
  reduce: (_, search) => ({ search, isTapped: true }),
  link: ({ search }, request) => (request ? { search, isNewEntry: true } : {}),
};

interface ChoiceProps {
  readonly id: DisputeId;
  /** The case that pictures it. */
  readonly shown: Case;
  readonly rules: Rules;
  readonly onClick: () => void;
}

function Choice({ id, shown, rules, onClick }: ChoiceProps): JSX.Element {
  const t = useWords();
  const button = { 'data-dispute': id, onClick };
  if (id.startsWith('out-')) {
    const { position } = moveOfCase(shown, { ...rules, end: 'either-row', leftovers: 'uncounted' });
    const scene = { position, marks: { watch: rowOf(id === 'out-self-next' ? 'a' : 'b') }, tag: '' };
    return (
      <PictureChoice {...button} scene={scene} players={readerAgainst(t, 'a')} isToldInWords>
        {t.landings[id]()}
      </PictureChoice>
    );
  }
  return (
    <button type="button" class="picture-choice cropped" {...button}>
      {id !== 'out' && <Arrival scene={arrivalOf(shown, rules, id.includes('facing'))} />}
      <span>{t.landings[id]()}</span>
    </button>
  );
}

/** From where the last stone landed to the ruling, in two taps at most. Each step is an entry of the history. */
export const Dispute = withLocale(function Dispute(): JSX.Element {
  const t = useWords();
  const house = useHouse();
  const { rules, query } = house;
  const { state, ask } = useController(() => disputing);
  const { search, isTapped } = state;
  const asked = readChoice(readQuery(search), 'dispute', DISPUTES);
  const dispute = asked.ok ? asked.value : undefined;
  const cases = dispute ? casesOf(dispute, rules) : [];
  const root = useStepTop<HTMLElement>(search, isTapped);

  // With its rules, so that a shared address gives the same ruling.
  const moveTo = (next?: DisputeId): void => ask(next ? `?${query}&dispute=${next}` : `?${query}`);
  const choices = dispute ? cases.map((id) => [id, id] as const) : LANDINGS.map((id) => [id, landings[id][0]] as const);

  return (
    <section ref={root} class={classes({ 'dispute with-script screen-only': true, mirrored: house.isMirrored })}>
      <Alert>{!asked.ok && tellNotationError(t, asked.error)}</Alert>
      <WhoseRules house={house} />
      {dispute && (
        <Button look="quiet" onClick={() => moveTo()}>
          <Icon name="back" />
          {t.dispute.again()}
        </Button>
      )}
      {cases.length === 1 ? (
        <Ruling key={cases[0]} id={cases[0]} house={house} asked={t.landings[dispute ?? cases[0]]()} />
      ) : (
        <>
          <h2 tabIndex={-1}>{t.dispute[questionAt(dispute)]()}</h2>
          <div class="picture-choices unlabeled">
            {choices.map(([id, shown]) => (
              <Choice key={id} {...{ id, shown, rules }} onClick={() => moveTo(id)} />
            ))}
          </div>
        </>
      )}
      <UsualRules house={house} />
    </section>
  );
});
