import type { JSX } from 'preact';
import { Alert, FailureAlert } from '../../components/ui/Notice';
import { useWords } from '../../components/ui/useWords';
import { otherSide } from '../../engine/core';
import { canStop } from '../../gameplay';
import type { Words } from '../../i18n';
import { tellSettled } from '../../narration/coach';
import { rowLabels } from '../../narration/moves';
import type { Reply } from '../../narration/reply';
import type { Table } from './useTable';

/** What is said above the story. A `spoken` one is the coach's, and is announced; any other is small print. */
export interface Prompting extends Reply {
  readonly isSpoken: boolean;
}

function promptToMove(
  t: Words,
  { match, now, position, players, coach, hasCoach, side, bottom }: Table,
): Reply | undefined {
  const settled = canStop(match, now) ? tellSettled(t, position.board, players) : undefined;
  // Once the reader has the idea, the lit pits say it.
  const tip = match.at > 0 ? undefined : { text: (hasCoach ? t.coach.tip : t.play.pick)(rowLabels(side ?? bottom)) };
  return settled ?? coach.warning ?? tip;
}

function promptForPhase(t: Words, table: Table): Reply | undefined {
  const { match, playback, players, people, bottom, failed } = table;
  switch (table.phase) {
    case 'watching':
      return { text: playback.isRunning ? t.play.watch() : t.play.paused() };
    case 'lookingBack':
      return { text: t.play.lookingBack({ number: match.at, total: match.game.actions.length }) };
    case 'thinking':
      return failed ? undefined : { text: t.play.thinking({ name: players[otherSide(bottom)].name }) };
    case 'offer': {
      const { isReader, name } = people.second;
      return { tone: 'hint', lead: isReader ? t.play.offer() : t.play.offerTo({ name }), text: t.play.pieRule() };
    }
    case 'moving':
      return promptToMove(t, table);
    case 'over':
      return undefined;
  }
}

export function promptFor(t: Words, table: Table): Prompting | undefined {
  if (table.coach.answer) return { ...table.coach.answer, isSpoken: true };
  const prompt = promptForPhase(t, table);
  return prompt && { ...prompt, isSpoken: prompt.lead !== undefined };
}

interface Props {
  readonly table: Table;
  readonly prompt?: Prompting;
  /** It is drawn on the far side, and is here only for a screen reader. */
  readonly isFar: boolean;
}

export function Prompt({ table: { problem, failed }, prompt, isFar }: Props): JSX.Element {
  const t = useWords();
  const look = prompt?.isSpoken ? (prompt.tone ?? '') : 'muted';
  return (
    <>
      <Alert>{problem}</Alert>
      {failed && <FailureAlert task={failed} text={t.play.failed()} />}
      {/* Always there, since a screen reader may skip a live region that is replaced. */}
      <div class={`prompt with-script ${isFar ? 'visually-hidden' : look}`}>
        <p aria-live="polite" aria-atomic="true">
          {prompt?.lead && <strong>{prompt.lead} </strong>}
          {prompt?.isSpoken && prompt.text}
        </p>
        {prompt && !prompt.isSpoken && !problem && <p class="help">{prompt.text}</p>}
      </div>
    </>
  );
}
