import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { BoardStage } from '../../../components/board/BoardStage';
import type { Drawing } from '../../../components/game/useGameView';
import { FullScreenButton } from '../../../components/stage/FullScreenButton';
import { StepBar } from '../../../components/stage/StageBar';
import { useClicker } from '../../../components/stage/useClicker';
import { Button, LinkButton } from '../../../components/ui/Button';
import { useWords } from '../../../components/ui/useWords';
import type { Words } from '../../../i18n';
import type { Equipment } from '../../../storage/records/unit';
import type { Period, Slide } from '../period';
import { Notes } from './Notes';
import { toggled, useClock } from './Timer';
import { contentsOf } from './contents';
import { useLiveBoard } from './useLiveBoard';
import type { Show } from './useShow';

interface Props {
  readonly period: Period;
  readonly room: Equipment;
  readonly slides: readonly Slide[];
  readonly show: Show;
  readonly exit: string;
  readonly drawing: Drawing<unknown>;
  readonly map?: ComponentChildren;
}

interface Action {
  readonly label: string;
  readonly go: () => void;
}

const isTimed = ({ kind }: Slide): boolean => ['game', 'stations', 'paper'].includes(kind);

/** What going forward does: it shows the answer or starts the timer, and only then turns the slide. */
function forwardOf(t: Words, { slides, show: { at, progress, setProgress, goTo } }: Props): Action | undefined {
  const slide = slides[at];
  if (slide.question && slide.kind !== 'map' && !progress.isShown)
    return { label: t.present.show(), go: () => setProgress({ isShown: true }) };
  if (isTimed(slide) && progress.spent === undefined)
    return { label: t.present.start(), go: () => setProgress(toggled({})) };
  return at + 1 < slides.length ? { label: t.exercise.next(), go: () => goTo(at + 1) } : undefined;
}

function Actions({ back, ...props }: Props & { back: () => void }): JSX.Element {
  const t = useWords();
  const { slides, room, show, exit } = props;
  const { at, progress } = show;
  const forward = forwardOf(t, props);
  return (
    <>
      {forward ? (
        <Button look="main" onClick={forward.go}>
          {forward.label}
        </Button>
      ) : (
        <LinkButton look="main" href={exit}>
          {t.present.finish()}
        </LinkButton>
      )}
      <Button look="quiet" isDisabled={at === 0 && !progress.isShown} onClick={back}>
        {t.present.back()}
      </Button>
      <Notes isShown={progress.isShown} slide={slides[at]} minutes={slides[at].minutes[room]} />
      {progress.spent !== undefined && (
        <Button look="quiet" onClick={() => show.setProgress(toggled(progress))}>
          {progress.since === undefined ? t.present.resume() : t.present.pause()}
        </Button>
      )}
    </>
  );
}

export function SlideStage(props: Props): JSX.Element {
  const t = useWords();
  const { period, room, slides, show, exit, drawing } = props;
  const { at, progress } = show;
  const slide = slides[at];
  const { id, kind, name, question } = slide;
  const isShown = progress.isShown ?? false;
  const { board, playback } = useLiveBoard(question, isShown, period.rules, drawing);
  const clock = useClock(progress, slide.minutes[room], kind === 'stations' ? period.stations.length : 1);
  const { main, beside } = contentsOf(t, slide, { period, isShown, clock, map: props.map });

  const back = (): void => (isShown ? show.setProgress({}) : show.goTo(at - 1));
  useClicker(playback.isAtEnd, (by, isHeld) => {
    if (isHeld) return;
    if (by < 0) back();
    else if (playback.isAtEnd) forwardOf(t, props)?.go();
    else playback.skip();
  });
  // Each slide is a new stage, so the focus would otherwise be lost with the last one's button.
  useLayoutEffect(() => document.querySelector<HTMLElement>('.slide .stage-task')?.focus({ preventScroll: true }), []);

  return (
    <BoardStage
      {...{ board, playback, exit }}
      isScreen
      class={`slide ${kind}-slide slide-${id}`}
      bar={
        <>
          <strong>{period.title}</strong>
          <span class="visually-hidden">{t.present.place({ number: at + 1, total: slides.length })}</span>
          <StepBar at={at} count={slides.length} />
          <FullScreenButton />
        </>
      }
      task={<h1>{question?.text ?? (kind === 'assignment' ? t.share.scan() : name)}</h1>}
      underBoard={beside}
      actions={<Actions {...props} back={back} />}
    >
      {main}
    </BoardStage>
  );
}
