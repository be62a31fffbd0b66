import type { ComponentChildren, JSX } from 'preact';
import { formatPosition, limits, startingPosition } from '../../engine';
import { parsePasted } from '../../engine/notation/pasted';
import type { Words } from '../../i18n';
import type { Problem, RefereeState, RefereeRequest } from './state';
import { Button } from '../ui/Button';

interface Props {
  readonly t: Words;
  readonly state: RefereeState;
  readonly dispatch: (request: RefereeRequest) => void;
  readonly onRead: () => void;
  /** The alert, if there is one. */
  readonly children: ComponentChildren;
}

/** Stops a paste that is past the limit before the browser lays it out, which can take seconds. */
export function refuseHugePaste(
  event: ClipboardEvent,
  source: Problem['source'],
  dispatch: Props['dispatch'],
): boolean {
  const isHuge = (event.clipboardData?.getData('text').length ?? 0) > limits.characters;
  if (isHuge) {
    event.preventDefault();
    dispatch({ kind: 'refuse', problem: { source, error: { code: 'too-long', limit: limits.characters } } });
  }
  return isHuge;
}

export function PasteBox({ t, state: { text, game, problem }, dispatch, onRead, children }: Props): JSX.Element {
  const isInvalid = problem !== undefined && problem.source !== 'counts';
  const read = (event: Event): void => {
    event.preventDefault();
    dispatch({ kind: 'read', text, source: 'text' });
    // The board may not be there until the page has drawn it.
    if (parsePasted(text, game).ok) requestAnimationFrame(onRead);
  };
  return (
    <form class="paste-box" onSubmit={read}>
      <h2>
        <label for="pasted">{t.referee.paste()}</label>
      </h2>
      <p id="paste-help" class="help">
        {t.referee.pasteHelp({ example: formatPosition(startingPosition(game.rules.stones)) })}
      </p>
      <textarea
        id="pasted"
        rows={3}
        value={text}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="go"
        aria-invalid={isInvalid}
        aria-describedby={isInvalid ? 'problem paste-help' : 'paste-help'}
        onPaste={(event) => refuseHugePaste(event, 'text', dispatch)}
        onInput={({ currentTarget: { value } }) =>
          dispatch(
            value.length > limits.characters
              ? { kind: 'read', text: value, source: 'text' }
              : { kind: 'type', text: value },
          )
        }
        onKeyDown={(event) => event.key === 'Enter' && !event.shiftKey && !isHalfTyped(text) && read(event)}
      />
      {children}
      <Button>{t.referee.read()}</Button>
    </form>
  );
}

/** After one side's seven counts, Enter starts the other side's line. */
const isHalfTyped = (text: string): boolean =>
  /^(\s*[ab] ?:)?[^\p{L}\n]*$/iu.test(text) && text.match(/\d+/g)?.length === 7;
