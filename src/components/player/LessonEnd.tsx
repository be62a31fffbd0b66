import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { address } from '../../browser/address';
import { jumpTo } from '../../browser/address/navigation';
import { listen } from '../../browser/events';
import { useEffectEvent } from '../../browser/useEffectEvent';
import { useLive, useSaved } from '../../browser/useLive';
import { useTask } from '../../browser/useTask';
import type { Rung } from '../../engine/ladder';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { mistakeToWorkOn } from '../../state/exercise/mistakes';
import { firstTriesNeeded, gradeOf, liftLimits, redoSteps, starsWith } from '../../state/exercise/progress';
import { hasBeaten } from '../../state/game/ladder';
import { removeGames } from '../../state/game/saving';
import { FIRST_TRY, UNDONE } from '../../storage/records/lessons';
import { records } from '../../storage/registry';
import { assignmentRoute, isAssigned } from '../assignments/returning';
import { SoundButton, VoiceButton } from '../board/audio/AudioButtons';
import { cue } from '../board/audio/cues';
import { WorkOnThis } from '../exercise/WorkOnThis';
import { Confetti } from '../stage/Confetti';
import { LanguageButtons } from '../stage/LanguageButtons';
import { Stage } from '../stage/Stage';
import { Stars } from '../stage/Stars';
import { Button, LinkButton } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { useWords, withLocale } from '../ui/useWords';
import { useStepFrame } from './useStepFrame';
import type { StepPlace } from './useStepFrame';

interface Onward {
  readonly href: string;
  readonly text: string;
  /** It is left out once this opponent has been beaten. */
  readonly until?: Rung;
}

interface Props {
  readonly place: StepPlace;
  /** The steps that earn stars. */
  readonly graded: readonly string[];
  /** Those that follow the stars, except in an assignment. */
  readonly bonus: readonly string[];
  readonly isRace?: boolean;
  /** Its id. A lesson on another game has none, so a mistake about Kalah is not brought up. */
  readonly lesson?: string;
  /** The lesson's first step. */
  readonly first: string;
  readonly cheer: string;
  readonly rule: string;
  /** The main one first. */
  readonly links: readonly Onward[];
}

/** An assignment counts only what was done in it, as its card will. */
export const LessonEnd = withLocale(function LessonEnd(props: Props): JSX.Element {
  const t = useWords();
  const task = useTask(isAssigned() || undefined, () => import('../assignments/lessonRun'));
  if (!isAssigned()) return <End {...props} gradeIn={gradeOf} />;
  const links = [{ href: pathTo(t.locale, assignmentRoute()), text: t.player.toAssignment() }];
  const gradeIn = task.status === 'done' ? task.value.gradeInRun : undefined;
  const graded = [...props.graded, ...props.bonus];
  return <End key={task.status} {...props} {...{ links, gradeIn, graded }} bonus={[]} />;
});

function adviceFor(t: Words, earned: readonly number[], stars: number, isRace?: boolean): string {
  const total = earned.length;
  const count = (grade: number): number => earned.filter((each) => each === grade).length;
  if (stars === 0) return t.player.left({ count: count(UNDONE) });
  if (isAssigned()) return t.player.firstTries({ count: count(FIRST_TRY), total });
  if (stars === 3) return t.player.allStars();
  if (isRace) return t.race.forThree();
  return stars === 1 ? t.player.forTwo() : t.player.forThree({ count: firstTriesNeeded(total), total });
}

/** `left` is the first step that the stars still need, and `bonus` the first bonus step that is not done. */
function Ways({ links, left, bonus }: Pick<Props, 'links'> & { left?: string; bonus?: string }): JSX.Element {
  const t = useWords();
  const ladder = useSaved(records.ladder);
  const [main, other] = links.filter(({ until }) => !until || !hasBeaten(ladder, until));
  const second = bonus ? { href: `#${bonus}`, text: t.player.bonusSteps() } : other;
  return (
    <>
      {left && (
        <Button look="main" onClick={() => jumpTo(`#${left}`)}>
          {t.player.finish()}
        </Button>
      )}
      <LinkButton look={left ? 'plain' : 'main'} href={main.href}>
        {main.text}
        <Icon name="right" />
      </LinkButton>
      {second && !left && <LinkButton href={second.href}>{second.text}</LinkButton>}
    </>
  );
}

function End({ gradeIn, ...props }: Props & { gradeIn?: typeof gradeOf }): JSX.Element {
  const t = useWords();
  const { place, graded, bonus, first, cheer, rule, links, isRace, lesson } = props;
  const grades = useLive(() => gradeIn && [graded.map(gradeIn), bonus.map(gradeIn)], undefined);
  const [earned, extra] = grades ?? [[UNDONE], []];
  const mistake = useSaved(records.mistakes, mistakeToWorkOn);
  const stars = starsWith(earned, extra);

  useLayoutEffect(
    () => document.getElementById(place.id)?.setAttribute('data-stars', String(stars)),
    [place.id, stars],
  );
  const arrive = useEffectEvent(() => {
    if (!grades || !document.getElementById(place.id)?.offsetParent) return;
    liftLimits([...graded, ...bonus]);
    cue({ isWin: stars > 0 });
  });
  const isRead = grades !== undefined;
  useEffect(() => {
    arrive();
    return listen(['hashchange'], arrive);
  }, [isRead]);

  const redo = (): void => {
    const all = [...graded, ...bonus];
    redoSteps(all);
    removeGames(all);
    address.restart();
    jumpTo(`#${first}`);
  };

  const isOffered = mistake !== undefined && !isAssigned() && lesson !== undefined;
  const task = !isRead ? (
    <p class="rule">{rule}</p>
  ) : (
    <>
      {stars > 0 && <Confetti />}
      <span role="img" aria-label={t.player.stars({ count: stars })}>
        <Stars count={stars} />
      </span>
      <h2 class="task">{stars > 0 ? cheer : t.player.notYet()}</h2>
      {!isOffered && <p class="rule">{rule}</p>}
      <p>{adviceFor(t, earned, stars, isRace)}</p>
      {isOffered && <WorkOnThis mistake={mistake} lesson={lesson} />}
    </>
  );
  const undone = (ids: readonly string[], at: number): string | undefined =>
    ids.find((_, index) => grades?.[at][index] === UNDONE);
  // Until the script has come, and if it never does, there is still a way on.
  const actions =
    !isRead && !isAssigned() ? (
      <LinkButton href={links[0].href}>{links[0].text}</LinkButton>
    ) : (
      <>
        <Ways links={links} left={undone(graded, 0)} bonus={undone(bonus, 1)} />
        {earned.some((grade) => grade > UNDONE) && !isAssigned() && (
          <Button look="quiet" onClick={redo}>
            {isRace ? t.exercise.retry() : t.lesson.redo()}
          </Button>
        )}
      </>
    );
  const frame = useStepFrame(place);
  const more = (): JSX.Element => (
    <>
      {frame.more?.()}
      <VoiceButton />
      <LanguageButtons />
    </>
  );
  return (
    <Stage
      {...frame}
      {...{ task, actions, more }}
      tools={<SoundButton />}
      class={isRead ? 'lesson-end' : 'lesson-end unread'}
    />
  );
}
