import { useMemo, useState } from 'preact/hooks';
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
} from '../../engine';
import type { Game, Parsed, Rules } from '../../engine';
import { parsePasted } from '../../engine/notation/pasted';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { BoardView } from '../board/BoardView';
import { RulesPicker } from '../rules-picker/RulesPicker';
import { playersBySide } from '../../narration/players';
import { tellRules } from '../../narration/rules';
import type { Form } from './form';
import { linkedGame } from '../match/linkedGame';
import { sharePosition } from './shares';
import { tellActions } from '../../narration/game';
import { Field } from '../ui/Field';

/** A QR code holds 2,953 bytes, and a camera gives up long before that. */
const MOST_MOVES = 100;

interface Draft {
  readonly text: string;
  readonly rules: Rules;
  readonly parsed: Parsed<Game>;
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

function readTyped(text: string, rules: Rules): Draft {
  const parsed = parsePasted(text, newGame(rules));
  return { text, rules: parsed.ok ? parsed.value.rules : rules, parsed };
}

function underRules({ text, parsed }: Draft, rules: Rules): Draft {
  if (!parsed.ok) return readTyped(text, rules);
  const game = parsed.value;
  const isFollowing = isStartingBoard(game.start) && rules.stones !== game.rules.stones;
  return draftOf({ ...game, rules, start: isFollowing ? startingPosition(rules.stones) : game.start });
}

export function usePositionForm(t: Words, search: string): Form {
  const linked = useMemo(() => readLink(search), [search]);
  const [draft = linked, setDraft] = useState<Draft>();
  const { game, problem } = linkedGame(t, draft.parsed);
  const position = game && replay(game).position;
  const shared = game && game.actions.length > MOST_MOVES ? newGame(game.rules, position) : game;

  const fields = (
    <div class="choosing position-form">
      <div>
        <Field label={t.linkMaker.whichPosition()}>
          <input
            value={draft.text}
            aria-describedby="position-help"
            aria-invalid={!game}
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            onInput={({ currentTarget }) => setDraft(readTyped(currentTarget.value, draft.rules))}
          />
        </Field>
        <p class="help" id="position-help">
          {t.linkMaker.positionHelp()}{' '}
          <a href={pathTo(t.locale, `/referee/?${formatLink(game ?? newGame(draft.rules))}`)}>
            {t.linkMaker.useReferee()}
          </a>
        </p>
        {shared && shared.actions.length > 0 && (
          <p class="help">{t.linkMaker.moves({ moves: tellActions(t, shared.actions) })}</p>
        )}
        <details>
          <summary>{tellRules(t, draft.rules)}</summary>
          <RulesPicker t={t} rules={draft.rules} onChange={(rules) => setDraft(underRules(draft, rules))} />
        </details>
      </div>
      {position && <BoardView t={t} scene={{ position }} players={playersBySide(t)} />}
    </div>
  );
  return { fields, problem, share: shared && sharePosition(t, shared) };
}
