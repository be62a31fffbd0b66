import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { setAddress } from '../../browser/address';
import { jumpTo } from '../../browser/address/navigation';
import { listen } from '../../browser/events';
import { useSaved, useStored } from '../../browser/useSaved';
import { useTask } from '../../browser/useTask';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { FIRST_TRY, UNDONE } from '../../storage/records/lessons';
import { records } from '../../storage/registry';
import { assignmentRoute, isAssigned } from '../assignments/returning';
import { AudioButtons } from '../board/audio/AudioButtons';
import { cue } from '../board/audio/cues';
import { WorkOnThis } from '../exercise/WorkOnThis';
import { mistakeToWorkOn } from '../exercise/mistakes';
import { awardGrade, endGo, firstTriesNeeded, gradeOf, redoExercises, starsFor } from '../exercise/progress';
import { Button, LinkButton } from '../ui/Button';
import { Confetti } from '../ui/Confetti';
import { LanguageButtons } from '../ui/LanguageButtons';
import { Stage } from '../ui/Stage';
import { Stars } from '../ui/Stars';
import { useWords, withLocale } from '../ui/useWords';
import { stepFrame } from './stepFrame';
import type { Place } from './stepFrame';

interface Props {
  readonly place: Place;
  /** The steps that earn stars. */
  readonly graded: readonly string[];
  /** The lesson's first step. */
  readonly first: string;
  readonly cheer: string;
  readonly rule: string;
  /** The main one first. */
  readonly links: readonly { readonly href: string; readonly text: string }[];
}

/** An assignment counts only what was done in it, as its card will. */
export const LessonEnd = withLocale(function LessonEnd(props: Props): JSX.Element {
  const t = useWords();
  const task = useTask(isAssigned() || undefined, () => import('../assignments/lessonRun'));
  if (!isAssigned()) return <End {...props} gradeIn={gradeOf} />;
  const links = [{ href: pathTo(t.locale, assignmentRoute()), text: t.player.toAssignment() }];
  const gradeIn = task.status === 'done' ? task.value.gradeInRun : undefined;
  return <End key={task.status} {...props} links={links} gradeIn={gradeIn} />;
});

function adviceFor(t: Words, earned: readonly number[]): string {
  const [stars, total] = [starsFor(earned), earned.length];
  const count = (grade: number): number => earned.filter((each) => each === grade).length;
  if (stars === 0) return t.player.left({ count: count(UNDONE) });
  if (isAssigned()) return t.player.firstTries({ count: count(FIRST_TRY), total });
  return [t.player.forTwo(), t.player.forThree({ count: firstTriesNeeded(total), total }), t.player.allStars()][
    stars - 1
  ];
}

function End({ place, graded, first, cheer, rule, links, gradeIn }: Props & { gradeIn?: typeof gradeOf }): JSX.Element {
  const t = useWords();
  const earned = useStored(() => gradeIn && graded.map(gradeIn), undefined);
  const mistake = useSaved(records.mistakes, mistakeToWorkOn);
  const stars = earned ? starsFor(earned) : 0;
  const left = graded.filter((_, index) => earned?.[index] === UNDONE);

  useLayoutEffect(
    () => document.getElementById(place.id)?.setAttribute('data-stars', String(stars)),
    [place.id, stars],
  );
  const isRead = earned !== undefined;
  useEffect(() => {
    const arrive = (): void => {
      if (!document.getElementById(place.id)?.offsetParent) return;
      endGo(graded);
      cue({ isWin: starsFor(graded.map(gradeIn ?? gradeOf)) > 0 });
    };
    if (!isRead) return undefined;
    arrive();
    return listen(['hashchange'], arrive);
  }, [isRead, graded, gradeIn, place.id]);

  const redo = (): void => {
    // Solves of the first release have no grade of their own yet.
    graded.forEach((id) => awardGrade(id, UNDONE));
    redoExercises(graded);
    setAddress({ memory: {} });
    jumpTo(`#${first}`);
  };

  const isOffered = mistake !== undefined && !isAssigned();
  const task = earned && (
    <>
      {stars > 0 && <Confetti />}
      <span role="img" aria-label={t.player.stars({ count: stars })}>
        <Stars count={stars} />
      </span>
      <h2 class="task">{stars > 0 ? cheer : t.player.notYet()}</h2>
      {!isOffered && <p class="rule">{rule}</p>}
      <p>{adviceFor(t, earned)}</p>
      {isOffered && <WorkOnThis mistake={mistake} />}
    </>
  );
  const actions = (earned || isAssigned()) && (
    <>
      {left.length > 0 && (
        <Button look="main" onClick={() => jumpTo(`#${left[0]}`)}>
          {t.player.finish()}
        </Button>
      )}
      {links.slice(0, left.length > 0 || isOffered ? 1 : 2).map(({ href, text }, index) => (
        <LinkButton look={index === 0 && left.length === 0 ? 'main' : 'plain'} href={href}>
          {text}
        </LinkButton>
      ))}
      {left.length < graded.length && !isAssigned() && (
        <Button look="quiet" onClick={redo}>
          {t.lesson.redo()}
        </Button>
      )}
    </>
  );
  const frame = stepFrame(t, place);
  const more = (): JSX.Element => (
    <>
      {frame.more?.()}
      <LanguageButtons />
    </>
  );
  return <Stage {...frame} {...{ task, actions, more }} tools={<AudioButtons hasVoice />} class="lesson-end" />;
}
