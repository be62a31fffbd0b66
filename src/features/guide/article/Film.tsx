import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isSpeaking, speak } from '../../../browser/audio/speech';
import { useEffectEvent } from '../../../browser/useEffectEvent';
import { useRun } from '../../../components/assignments/useRun';
import { BoardView } from '../../../components/board/BoardView';
import { SoundButton, VoiceButton } from '../../../components/board/audio/AudioButtons';
import { cue } from '../../../components/board/audio/cues';
import { useCues } from '../../../components/board/audio/useCues';
import type { Scene } from '../../../components/board/BoardView';
import { pictureOf } from '../../../components/lessons/pictures';
import { StepBar } from '../../../components/stage/StageBar';
import { Button } from '../../../components/ui/Button';
import { Dialog } from '../../../components/ui/Dialog';
import { Icon } from '../../../components/ui/Icon';
import { classes } from '../../../components/ui/classes';
import { showOverPage } from '../../../components/ui/overPage';
import { useWords } from '../../../components/ui/useWords';
import type { ExerciseInHand } from '../../../components/exercise/ExerciseStage';
import { exampleExercise } from '../../../content/examples';
import type { HouseRules } from '../../../content/guide';
import type { Words } from '../../../i18n';
import { readerAgainst } from '../../../narration/players';
import { runActivity } from '../../../state/run/activity';
import type { OpenRun, RunActivity } from '../../../state/run/activity';
import { tellRule } from '../words';
import './film.css';

/** Each is read out, and then its example is played. The count comes after them. */
const SCENES = ['setup', 'sow', 'extra-turn', 'capture', 'end'] as const;

const READING_MS_A_LETTER = 55;
/** How long the end of a move stays in sight. */
const HOLD_MS = 1800;
const POLL_MS = 200;

function filmActivity(house: HouseRules): RunActivity<OpenRun> {
  const puzzles = SCENES.map((id) => exampleExercise(id, house));
  const first = { set: '', ids: puzzles.map(({ id }) => id), at: 0, solved: [], helped: [], name: '' };
  return runActivity({ first, puzzles, open: () => first, isForgetful: true });
}

function sceneOf({ state, playback }: ExerciseInHand): Scene {
  return playback.frames.at(playback.index) ?? { position: state.tries.attempt.position };
}

/** Calls `then` after `time`, or once the voice has finished if that is later. Another `step` starts the wait again. */
function useWait(time: number | undefined, step: unknown, then: () => void): void {
  const go = useEffectEvent(then);
  useEffect(() => {
    if (time === undefined) return undefined;
    const check = (): void => (isSpeaking() ? void (timer = setTimeout(check, POLL_MS)) : go());
    let timer = setTimeout(check, time);
    return () => clearTimeout(timer);
  }, [time, step]);
}

function Film({ house }: { house: HouseRules }): JSX.Element {
  const t = useWords();
  const { run, screen, inHand, ask } = useRun(() => filmActivity(house));
  const [isPaused, setPaused] = useState(false);
  const rule = SCENES.at(run.at) ?? 'win';
  const caption = tellRule(t, rule, house);
  const scene = inHand ? sceneOf(inHand) : pictureOf(t, 'win', house.rules);
  const isShown = inHand?.state.tries.isShown;

  useCues(scene, undefined, undefined);
  useEffect(() => cue({ reply: { text: caption } }), [caption, screen]);
  useEffect(() => () => speak([]), []);

  const isWaiting = inHand?.playback.isAtEnd && !isPaused;
  const time = isShown ? HOLD_MS : caption.length * READING_MS_A_LETTER;
  useWait(isWaiting ? time : undefined, screen, () =>
    ask(isShown ? { kind: 'next' } : { kind: 'try', request: 'show' }),
  );

  function goTo(at: number): void {
    setPaused(false);
    ask({ kind: 'goTo', at });
  }

  function togglePause(): void {
    if (!inHand) return goTo(0);
    setPaused(!isPaused);
    if (isPaused) return inHand.playback.resume();
    inHand.playback.step(0);
    speak([]);
  }

  const main = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void queueMicrotask(() => main.current?.querySelector<HTMLElement>('.main')?.focus()), []);
  const [icon, action] = isPaused ? (['play', 'resume'] as const) : (['pause', 'pause'] as const);
  return (
    <div ref={main} class={classes({ 'film unlabeled': true, mirrored: house.isMirrored })}>
      <StepBar at={run.at} count={SCENES.length + 1} />
      <BoardView
        scene={scene}
        players={readerAgainst(t, 'a')}
        flightTime={inHand && inHand.playback.stoneTime * 0.85}
      />
      <p role="status">
        <strong>{t.ruleCard[rule]()}.</strong> {caption}
      </p>
      <div class="actions">
        <Button look="quiet" label={t.finder.back()} isDisabled={run.at === 0} onClick={() => goTo(run.at - 1)}>
          <Icon name="back" />
        </Button>
        <Button look="main" onClick={togglePause}>
          <Icon name={inHand ? icon : 'replay'} />
          {t.film[inHand ? action : 'again']()}
        </Button>
        <Button look="quiet" label={t.exercise.next()} isDisabled={!inHand} onClick={() => goTo(run.at + 1)}>
          <Icon name="forward" />
        </Button>
        <SoundButton />
        <VoiceButton />
      </div>
    </div>
  );
}

export const showFilm = (t: Words, house: HouseRules): void =>
  showOverPage('film', t, (onClose) => (
    <Dialog id="film" title={t.film.title()} onClose={onClose}>
      <Film house={house} />
    </Dialog>
  ));
