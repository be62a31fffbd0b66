import type { ComponentChildren, JSX } from 'preact';
import { urlOf } from '../../browser/address/navigation';
import { isFramed } from '../../browser/parentPage';
import { PASS_MARK } from '../../content/rulesCheck';
import { nameInSentence } from '../../narration/names';
import { itemsOf } from '../../state/assignment/assignment';
import type { Assignment } from '../../state/assignment/assignment';
import { formatCode, inGroups, markOf, resultRoute } from '../../state/assignment/code';
import { countSolved, earnsCertificate, resultIn } from '../../state/run/outcomes';
import { outcomeOf } from '../../state/run/tries';
import { LONGEST_NAME, signatureOf } from '../../state/run/runs';
import { retakeOf } from '../../state/run/sets';
import { isInGradebook } from '../../storage/frameStorage';
import { QrCode } from '../share/QrCode';
import { Confetti } from '../stage/Confetti';
import { hasPage } from '../../i18n';
import { Button, LinkButton } from '../ui/Button';
import { TextField } from '../ui/TextField';
import { useWords } from '../ui/useWords';
import { Certificate } from './Certificate';
import { SendResult } from './SendResult';
import type { Running } from './useRun';
import { useTellResult } from './useTellResult';

const OUTCOMES = ['first', 'helped', 'missed', 'skipped'] as const;

interface Props {
  readonly assignment: Assignment;
  readonly running: Running;
  /** More buttons. */
  readonly children: ComponentChildren;
}

function Tallies({ assignment, run }: { assignment: Assignment; run: Running['run'] }): JSX.Element {
  const t = useWords();
  const outcomes = itemsOf(assignment).map(({ id }) => outcomeOf(run, id));
  return (
    <dl>
      {OUTCOMES.filter((outcome) => outcome !== 'skipped' || outcomes.includes(outcome)).map((outcome) => {
        const numbers = outcomes.flatMap((each, index) => (each === outcome ? String(index + 1) : []));
        const isListed = numbers.length > 0 && assignment.kind === 'puzzles';
        return (
          <div data-outcome={outcome}>
            <dt>{t.resultCard[outcome]()}</dt>
            <dd class="tally">{numbers.length}</dd>
            {isListed && <dd>{t.resultCard.which({ count: numbers.length, numbers: t.list(numbers) })}</dd>}
          </div>
        );
      })}
    </dl>
  );
}

export function ResultCard({ assignment, running: { run, ask }, children }: Props): JSX.Element {
  const t = useWords();

  const items = itemsOf(assignment);
  const signature = signatureOf(run);
  const name = nameInSentence(signature.name);
  const score = { solved: countSolved(assignment, run), count: items.length };
  const isCheck = assignment.kind === 'check';
  const hasPassed = earnsCertificate(assignment, run);
  const marks = items.map((item) => markOf(item, resultIn(run, item))).join('');
  const code = formatCode(assignment, { run: run.id ?? '', marks });
  const link = urlOf(t.locale, resultRoute(assignment, code, signature));
  useTellResult(assignment, run);

  const summary = (
    <p>
      {isCheck ? t.check.score(score) : t.resultCard.solved(score)}{' '}
      {isCheck && <strong>{hasPassed ? t.check.passed() : t.check.notYet({ mark: PASS_MARK })}</strong>}
    </p>
  );
  const again = <Button onClick={() => ask({ kind: 'switch', run: retakeOf(run) })}>{t.resultCard.again()}</Button>;
  // The gradebook knows whose score it is, and needs nothing handed in.
  if (isInGradebook())
    return (
      <div class="set-ending">
        <h2>{t.setRun.finished()}</h2>
        {summary}
        <div class="actions">
          {again}
          {children}
        </div>
      </div>
    );

  return (
    <>
      <section class={hasPassed ? 'result-card screen-only' : 'result-card'} aria-labelledby="result-title">
        {hasPassed && <Confetti />}
        <div>
          <h2 id="result-title">{name ? t.resultCard.titleFor({ name }) : t.resultCard.title()}</h2>
          {summary}
          <div class="screen-only">
            <TextField
              label={t.resultCard.name()}
              value={signature.typed}
              maxLength={LONGEST_NAME}
              onChange={(typed) => ask({ kind: 'name', name: typed })}
            />
          </div>
          {hasPassed && (
            <Button look="main" onClick={() => print()}>
              {t.check.print()}
            </Button>
          )}
          {!name && <p class="print-only name-line">{t.resultCard.nameLine()}</p>}
        </div>
        <div class="hand-in">
          <h3>{t.resultCard.handIn()}</h3>
          <QrCode text={link} label={t.resultCard.qr()} />
          <p class="result-code" translate={false}>
            {inGroups(code)}
          </p>
          <SendResult link={link} />
          <span class="screen-only">
            <LinkButton look="quiet" href={link} isNewTab={isFramed()}>
              {t.resultCard.link()} {!hasPage(t.locale, '/teachers/class/') && t.site.inEnglish()}
            </LinkButton>
          </span>
        </div>
        {!isCheck && <Tallies {...{ assignment, run }} />}
        <div class="actions screen-only">
          {!hasPassed && <Button onClick={() => print()}>{t.resultCard.print()}</Button>}
          {again}
          {children}
        </div>
      </section>
      {hasPassed && <Certificate {...{ name, score, code }} />}
    </>
  );
}
