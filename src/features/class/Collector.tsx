import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { noteHandedOut } from '../../components/assignments/handedOut';
import { Scanner } from '../../components/share/Scanner';
import { Button } from '../../components/ui/Button';
import { Field } from '../../components/ui/Field';
import { Form } from '../../components/ui/Form';
import { Alert } from '../../components/ui/Notice';
import { PasteField } from '../../components/ui/PasteField';
import { useWords } from '../../components/ui/useWords';
import { excerpt } from '../../engine/notation/text';
import type { Words } from '../../i18n';
import { nameInSentence } from '../../narration/names';
import { formatAssignment } from '../../state/assignment/assignment';
import { codeLength } from '../../state/assignment/code';
import { LONGEST_NAME } from '../../state/run/runs';
import { nextTime } from '../../storage/classes/attempts';
import { FromPaper } from './FromPaper';
import { Preview } from './Preview';
import { useClassPage } from './context';
import { deliver } from './delivery';
import type { Delivery } from './delivery';
import { tidyName } from './names';
import { LONGEST_PASTE, MOST_RESULTS, readPaste } from './reading';
import type { Paste } from './reading';
import { arrivalOf, codeFormatsOf, readCode } from './reading/codes';
import type { Read, Refused } from './reading/codes';

const WAYS = ['scan', 'paste', 'type', 'paper'] as const;
const MOST_TOLD = 10;

/** `length` is that of the codes of the assignment on show. */
export const tellRefused = (t: Words, { cause, text }: Refused, length = 0): string =>
  `${nameInSentence(excerpt(text))}: ${t.refusals[cause]({ length })}`;

function problemsIn(t: Words, paste: ReturnType<typeof readPaste>, length: number): string[] {
  if (typeof paste === 'string')
    return [
      t.refusals[paste]({ limit: (paste === 'tooMuch' ? LONGEST_PASTE : MOST_RESULTS).toLocaleString(t.locale) }),
    ];
  const { found, refused, assignments } = paste;
  if (found.length + refused.length + assignments.length === 0) return [t.refusals.nothing()];
  const more = refused.length - MOST_TOLD;
  const told = refused.slice(0, MOST_TOLD).map((each) => tellRefused(t, each, length));
  return more > 0 ? [...told, t.refusals.more({ count: more })] : told;
}

const Problems = ({ all }: { all: readonly string[] }): JSX.Element => (
  <Alert>{all.length > 0 && all.map((problem) => <span>{problem} </span>)}</Alert>
);

interface Checked extends Paste {
  readonly problems: readonly string[];
}

interface WayProps {
  readonly read: (text: string) => Checked;
  /** Saves these results, and remembers these assignments. */
  readonly add: (deliveries: readonly Delivery[], assignments?: Paste['assignments']) => void;
}

function Scanning({ read, add }: WayProps): JSX.Element {
  const t = useWords();
  const [problems, setProblems] = useState<readonly string[]>([]);
  function onText(text: string): void {
    const paste = read(text);
    setProblems(paste.problems);
    add(paste.found.map(arrivalOf), paste.assignments);
  }
  return (
    <>
      <Scanner help={t.collect.hold()} onText={onText} />
      <Problems all={problems} />
    </>
  );
}

function Pasting({ read, add }: WayProps): JSX.Element {
  const t = useWords();
  const { data, say } = useClassPage();
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState('');
  // eslint-disable-next-line react-hooks/exhaustive-deps -- `read` is new at each render, and depends on these alone.
  const paste = useMemo(() => (text.trim() ? read(text) : undefined), [text, data]);
  function onText(typed: string): void {
    say();
    setText(typed);
  }
  function onAdd(deliveries: readonly Delivery[]): void {
    add(deliveries, paste?.assignments);
    // What was refused stays, to be put right.
    if (paste?.refused.length === 0) setText('');
    field.current?.focus({ preventScroll: true });
  }
  return (
    <>
      <PasteField label={t.collect.pasted()} rows={3} text={text} onChange={onText} fieldRef={field} />
      <Problems all={paste?.problems ?? []} />
      {paste && paste.found.length > 0 && <Preview found={paste.found} onAdd={onAdd} />}
      {paste?.found.length === 0 && paste.assignments.length > 0 && (
        <Button look="main" onClick={() => onAdd([])}>
          {t.collect.addAssignment()}
        </Button>
      )}
    </>
  );
}

