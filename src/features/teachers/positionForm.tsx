import { useMemo, useState } from 'preact/hooks';
import { withSeating } from '../../browser/address/seating';
import { setMirror, useMirror } from '../../browser/address/useMirror';
import { useUpright } from '../../browser/address/useUpright';
import { BoardView } from '../../components/board/BoardView';
import { linkedGame } from '../../components/game/linkedGame';
import { ConfirmBoard } from '../../components/paste/ConfirmBoard';
import type { Reading } from '../../components/paste/reading';
import { tellFound, tellUnused } from '../../components/paste/words';
import { RulesPicker } from '../../components/rules-picker/RulesPicker';
import { sayNotLoaded } from '../../components/share/say';
import { Field } from '../../components/ui/Field';
import { useWords } from '../../components/ui/useWords';
import {
  formatLink,
  formatPosition,
  isStartingBoard,
  newGame,
  parseLink,
  parseRules,
  presets,
  readQuery,
  replay,
  startingPosition,
} from '../../engine/core';
import type { Game, Parsed, Rules } from '../../engine/core';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { tellActions } from '../../narration/game';
import { playersBySide } from '../../narration/players';
import type { Form } from './form';
import { sharePosition } from './shares';

/** A QR code holds 2,953 bytes, and a camera gives up long before that. */
const MOST_MOVES = 100;

interface Draft {
  readonly text: string;
  readonly rules: Rules;
  /** Absent while the teacher has yet to say yes to one of the `readings`. */
  readonly parsed?: Parsed<Game>;
  readonly readings?: readonly Reading[];
  readonly unused?: readonly string[];
  /** Those of a text that was refused. */
  readonly numbers?: readonly string[];
}

const draftOf = (game: Game): Draft => ({
  text: formatPosition(game.start),
  rules: game.rules,
  parsed: { ok: true, value: game },
});

function readLink(search: string): Draft {
  const [parsed, rules] = [parseLink(search), parseRules(search)];
  if (parsed.ok) return draftOf(parsed.value);
  const text = readQuery(search).get('position')?.[0] ?? '';
  return { text, rules: rules.ok ? rules.value : presets.standard, parsed };
}

async function readTyped(text: string, rules: Rules, isMirrored: boolean): Promise<Draft> {
  const { readPasted } = await import('../../components/paste/reading');
  const read = readPasted(text, { game: newGame(rules), isMirrored });
  if (!read.ok) return { text, rules, parsed: read, numbers: read.numbers };
  const { readings, isOwn } = read;
  return isOwn ? { ...draftOf(readings[0].game), text, unused: readings[0].unused } : { text, rules, readings };
}

async function underRules({ text, parsed }: Draft, rules: Rules, isMirrored: boolean): Promise<Draft> {
  if (!parsed?.ok) return readTyped(text, rules, isMirrored);
  const game = parsed.value;
  const isFollowing = isStartingBoard(game.start) && rules.stones !== game.rules.stones;
  return draftOf({ ...game, rules, start: isFollowing ? startingPosition(rules.stones) : game.start });
}

const tellHelp = (t: Words, { numbers, unused }: Draft): string =>
  tellFound(t, numbers) || tellUnused(t, unused) || t.linkMaker.positionHelp();

export function usePositionForm(search: string): Form {
  const t = useWords();
  const linked = useMemo(() => readLink(search), [search]);
  const [draft = linked, setDraft] = useState<Draft>();
  const isMirrored = useMirror();
  // The links that are made here pass it on.
  useUpright();
  const { game, problem }: ReturnType<typeof linkedGame> = draft.parsed ? linkedGame(t, draft.parsed) : {};
  const position = game && replay(game).position;
  const shared = game && game.actions.length > MOST_MOVES ? newGame(game.rules, position) : game;

  function type(text: string): void {
    setDraft({ ...draft, text });
    readTyped(text, draft.rules, isMirrored).then(setDraft, sayNotLoaded);
  }

  const fields = (
    <div class={`choosing position-form ${isMirrored ? 'mirrored' : ''}`}>
      <div>
        <Field label={t.linkMaker.whichPosition()}>
          <textarea
            rows={2}
            value={draft.text}
            aria-describedby="position-help"
            aria-invalid={draft.parsed?.ok === false}
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </Field>
        {draft.readings && (
          <ConfirmBoard
            readings={draft.readings}
            onYes={(yes) => setDraft({ ...draftOf(yes.game), text: draft.text })}
          />
        )}
        <p class="help" id="position-help">
          {tellHelp(t, draft)}{' '}
          <a href={pathTo(t.locale, `/referee/?${withSeating(formatLink(game ?? newGame(draft.rules)))}`)}>
            {t.linkMaker.useReferee()}
          </a>
        </p>
        {shared && shared.actions.length > 0 && (
          <p class="help">{t.linkMaker.moves({ moves: tellActions(t, shared.actions) })}</p>
        )}
        <RulesPicker
          rules={draft.rules}
          onChange={(rules) => void underRules(draft, rules, isMirrored).then(setDraft, sayNotLoaded)}
          mirror={[isMirrored, setMirror]}
        />
      </div>
      {position && <BoardView scene={{ position }} players={playersBySide(t)} />}
    </div>
  );
  return { fields, problem, share: shared && sharePosition(t, shared) };
}
