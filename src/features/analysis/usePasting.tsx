import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { address } from '../../browser/address';
import { ConfirmBoard } from '../../components/paste/ConfirmBoard';
import { readPasted } from '../../components/paste/readPasted';
import type { Pasted } from '../../components/paste/readPasted';
import type { StageFrame } from '../../components/stage/Stage';
import { goTo } from '../../components/ui/focus';
import { useWords } from '../../components/ui/useWords';
import { limits, replay } from '../../engine/core';
import type { Game } from '../../engine/core';
import { tellNotationError } from '../../narration/notation';
import type { Analysis, AnalysisRequest } from '../../state/analysis/analysis';
import { gameSoFar } from '../../state/game/hand';
import { PasteBox } from './PasteBox';

/** The place may not be there until the page has drawn it. */
const soonGoTo = (selector: string, block: ScrollLogicalPosition): void =>
  void requestAnimationFrame(() => {
    goTo(selector, false);
    document.querySelector(selector)?.closest('.stage, form')?.scrollIntoView({ block });
  });

const showBoard = (): void => soonGoTo('.analysis .stage-task', 'start');

/** The paste box, and the stage that asks about a pasted board while there is one. */
export function usePasting(
  state: Analysis,
  ask: (request: AnalysisRequest) => void,
  frame: StageFrame,
): { box: JSX.Element; confirming?: JSX.Element } {
  const t = useWords();
  const [read, setRead] = useState<{ text: string; pasted: Pasted }>();
  // It belongs to the board that it was pasted on, so Back puts it away.
  useEffect(() => address.arrivals.subscribe(() => setRead(undefined)), []);

  function leave(request?: AnalysisRequest): void {
    setRead(undefined);
    if (request) ask(request);
    showBoard();
  }
  function open(game: Game, hasStopped?: boolean): void {
    // Text with an illegal move stays, to be put right.
    if (!replay(game).illegal) ask({ kind: 'type', text: '' });
    leave({ kind: 'open', game, hasStopped });
  }
  function onRead(text: string): void {
    const pasted = readPasted(text, gameSoFar(state));
    if (text.length <= limits.characters) ask({ kind: 'type', text });
    if (pasted.kind === 'game') return open(pasted.game, pasted.hasStopped);
    setRead({ text, pasted });
    if (pasted.kind === 'board') showBoard();
    else soonGoTo('#pasted', 'nearest');
  }

  const { text, pasted } = read ?? {};
  const problem =
    pasted?.kind === 'refused' ? t.referee.badText({ cause: tellNotationError(t, pasted.error) }) : undefined;
  const box = (
    <PasteBox text={state.text} {...{ problem, onRead }} onType={(typed) => ask({ kind: 'type', text: typed })} />
  );
  if (pasted?.kind !== 'board') return { box };
  const confirming = (
    <ConfirmBoard
      key={text}
      {...frame}
      pasted={pasted}
      rules={state.game.rules}
      onYes={open}
      onEdit={(position) => leave({ kind: 'edit', position })}
      onCancel={() => leave()}
    />
  );
  return { box, confirming };
}