function Typing({ add }: WayProps): JSX.Element {
  const t = useWords();
  const { data, open, known, say } = useClassPage();
  const [typed, setTyped] = useState({ name: '', code: '' });
  const [outcome, setOutcome] = useState<{ problem?: string; unsure?: readonly Read[] }>({});
  const nameField = useRef<HTMLInputElement>(null);

  function onAdd(deliveries: readonly Delivery[]): void {
    add(deliveries);
    setTyped({ name: '', code: '' });
    setOutcome({});
    nameField.current?.focus();
  }
  function submit(): void {
    const assignments = known();
    const read = readCode(typed.code, codeFormatsOf(assignments));
    // What was said of the last code must not seem to be said of this one.
    say();
    if ('cause' in read) return setOutcome({ problem: tellRefused(t, read, codeLength(assignments[0])) });
    const found = { ...read, name: tidyName(typed.name) };
    const [trial] = deliver(data, [arrivalOf(found)], nextTime(data), open.id).receipts;
    const isSure = read.sets.length === 1 && trial.outcome !== 'waiting';
    return isSure ? onAdd([arrivalOf(found)]) : setOutcome({ unsure: [found] });
  }

  return (
    <>
      <Form class="typing" onSubmit={submit}>
        <Field label={t.grid.pupil()}>
          <input
            ref={nameField}
            list="pupils"
            autocomplete="off"
            maxLength={LONGEST_NAME}
            value={typed.name}
            onInput={({ currentTarget }) => setTyped({ ...typed, name: currentTarget.value })}
          />
        </Field>
        <datalist id="pupils">
          {open.pupils.map(({ name }) => (
            <option value={name} />
          ))}
        </datalist>
        <Field label={t.collect.code()}>
          <input
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={typed.code}
            onInput={({ currentTarget }) => setTyped({ ...typed, code: currentTarget.value })}
          />
        </Field>
        <Button look="main">{t.collect.add()}</Button>
      </Form>
      <Alert>{outcome.problem}</Alert>
      {outcome.unsure && <Preview found={outcome.unsure} onAdd={onAdd} />}
    </>
  );
}

const COMPONENTS = { scan: Scanning, paste: Pasting, type: Typing, paper: FromPaper };

/** The ways that results come in. */
export function Collector({ set, onShow }: { set: string; onShow: (set: string) => void }): JSX.Element {
  const t = useWords();
  const page = useClassPage();
  const [way, setWay] = useState<(typeof WAYS)[number]>();
  const Way = way && COMPONENTS[way];

  function read(text: string): Checked {
    const known = page.known();
    const paste = readPaste(text, known, page.data.classes);
    const problems = problemsIn(t, paste, codeLength(known[0]));
    return typeof paste === 'string' ? { found: [], refused: [], assignments: [], problems } : { ...paste, problems };
  }

  async function add(deliveries: readonly Delivery[], assignments: Paste['assignments'] = []): Promise<void> {
    const named = assignments.map(formatAssignment);
    named.forEach(noteHandedOut);
    if (deliveries.length === 0) page.say(named.length > 0 ? t.collect.assignmentAdded() : undefined);
    const receipts = deliveries.length > 0 ? await page.take(deliveries, () => page.open.id) : [];
    const shown = receipts.findLast(({ seats }) => seats[0]?.classId === page.open.id)?.set ?? named.at(-1);
    if (shown && shown !== set) onShow(shown);
  }

  return (
    <section class="collector" aria-label={t.collect.title()}>
      <div class="ways">
        {WAYS.map((each) => (
          <Button isPressed={each === way} onClick={() => setWay(each === way ? undefined : each)}>
            {t.collect[each]()}
          </Button>
        ))}
      </div>
      {Way && <Way read={read} add={(...all) => void add(...all)} />}
    </section>
  );
}
