import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { urlOf } from '../../browser/address/navigation';
import { useShownAssignment } from '../../components/assignments/handedOut';
import { QrCode, widthOnPaper } from '../../components/share/QrCode';
import { Button, LinkButton } from '../../components/ui/Button';
import { Icon } from '../../components/ui/Icon';
import { goTo } from '../../components/ui/focus';
import { useWords } from '../../components/ui/useWords';
import { formatAssignment, linkQuery } from '../../state/assignment/assignment';
import { runKey } from '../../storage/classes/attempts';
import type { Attempt } from '../../storage/classes/types';
import { MISTAKES } from '../../tutor/mistakes';
import { LeftOut } from './LeftOut';
import { PupilTools } from './PupilTools';
import { WhoDialog } from './Who';
import { removeAttempt } from './changes';
import { useClassPage } from './context';
import { followUp, followUpParts, followUpSet, handOutPath } from './followUp';
import { nameOfClass } from './names';
import type { Named } from './names';
import { answersIn, itemsIn, levelOf, scoreOf, skillsIn, tellScore } from './report';
import type { Answer } from './report';
import { standingIn, standingOn } from './standing';

/** A row of version 1 has only its place in the class, which is far less than any time. */
const EARLIEST_TIME = Date.UTC(2000, 0);
const NOTE_QR = 32;

interface RowProps {
  readonly attempt: Attempt;
  readonly answers: readonly Answer[];
  readonly isEarlier: boolean;
  readonly name: string;
}

function AttemptRow({ attempt, answers, isEarlier, name }: RowProps): JSX.Element {
  const t = useWords();
  const { open, titleOf, act } = useClassPage();
  const [isChanging, setChanging] = useState(false);
  const title = titleOf(attempt.set);
  const date =
    attempt.received > EARLIEST_TIME &&
    new Date(attempt.received).toLocaleDateString(t.locale, { dateStyle: 'medium' });
  const diagnoses = new Set(answers.flatMap(({ diagnosis }) => (diagnosis ? t.diagnoses[diagnosis]() : [])));
  const remove = (): void =>
    act(removeAttempt(open.id, attempt), t.news.resultRemoved({ name, title, class: nameOfClass(t, open) }));
  return (
    <tr>
      <th scope="row">
        {title} <small>{[date, isEarlier && t.pupil.earlier()].filter(Boolean).join(' · ')}</small>
        <small class="screen-only">{[...diagnoses].join(' · ')}</small>
      </th>
      <td>
        <span class={`score ${levelOf(scoreOf(answers))}`}>{tellScore(attempt)}</span>
      </td>
      <td class="screen-only">
        <Button look="quiet" onClick={() => setChanging(true)}>
          {t.whose.other()}
        </Button>
        <Button look="quiet" onClick={remove}>
          {t.pupil.remove()}
        </Button>
        {isChanging && <WhoDialog result={{ ...attempt, name }} onClose={() => setChanging(false)} />}
      </td>
    </tr>
  );
}

/** One pupil across assignments. On paper it is a note for home. */
export function PupilView({
  named: { pupil, label },
  onShow,
}: {
  named: Named;
  onShow: (id?: string) => void;
}): JSX.Element {
  const t = useWords();
  const page = useClassPage();
  const { open, shows } = page;
  // Printing makes the note's own set seen, which must not change it.
  const [seen] = useState(() => page.seen);
  const attempts = open.attempts.filter((attempt) => attempt.pupil === pupil.id);
  const history = attempts.map((attempt) => answersIn(itemsIn(attempt.set), attempt));
  const held = MISTAKES.filter((mistake) => standingOn(mistake, history, shows) === 'held');
  const secure = skillsIn(history.flat()).filter((skill) => standingIn(skill, history, shows) === 'secure');
  const next = followUpSet(t, followUp(history.slice(-1), seen, held), page.titleOf(attempts.at(-1)?.set ?? ''));
  const set = next.ids.length > 0 ? formatAssignment(next) : undefined;
  const link = urlOf(t.locale, set ? `/set/?${linkQuery(next)}` : '/play/');
  useShownAssignment(set);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    goTo('.pupil-view h2', false);
  }, []);

  return (
    <section class="pupil-view">
      <span class="screen-only">
        <Button look="quiet" onClick={() => onShow()}>
          <Icon name="back" />
          {nameOfClass(t, open)}
        </Button>
      </span>
      <p class="print-only">
        {t.pupil.note()} · {nameOfClass(t, open)} · {new Date().toLocaleDateString(t.locale, { dateStyle: 'long' })}
      </p>
      <h2>{label}</h2>
      <PupilTools pupil={pupil} onShow={onShow} />
      <p class="print-only">{t.pupil.toFamily()}</p>
      {attempts.length === 0 ? (
        <p class="notice">{t.pupil.none()}</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th>{t.collect.assignment()}</th>
              <th>{t.grid.first()}</th>
              <td class="screen-only" />
            </tr>
          </thead>
          <tbody>
            {attempts
              .map((attempt, place) => (
                <AttemptRow
                  key={runKey(attempt)}
                  {...{ attempt, answers: history[place], name: label }}
                  isEarlier={attempts.findLast((each) => each.set === attempt.set) !== attempt}
                />
              ))
              .reverse()}
          </tbody>
        </table>
      )}
      {secure.length > 0 && <p>{t.pupil.secure({ skills: t.list(secure.map((skill) => t.skills[skill]())) })}</p>}
      {held.length > 0 && (
        <>
          <h3>{t.pupil.toPractice()}</h3>
          <ul>
            {held.map((mistake) => (
              <li>{t.cures[mistake]()}</li>
            ))}
          </ul>
        </>
      )}
      <div class="print-only at-home">
        <QrCode text={link} label={t.worksheet.scan()} millimeters={Math.max(widthOnPaper(link), NOTE_QR)} />
        <p>{set ? t.pupil.scanToPractice() : t.pupil.scanToPlay()}</p>
      </div>
      <div class="actions screen-only">
        {set && (
          <LinkButton look="main" href={handOutPath(t, next)}>
            {t.insights.followUp()}
          </LinkButton>
        )}
        <Button onClick={() => print()}>{t.pupil.print()}</Button>
      </div>
      <LeftOut parts={followUpParts(history.slice(-1), seen, held)} title={next.title} />
    </section>
  );
}
