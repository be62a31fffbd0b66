import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../components/ui/Button';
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
  const placed = (['added', 'retake', 'earlier', 'updated', 'repeat'] as const).flatMap((outcome) =>
    page.classes.flatMap(({ one }) => {
      const seats = receipts.flatMap((each) => (each.outcome === outcome ? each.seats : []));
      const own = seats.filter(({ classId }) => classId === one.id).map((seat) => factsOf(t, page, seat));
      const names = tellNames(t, [...new Set(own.map(({ name }) => name))]);
      return own.length > 0 ? t.news[outcome]({ class: own[0].class, names }) : [];
    }),
  );
  const waiting = receipts.filter(({ outcome }) => outcome === 'waiting');
  const names = tellNames(
    t,
    waiting.map(({ name, run }) => nameInSentence(name) || t.grid.unnamed({ id: run })),
  );
  return [...placed, ...(waiting.length > 0 ? [t.news.waiting({ names, count: waiting.length })] : [])];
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
      {isChanging && only && <WhoDialog result={only} onClose={() => setChanging(false)} />}
    </>
  );
}

/** What the last change did. Nothing is called added until it is saved. */
export function NewsLine(): JSX.Element {
  const t = useWords();
  const page = useClassPage();
  const news = page.trouble ? undefined : page.news;
  const root = useRef<HTMLDivElement>(null);
  const receipts = news?.receipts ?? [];
  const sentences = [news?.text ?? [], tellReceipts(t, page, receipts)].flat();
  const isEmpty = sentences.length === 0;
  useEffect(() => {
    if (isEmpty) return;
    if (document.activeElement === document.body) goTo('.news [role=status]', false);
    // The camera's picture must not jump away from under the next card.
    if (!document.querySelector('video')) root.current?.scrollIntoView({ block: 'nearest' });
  }, [news, isEmpty]);

  return (
    <div ref={root} id="news" class="screen-only">
      <div class={isEmpty ? undefined : 'news'}>
        <div class="added" role="status" tabIndex={-1}>
          {sentences.map((sentence) => (
            <p>{sentence} </p>
          ))}
        </div>
        {!isEmpty && <Corrections only={receipts.length === 1 ? receipts[0] : undefined} told={sentences.join(' ')} />}
      </div>
    </div>
  );
}
