import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ResultCard } from './ResultCard';
import { SetPlace, SetScreen } from './SetPlace';
import { tellAssignment, tellFinish } from './names';
import type { LessonTitles } from './names';
import { useRun } from './useRun';
import { useRunOwner } from './useRunOwner';
import { useTellResult } from './useTellResult';
import { Button, LinkButton } from '../ui/Button';
import { goTo } from '../ui/focus';
import { useWords } from '../ui/useWords';
import { pathTo } from '../../i18n';
import { formatAssignment, itemsOf } from '../../state/assignment/assignment';
import type { Assignment } from '../../state/assignment/assignment';
import { isTried } from '../../state/run/tries';
import { assignmentRun } from '../../state/run/sets';
import './lesson-list.css';

interface Props {
  readonly assignment: Assignment;
  readonly titles: LessonTitles;
  readonly exit?: string;
}

/** The lessons of an assignment, and then its card. Each lesson is played on its own page, which adds to the run. */
export function LessonsRun({ assignment, titles, exit }: Props): JSX.Element {
  const t = useWords();
  const query = formatAssignment(assignment);
  const running = useRun(() => assignmentRun(assignment, []));
  const { run, screen, isAskedFor, ask } = running;
  const { buttons, dialog } = useRunOwner(running, true);
  const lessons = assignment.ids.map((id) => {
    const items = itemsOf({ ...assignment, ids: [id] });
    const done = items.filter((item) => isTried(run, item.id)).length;
    return { id, done, total: items.length, href: pathTo(t.locale, `/learn/${id}/?${query}`) };
  });
  const left = lessons.filter(({ done, total }) => done < total);
  const next = left.find(({ done }) => done === 0) ?? left.at(0);
  const [count, at] = [lessons.length, lessons.length - left.length];
  const isOnCard = run.at > 0;
  useTellResult(assignment, run, left.length === 0);
  const show = (card: boolean): void => ask({ kind: 'goTo', at: Number(card) });
  useLayoutEffect(() => void (isAskedFor && goTo('.set-place p')), [screen, isAskedFor]);

  const title = assignment.title ? tellAssignment(t, assignment) : t.setRun.lessons();
  const bar = <SetPlace {...{ title, at, count }} place={t.setRun.done({ done: at, total: count })} />;
  return (
    <SetScreen exit={exit} bar={bar}>
      {isOnCard ? (
        <ResultCard assignment={assignment} running={running}>
          {buttons}
          <Button look="quiet" onClick={() => show(false)}>
            {t.setRun.back()}
          </Button>
        </ResultCard>
      ) : (
        <div class="set-lessons">
          <ol class="lesson-list">
            {lessons.map(({ id, done, total, href }, index) => (
              <li class={done === total ? 'done' : undefined}>
                <a href={href} aria-current={id === next?.id ? 'step' : undefined}>
                  <span class="number">{index + 1}</span> {titles[id]} <small>{t.setRun.done({ done, total })}</small>
                </a>
              </li>
            ))}
          </ol>
          <div class="actions">
            {next && (
              <LinkButton look="main" href={next.href}>
                {t.setRun.open({ title: titles[next.id] })}
              </LinkButton>
            )}
            {run.id && (
              <Button look={next ? 'plain' : 'main'} onClick={() => show(true)}>
                {tellFinish(t)}
              </Button>
            )}
            {buttons}
          </div>
        </div>
      )}
      {dialog}
    </SetScreen>
  );
}
