import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { formatRules, namesGame, parseRules, presets } from '../../engine';
import type { NotationError } from '../../engine';
import { pathTo, wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { readDefaultRules, saveDefaultRules } from '../../storage/defaultRules';
import { watchSaved } from '../../storage/record';
import { AfterPaint } from '../AfterPaint';
import { Button } from '../Button';
import { tellNotationError } from '../telling/rules';
import { FinderQuestion } from './FinderQuestion';
import { RuleCard } from './RuleCard';
import { ASKED } from './pictures';

/** One question for each switch, then the card. The card is always there to print, with the answers so far. */
export function Finder({ locale }: { locale: Locale }): JSX.Element {
  const t = wordsFor(locale);
  const [rules, setRules] = useState(presets.standard);
  const [{ step, answered, hasMoved }, setPlace] = useState({ step: 0, answered: 0, hasMoved: false });
  const [error, setError] = useState<NotationError>();
  const [page, setPage] = useState('');
  const [saved, setSaved] = useState('');
  const root = useRef<HTMLDivElement>(null);
  const query = formatRules(rules);
  const isDone = step === ASKED.length;

  useEffect(() => {
    const linked = parseRules(location.search);
    if (!linked.ok) setError(linked.error);
    else if (namesGame(location.search)) {
      setRules(linked.value);
      setPlace({ step: ASKED.length, answered: ASKED.length, hasMoved: false });
    }
    setPage(location.origin + location.pathname);
    return watchSaved(() => setSaved(formatRules(readDefaultRules())));
  }, []);

  useEffect(() => {
    if (!hasMoved) return;
    root.current?.querySelector('h2')?.focus();
    if (isDone) history.replaceState(null, '', `?${query}`);
  }, [step]);

  const goTo = (to: number): void => {
    setError(undefined);
    setPlace({ step: to, answered: Math.max(answered, to), hasMoved: true });
  };

  return (
    <div ref={root} class={`finder ${page ? '' : 'unready'} ${isDone ? '' : 'asking'}`}>
      {error && (
        <p class="alert" role="alert">
          {t.finder.badLink({ cause: tellNotationError(t, error) })}
        </p>
      )}
      {isDone ? (
        <div class="screen-only">
          <div class="actions">
            <button type="button" class="button primary" data-print>
              {t.finder.print()}
            </button>
            <button type="button" class="button" data-copy-link={`?${query}`}>
              {t.finder.copyLink()}
            </button>
            <Button isDisabled={saved === query} onClick={() => saveDefaultRules(rules)}>
              {t.finder.makeDefault()}
            </Button>
          </div>
          <p class="eyebrow" role="status">
            {saved === query ? t.finder.isDefault() : t.finder.notDefault()}
          </p>
        </div>
      ) : (
        <FinderQuestion
          t={t}
          step={step}
          rules={rules}
          isAnswered={step < answered}
          goTo={goTo}
          onAnswer={(next) => {
            setRules(next);
            goTo(step + 1);
          }}
        />
      )}
      <AfterPaint change={hasMoved && !isDone && rules}>
        {!error && <RuleCard t={t} rules={rules} address={page && `${page}?${query}`} />}
      </AfterPaint>
      {isDone && (
        <div class="actions screen-only">
          <Button onClick={() => goTo(0)}>{t.finder.change()}</Button>
          <a class="button" href={pathTo(locale, `/play/?${query}`)}>
            {t.finder.play()}
          </a>
        </div>
      )}
    </div>
  );
}
