import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../components/ui/Button';
import { Alert } from '../../components/ui/Notice';
import { goTo } from '../../components/ui/focus';
import { useWords } from '../../components/ui/useWords';
import type { Words } from '../../i18n';
import { nameInSentence } from '../../narration/names';
import { WhoDialog } from './Who';
import { factsOf, useClassPage } from './context';
import type { ClassPageState } from './context';
import type { Receipt } from './delivery';

/** A whole class. */
const MOST_NAMED = 40;

function tellNames(t: Words, names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  return t.list([...names.slice(0, MOST_NAMED), ...(more > 0 ? [t.news.more({ count: more })] : [])]);
}

/** A sentence for each class and each thing that happened there. */
function tellReceipts(t: Words, page: ClassPageState, receipts: readonly Receipt[]): string[] {
  const placed = (['added', 'updated', 'repeat'] as const).flatMap((outcome) =>
    page.classes.flatMap(({ one }) => {
      const own = receipts.filter((each) => each.outcome === outcome && each.who.classId === one.id);
      const names = tellNames(t, [...new Set(own.map(({ who }) => factsOf(t, page, who).name))]);
      return own.length > 0 ? t.news[outcome]({ ...factsOf(t, page, own[0].who), names }) : [];
    }),
  );
  const waiting = receipts.filter(({ outcome }) => outcome === 'waiting');
  const names = tellNames(
    t,
    waiting.map(({ name, run }) => nameInSentence(name) || t.grid.unnamed({ id: run })),
  );
  const learned = receipts
    .filter(({ isNewAlias }) => isNewAlias)
    .map(({ name, who }) => t.news.alias({ ...factsOf(t, page, who), other: nameInSentence(name) }));
  return [...placed, ...learned, ...(waiting.length > 0 ? [t.news.waiting({ names, count: waiting.length })] : [])];
}

function Retake({ receipt, onApart }: { receipt: Receipt; onApart: () => void }): JSX.Element {
  const t = useWords();
  return (
    <p>
      {t.news.retake(factsOf(t, useClassPage(), receipt.who))} <Button onClick={onApart}>{t.news.another()}</Button>
    </p>
  );
}

/** The ways to put the last change right. */
function Corrections({ only, told }: { only?: Receipt; told: string }): JSX.Element {
  const t = useWords();
  const { undo } = useClassPage();
  const [isChanging, setChanging] = useState(false);
  return (
    <>
      {only && only.outcome !== 'waiting' && (
        <Button look="quiet" onClick={() => setChanging(true)}>
          {t.whose.other()}
        </Button>
      )}
      {undo && (
        <Button look="quiet" onClick={() => undo(t.news.undone({ text: told }))}>
          {t.news.undo()}
        </Button>
      )}
      {isChanging && only && <WhoDialog delivery={only} onClose={() => setChanging(false)} />}
    </>
  );
}

/** What the last change did. Nothing is called added until it is saved. */
export function NewsLine(): JSX.Element {
  const t = useWords();
  const page = useClassPage();
  const news = page.isSaved ? page.news : undefined;
  const root = useRef<HTMLDivElement>(null);
  const receipts = news?.receipts ?? [];
  const sentences = [news?.text ?? [], tellReceipts(t, page, receipts)].flat();
  const retakes = receipts.filter(({ outcome }) => outcome === 'retake');
  const told = [...sentences, ...retakes.slice(0, MOST_NAMED).map(({ who }) => t.news.retake(factsOf(t, page, who)))];
  const isEmpty = told.length === 0;
  useEffect(() => {
    if (isEmpty) return;
    if (document.activeElement === document.body) goTo('.news [role=status]', false);
    // The camera's picture must not jump away from under the next card.
    if (!document.querySelector('video')) root.current?.scrollIntoView({ block: 'nearest' });
  }, [news, isEmpty]);

  function setApart(receipt: Receipt): void {
    const name = receipt.name || factsOf(t, page, receipt.who).name;
    const classId = page.open.hasList ? receipt.who.classId : page.open.id;
    page.take(
      [{ ...receipt, name, who: { classId } }],
      retakes.filter((each) => each !== receipt),
    );
  }

  return (
    <div ref={root} id="news" class="screen-only">
      <div class={isEmpty ? undefined : 'news'}>
        <div class="added" role="status" tabIndex={-1}>
          {sentences.map((sentence) => (
            <p>{sentence} </p>
          ))}
          {retakes.slice(0, MOST_NAMED).map((receipt) => (
            <Retake key={receipt.run} receipt={receipt} onApart={() => setApart(receipt)} />
          ))}
        </div>
        {!isEmpty && <Corrections only={receipts.length === 1 ? receipts[0] : undefined} told={told.join(' ')} />}
      </div>
      <Alert>{!page.isSaved && t.collect.notSaved()}</Alert>
    </div>
  );
}
