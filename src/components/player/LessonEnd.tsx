import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { setAddress } from '../../browser/address';
import { jumpTo } from '../../browser/address/navigation';
import { listen } from '../../browser/events';
import { useStored } from '../../browser/useSaved';
import { pathTo } from '../../i18n';
import { UNDONE } from '../../storage/records/lessons';
import { assignmentRoute, isAssigned } from '../assignments/returning';
import { cue } from '../board/audio/cues';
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

export const LessonEnd = withLocale(function LessonEnd({
  place,
  graded,
  first,
  cheer,
  rule,
  links: usual,
}: Props): JSX.Element {
  const t = useWords();
  const links = isAssigned() ? [{ href: pathTo(t.locale, assignmentRoute()), text: t.player.toAssignment() }] : usual;
  const earned = useStored(() => graded.map(gradeOf), undefined);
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
      cue({ isWin: starsFor(graded.map(gradeOf)) > 0 });
    };
    if (!isRead) return undefined;
    arrive();
    return listen(['hashchange'], arrive);
  }, [isRead, graded, place.id]);

  const redo = (): void => {
    // Solves of the first release have no grade of their own yet.
    graded.forEach((id) => awardGrade(id, UNDONE));
    redoExercises(graded);
    setAddress({ memory: {} });
    jumpTo(`#${first}`);
  };

  const advice = [
    t.player.left({ count: left.length }),
    t.player.forTwo(),
    t.player.forThree({ count: firstTriesNeeded(graded.length), total: graded.length }),
    t.player.allStars(),
  ][stars];
  const task = earned && (
    <>
      {stars > 0 && <Confetti />}
      <span role="img" aria-label={t.player.stars({ count: stars })}>
        <Stars count={stars} />
      </span>
      <h2 class="task">{stars > 0 ? cheer : t.player.notYet()}</h2>
      <p class="rule">{rule}</p>
      <p>{advice}</p>
    </>
  );
  const actions = earned && (
    <>
      {left.length > 0 && (
        <Button look="main" onClick={() => jumpTo(`#${left[0]}`)}>
          {t.player.finish()}
        </Button>
      )}
      {links.slice(0, left.length > 0 ? 1 : 2).map(({ href, text }, index) => (
        <LinkButton look={index === 0 && left.length === 0 ? 'main' : 'plain'} href={href}>
          {text}
        </LinkButton>
      ))}
      {left.length < graded.length && (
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
  return <Stage {...frame} {...{ task, actions, more }} class="lesson-end" />;
});
