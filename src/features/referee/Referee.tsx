import type { JSX } from 'preact';
import { setMirror, useMirror, withMirror } from '../../browser/address/mirror';
import { urlOf } from '../../browser/address/navigation';
import { useAddress } from '../../browser/address/useAddress';
import { useGameView } from '../../components/game/useGameView';
import { RulesPicker } from '../../components/rules-picker/RulesPicker';
import { Button, LinkButton } from '../../components/ui/Button';
import { CopyLink } from '../../components/ui/CopyLink';
import { Alert } from '../../components/ui/Notice';
import { goTo } from '../../components/ui/focus';
import { copyText } from '../../components/ui/say';
import { useWords, withLocale } from '../../components/ui/useWords';
import { differingSwitches, formatLink, newGame, presets, replay } from '../../engine/core';
import { gameSoFar } from '../../gameplay';
import { pathTo } from '../../i18n';
import { tellIllegal } from '../../narration/notation';
import { PasteBox } from './PasteBox';
import { RefereeBoard } from './RefereeBoard';
import { SetUp } from './SetUp';
import type { Problem } from './state';
import { useReferee } from './useReferee';
import { tellProblem, writeBoard } from './words';
import './referee.css';

/** The place may not be there until the page has drawn it. */
const soonGoTo = (selector: string): void =>
  void requestAnimationFrame(() => {
    goTo(selector, false);
    document.querySelector(selector)?.closest('.stage, .picture-choices, form')?.scrollIntoView({ block: 'nearest' });
  });
const showBoard = (): void => soonGoTo('.referee-board .stage-task');

/** Any position, under any rules. */
export const Referee = withLocale(function Referee(): JSX.Element {
  const t = useWords();
  const address = useAddress();
  const isMirrored = useMirror();
  const { state, ask: dispatch, latest } = useReferee();
  const { game, hasBoard, problem, isSettingUp } = state;
  const view = useGameView(state);
  const { position } = view.now;
  const illegal = state.at < game.actions.length ? replay(game).illegal : undefined;
  const link = withMirror(formatLink(gameSoFar(state)));

  const problemIn = (source: Problem['source']): string | undefined =>
    problem?.source === source ? tellProblem(t, problem, hasBoard, illegal) : undefined;
  const read = (text: string): void => {
    dispatch({ kind: 'read', text, isMirrored });
    if (latest().problem) soonGoTo('#pasted');
    else if (latest().readings) soonGoTo('#readings');
    else showBoard();
  };
  // A drawing cannot say its rules, so unusual ones go with it as a link.
  const asText = (): string => {
    const drawing = writeBoard(t, position, isMirrored);
    const isStandard = differingSwitches(game.rules, presets.standard).length === 0;
    return isStandard
      ? drawing
      : `${drawing}\n${urlOf(t.locale, `/referee/?${formatLink(newGame(game.rules, position))}`)}`;
  };
  const setUp = (isOn: boolean): void => {
    dispatch({ kind: 'set-up', isOn });
    if (isOn) soonGoTo('.set-up [data-cell="0"]');
    else showBoard();
  };

  return (
    <div class={`referee with-script ${address ? '' : 'unready'} ${isMirrored ? 'mirrored' : ''}`}>
      <div class="referee-board">
        <Alert>{problemIn('link') ?? (illegal && tellIllegal(t, illegal))}</Alert>
        {!hasBoard && <Button onClick={() => dispatch({ kind: 'restart' })}>{t.referee.restart()}</Button>}
        {hasBoard &&
          (isSettingUp ? (
            <SetUp
              position={position}
              dispatch={dispatch}
              rules={game.rules}
              problem={problemIn('counts')}
              onDone={() => setUp(false)}
            />
          ) : (
            <RefereeBoard {...{ state, view, dispatch, showBoard }} onEdit={() => setUp(true)} />
          ))}
      </div>

      <div class="referee-more">
        {hasBoard && (
          <section>
            <h2>{t.referee.rules()}</h2>
            <RulesPicker
              rules={game.rules}
              onChange={(rules) => dispatch({ kind: 'rules', rules })}
              mirror={[isMirrored, setMirror]}
            />
            <a href={pathTo(t.locale, '/rules/')}>{t.rules.find()}</a>
          </section>
        )}
        <PasteBox state={state} dispatch={dispatch} problem={problemIn('text')} onRead={read} onPicked={showBoard} />
        {hasBoard && (
          <div class="actions">
            <CopyLink href={`?${link}`} />
            <Button look="quiet" onClick={() => void copyText(t, asText())}>
              {t.referee.copyText()}
            </Button>
            <LinkButton look="quiet" href={pathTo(t.locale, `/play/?${link}`)}>
              {t.referee.playComputer()}
            </LinkButton>
            <LinkButton look="quiet" href={pathTo(t.locale, `/teachers/?${link}`)}>
              {t.referee.shareWithClass()}
            </LinkButton>
          </div>
        )}
      </div>
    </div>
  );
});
