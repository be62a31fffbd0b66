import type { JSX } from 'preact';
import { urlOf } from '../../browser/address/navigation';
import { withSeating } from '../../browser/address/seating';
import { setMirror, useMirror } from '../../browser/address/useMirror';
import { useUpright } from '../../browser/address/useUpright';
import { useOpeningSearch } from '../../browser/useLive';
import { SetUp } from '../../components/board-entry/SetUp';
import { Upright } from '../../components/board/upright';
import { KALAH, useGameView } from '../../components/game/useGameView';
import { ConfirmBoard } from '../../components/paste/ConfirmBoard';
import type { Reading } from '../../components/paste/reading';
import { RulesPicker } from '../../components/rules-picker/RulesPicker';
import { copyText } from '../../components/share/say';
import { shareBoard } from '../../components/share/shareable';
import { Button, LinkButton } from '../../components/ui/Button';
import { Alert } from '../../components/ui/Notice';
import { goTo } from '../../components/ui/focus';
import { useWords, withLocale } from '../../components/ui/useWords';
import { formatLink, newGame, replay } from '../../engine/core';
import { pathTo } from '../../i18n';
import { tellIllegal } from '../../narration/notation';
import { gameSoFar, isStopped } from '../../state/game/hand';
import { withStop } from '../../state/game/stopping';
import { PasteBox } from './PasteBox';
import { RefereeBoard } from './RefereeBoard';
import type { Problem } from './state';
import { useReferee } from './useReferee';
import { tellProblem, writeBoard } from './words';
import './referee.css';

/** The place may not be there until the page has drawn it. */
const soonGoTo = (selector: string): void =>
  void requestAnimationFrame(() => {
    goTo(selector, false);
    document.querySelector(selector)?.closest('.stage, form')?.scrollIntoView({ block: 'nearest' });
  });
const showBoard = (): void => soonGoTo('.referee-board .stage-task');

/** Any position, under any rules. */
export const Referee = withLocale(function Referee(): JSX.Element {
  const t = useWords();
  const isReady = useOpeningSearch() !== undefined;
  const isMirrored = useMirror();
  const isUpright = useUpright();
  const { state, ask: dispatch, latest } = useReferee();
  const { game, hasBoard, problem, isSettingUp, readings } = state;
  const view = useGameView(state, KALAH);
  const { position } = view.now;
  const illegal = state.at < game.actions.length ? replay(game).illegal : undefined;
  const link = withSeating(withStop(formatLink(gameSoFar(state)), state));

  // While a paste waits for its yes, the rules and the links would be those of a board that is out of sight.
  const isSettled = hasBoard && !readings;

  const problemIn = (source: Problem['source']): string | undefined =>
    problem?.source === source ? tellProblem(t, problem, hasBoard, illegal) : undefined;
  const read = (text: string): void => {
    dispatch({ kind: 'read', text, isMirrored });
    if (latest().problem) soonGoTo('#pasted');
    else showBoard();
  };
  // A drawing cannot say its rules, and the reader of it may have others.
  const asText = (): string => {
    const search = withStop(formatLink(newGame(game.rules, position)), state);
    const drawn = isStopped(state) ? ({ ...position, turn: 'end' } as const) : position;
    return `${writeBoard(t, drawn, isMirrored)}\n${urlOf(t.locale, `/referee/?${search}`)}`;
  };
  const setUp = (isOn: boolean): void => {
    dispatch({ kind: 'set-up', isOn });
    if (isOn) soonGoTo('.set-up [data-cell="0"]');
    else showBoard();
  };

  const pick = (reading: Reading, isEdited = false): void => {
    dispatch({ kind: 'pick', reading });
    setUp(isEdited);
  };
  const board = (): JSX.Element => {
    if (!hasBoard) return <Button onClick={() => dispatch({ kind: 'restart' })}>{t.referee.restart()}</Button>;
    if (!isSettingUp)
      return (
        <RefereeBoard
          share={{ ...shareBoard(t, gameSoFar(state)), link: `?${link}` }}
          {...{ state, view, dispatch, showBoard }}
          onEdit={() => setUp(true)}
        />
      );
    return (
      <SetUp {...{ position, dispatch }} rules={game.rules} problem={problemIn('counts')} onDone={() => setUp(false)} />
    );
  };

  return (
    <div class={`referee with-script ${isReady ? '' : 'unready'} ${isMirrored ? 'mirrored' : ''}`}>
      <div class="referee-board board-entry">
        <Alert>{!readings && (problemIn('link') ?? (illegal && tellIllegal(t, illegal)))}</Alert>
        {readings ? (
          <ConfirmBoard readings={readings} onYes={pick} onEdit={(reading) => pick(reading, true)} />
        ) : (
          <Upright.Provider value={isUpright}>{board()}</Upright.Provider>
        )}
      </div>

      <div class="referee-more">
        {isSettled && (
          <section>
            <h2>{t.referee.rules()}</h2>
            <RulesPicker
              rules={game.rules}
              onChange={(rules) => dispatch({ kind: 'rules', rules })}
              mirror={[isMirrored, setMirror]}
            />
            <a href={pathTo(t.locale, `/rules/?${link}&question=stones`)}>{t.rules.find()}</a>
          </section>
        )}
        <PasteBox state={state} dispatch={dispatch} problem={problemIn('text')} onRead={read} />
        {isSettled && (
          <div class="actions">
            <Button look="quiet" onClick={() => void copyText(t, asText())}>
              {t.referee.copyText()}
            </Button>
            <LinkButton look="quiet" href={pathTo(t.locale, `/play/?${link}`)}>
              {t.referee.playComputer()}
            </LinkButton>
          </div>
        )}
      </div>
    </div>
  );
});
