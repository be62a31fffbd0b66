import type { JSX } from 'preact';
import { useEffect, useMemo, useReducer, useRef, useState } from 'preact/hooks';
import { formatLink, formatRules, legalPart, namesGame, replay } from '../../engine';
import type { IllegalAction } from '../../engine';
import { pathTo, wordsFor } from '../../i18n';
import type { Locale, Words } from '../../i18n';
import { readDefaultRules } from '../../storage/defaultRules';
import { AfterPaint } from '../AfterPaint';
import { Icon } from '../Icon';
import { RulesPicker } from '../rules/RulesPicker';
import { placeOf, playersBySide } from '../telling/players';
import { tellIllegal, tellNotationError } from '../telling/rules';
import { BoardEntry } from './BoardEntry';
import { PasteBox } from './PasteBox';
import { Ruling } from './Ruling';
import { countsOf, faultIn, reduceReferee, unopened } from './state';
import type { Problem, RefereeState } from './state';
import { tellTotal } from './words';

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
  const [state, dispatch] = useReducer(reduceReferee, unopened);
  const { game, hasBoard, problem } = state;
  const replayed = useMemo(() => replay(game), [game]);
  const { position, illegal } = replayed;
  const [isReady, setReady] = useState(false);
  const entry = useRef<HTMLDetailsElement>(null);
  const ruling = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const isLinked = namesGame(location.search);
    dispatch({ kind: 'link', search: isLinked ? location.search : formatRules(readDefaultRules()) });
    // On a phone, someone who follows a link has come for its board, not to copy one.
    if (entry.current) entry.current.open = !isLinked || matchMedia('(min-width: 58rem)').matches;
    setReady(true);
  }, []);

  useEffect(() => {
    if (isReady && hasBoard && problem?.source !== 'link') history.replaceState(null, '', `?${formatLink(game)}`);
  }, [isReady, hasBoard, game]);

  useEffect(() => {
    if (!problem?.isInTheWay || !entry.current) return;
    entry.current.open = true;
    entry.current.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [problem]);

  const showBoard = (): void => {
    ruling.current?.focus({ preventScroll: true });
    ruling.current?.querySelector('.alert, .board')?.scrollIntoView({ block: 'center' });
  };
  const finishEntry = (): void => {
    const fault = faultIn(state);
    if (fault) dispatch({ kind: 'refuse', problem: fault });
    else showBoard();
  };
  const alertFor = (source: Problem['source']): JSX.Element | false =>
    problem?.source === source && (
      <p class="alert" role="alert" id="problem">
        {tellProblem(t, problem, state, illegal)}
      </p>
    );
  const played = state.isFresh === true && game;
  const total = tellTotal(t, position.board, game.rules);
  const legalLink = formatLink(legalPart(game, replayed));

  return (
    <div class={isReady ? 'referee with-script' : 'referee with-script unready'}>
      <div class="referee-entry">
        <details ref={entry}>
          <summary>
            <h2>{t.referee.copy()}</h2>
            <Icon name="down" />
          </summary>
          <AfterPaint change={played}>
            <BoardEntry
              t={t}
              counts={countsOf(state, position)}
              turn={hasBoard ? position.turn : 'end'}
              invalid={problem?.cell}
              dispatch={dispatch}
              onDone={finishEntry}
            />
          </AfterPaint>
        </details>
        {alertFor('counts')}
        {hasBoard && <p class={total.isUnusual ? 'stone-total unusual' : 'stone-total'}>{total.text}</p>}
      </div>

      <div class="referee-ruling" ref={ruling} tabIndex={-1}>
        {alertFor('link')}
        {illegal && !problem && (
          <p class="alert" role="alert">
            {tellIllegal(t, illegal)}
          </p>
        )}
        {hasBoard && isReady && (
          <Ruling t={t} state={state} replayed={replayed} dispatch={dispatch} showBoard={showBoard} />
        )}
      </div>

      <AfterPaint change={played}>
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
                <button type="button" class="button" data-copy-link={`?${legalLink}`}>
                  <Icon name="link" />
                  {t.referee.copyLink()}
                </button>
                <a class="button" href={pathTo(locale, `/play/?${legalLink}`)}>
                  {t.referee.playComputer()}
                </a>
                <a class="button" href={pathTo(locale, `/teachers/?${legalLink}`)}>
                  {t.referee.shareWithClass()}
                </a>
              </div>
            </section>
          )}
        </div>
      </AfterPaint>
    </div>
  );
}
