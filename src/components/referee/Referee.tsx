import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { formatLink, namesGame, replay } from '../../engine';
import type { IllegalAction } from '../../engine';
import { pathTo, wordsFor } from '../../i18n';
import type { Locale, Words } from '../../i18n';
import { Icon } from '../ui/Icon';
import { RulesPicker } from '../rules-picker/RulesPicker';
import { placeOf, playersBySide } from '../../narration/players';
import { tellIllegal, tellNotationError } from '../../narration/rules';
import { BoardEntry } from './BoardEntry';
import { PasteBox } from './PasteBox';
import { RefereeBoard } from './RefereeBoard';
import { countsOf, faultIn } from './state';
import type { Problem, RefereeState } from './state';
import { tellTotal } from './words';
import { useAddress } from '../../browser/useAddress';
import { gameSoFar } from '../../gameplay';
import { useGameView } from '../match/useGameView';
import { LinkButton } from '../ui/Button';
import { CopyLink } from '../ui/CopyLink';
import { Alert } from '../ui/Notice';
import { useReferee } from './useReferee';
import './referee.css';

function tellProblem(
  t: Words,
  { source, error, cell }: Problem,
  { hasBoard }: RefereeState,
  illegal?: IllegalAction,
): string {
  const cause = tellNotationError(t, error);
  if (cell !== undefined) return t.referee.badCount({ place: placeOf(playersBySide(t), cell), cause });
  if (!hasBoard) return t.referee.badLink({ cause });
  if (source !== 'link') return t.referee.badText({ cause });
  // An illegal move may stop the game before the word that is no move.
  return illegal ? tellIllegal(t, illegal) : t.referee.badMove({ cause });
}

/** Any position, under any rules. */
export function Referee({ locale }: { locale: Locale }): JSX.Element {
  const t = wordsFor(locale);
  const address = useAddress();
  const { state, ask: dispatch } = useReferee();
  const { game, hasBoard, problem } = state;
  const view = useGameView(state);
  const { position } = view.now;
  const illegal = state.at < game.actions.length ? replay(game).illegal : undefined;
  const entry = useRef<HTMLDetailsElement>(null);
  const main = useRef<HTMLDivElement>(null);

  // On a phone, someone who follows a link has come for its board, not to copy one.
  useLayoutEffect(() => {
    if (!address || !entry.current) return;
    const isLinked = namesGame(address.search) && !(state.followsMyRules && state.at === 0);
    entry.current.open = !isLinked || matchMedia('(min-width: 58rem)').matches;
  }, [address]);

  useEffect(() => {
    if (!problem?.isInTheWay || !entry.current) return;
    entry.current.open = true;
    entry.current.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [problem]);

  const showBoard = (): void => {
    main.current?.focus({ preventScroll: true });
    main.current?.querySelector('.alert, .board')?.scrollIntoView({ block: 'center' });
  };
  const finishEntry = (): void => {
    const fault = faultIn(state);
    if (fault) dispatch({ kind: 'refuse', problem: fault });
    else showBoard();
  };
  const alertFor = (source: Problem['source']): JSX.Element | false =>
    problem?.source === source && <Alert id="problem">{tellProblem(t, problem, state, illegal)}</Alert>;
  const total = tellTotal(t, position.board, game.rules);
  const legalLink = formatLink(gameSoFar(state));

  return (
    <div class={address ? 'referee with-script' : 'referee with-script unready'}>
      <div class="referee-entry">
        <details ref={entry}>
          <summary>
            <h2>{t.referee.copy()}</h2>
            <Icon name="down" />
          </summary>
          <BoardEntry
            t={t}
            counts={countsOf(state, position)}
            turn={hasBoard ? position.turn : 'end'}
            invalid={problem?.cell}
            dispatch={dispatch}
            onDone={finishEntry}
          />
        </details>
        {alertFor('counts')}
        {hasBoard && <p class={total.isUnusual ? 'stone-total unusual' : 'stone-total'}>{total.text}</p>}
      </div>

      <div class="referee-board" ref={main} tabIndex={-1}>
        {alertFor('link')}
        <Alert>{illegal && !problem && tellIllegal(t, illegal)}</Alert>
        {hasBoard && address && (
          <RefereeBoard t={t} state={state} view={view} dispatch={dispatch} showBoard={showBoard} />
        )}
      </div>

      <div class="referee-more">
        {hasBoard && (
          <section>
            <h2>{t.referee.rules()}</h2>
            <RulesPicker t={t} rules={game.rules} onChange={(rules) => dispatch({ kind: 'rules', rules })} />
            <p>
              <a href={pathTo(locale, '/rules/')}>{t.referee.findRules()}</a>
            </p>
          </section>
        )}
        <PasteBox t={t} state={state} dispatch={dispatch} onRead={showBoard}>
          {alertFor('text')}
        </PasteBox>
        {hasBoard && (
          <section>
            <h2>{t.referee.share()}</h2>
            <div class="actions">
              <CopyLink t={t} href={`?${legalLink}`} look="plain" />
              <LinkButton href={pathTo(locale, `/play/?${legalLink}`)}>{t.referee.playComputer()}</LinkButton>
              <LinkButton href={pathTo(locale, `/teachers/?${legalLink}`)}>{t.referee.shareWithClass()}</LinkButton>
            </div>
          </section>
        )}
      </div>
    </div>
  );
}
