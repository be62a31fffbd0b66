import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { downloadJson, loadCode } from '../../../browser/download';
import { useController } from '../../../browser/useController';
import { useTask } from '../../../browser/useTask';
import { Icon } from '../../../components/ui/Icon';
import { Alert, Failure } from '../../../components/ui/Notice';
import { useWords } from '../../../components/ui/useWords';
import { pathTo } from '../../../i18n';
import type { Locale } from '../../../i18n';
import type { Activity } from '../../../state/controller';
import type { Finding } from './Results';
import type { SearchIndex } from './topic';
import '../../../components/ui/field.css';
import './search.css';

const LONGEST_QUERY = 500;

/** What was typed lasts through a reload and Back, but is not the same question in another language. */
const asking: Activity<string, string, string> = {
  initial: '',
  slot: { name: 'query', schema: v.string() },
  open: ({ memory = '', isTranslated }) => (isTranslated ? '' : memory),
  reduce: (_, typed) => typed,
  link: (typed, request) => (request === undefined ? {} : { memory: typed }),
};

async function loadSearch(locale: Locale, signal: AbortSignal): Promise<Finding> {
  const [index, { findingIn }] = await Promise.all([
    downloadJson<SearchIndex>(pathTo(locale, '/search.json'), signal),
    loadCode(import('./Results')),
  ]);
  return findingIn(index);
}

/** Enter puts a phone's keyboard away, and does not close a dialog. */
function goToBest(event: KeyboardEvent): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  document.querySelector<HTMLElement>('.found summary')?.focus({ preventScroll: true });
}

/** The box and its results. Nothing is fetched until the reader comes to it. */
export function Search({ onType }: { onType?: (box: HTMLInputElement) => void }): JSX.Element {
  const t = useWords();
  const { state: typed, ask: type } = useController(() => asking);
  const [isWanted, setWanted] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  // The reader may have begun before the script came.
  useLayoutEffect(() => void (box.current?.value && type(box.current.value)), [type]);
  const query = typed.trim();
  const task = useTask(isWanted || query ? t.locale : undefined, loadSearch);
  const finding = task.status === 'done' ? task.value : undefined;
  const isTooLong = query.length > LONGEST_QUERY;
  const found = useMemo(() => (query && !isTooLong ? finding?.find(query) : undefined), [finding, query, isTooLong]);
  const best = found?.at(0);

  return (
    <div class="search with-script screen-only" role="search">
      <label class="search-box">
        <Icon name="search" />
        <input
          ref={box}
          id="search"
          type="search"
          autocomplete="off"
          enterKeyHint="search"
          aria-label={t.search.label()}
          aria-invalid={isTooLong}
          placeholder={t.search.hint()}
          value={typed}
          onFocus={() => setWanted(true)}
          onInput={({ currentTarget }) => {
            type(currentTarget.value);
            onType?.(currentTarget);
          }}
          onKeyDown={goToBest}
        />
      </label>
      <Alert>{isTooLong && t.notation['too-long']({ limit: LONGEST_QUERY })}</Alert>
      {task.status === 'failed' && <Failure task={task} text={t.search.failed()} />}
      <p class={best ? 'visually-hidden' : 'help'} role="status">
        {query && task.status === 'working' && t.search.loading()}
        {found && (best ? t.search.found({ title: best.title }) : t.search.nothing())}
      </p>
      {finding && found && <finding.Results found={found} />}
    </div>
  );
}
