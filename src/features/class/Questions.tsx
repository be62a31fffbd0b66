// What the page cannot tell by itself, and asks the teacher.
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../../components/ui/Button';
import { useFocusHeir } from '../../components/ui/focus';
import { useWords } from '../../components/ui/useWords';
import { nameInSentence } from '../../narration/names';
import { runKey } from '../../storage/records/classes';
import type { Pupil, Waiting } from '../../storage/records/classes';
import { WhoDialog, tellWho } from './Who';
import { dropWaiting, keepApart, mergePupil, namesakesIn } from './changes';
import { factsOf, useClassPage } from './context';
import type { Delivery, Who } from './delivery';
import { directoryOf } from './names';
import type { Seat } from './names';
import { tellScore } from './report';

/** The rest come up as these are answered. */
const MOST_ASKED = 10;
const MOST_BUTTONS = 4;

function Unclaimed({
  result,
  seats,
  onOther,
}: {
  result: Waiting;
  seats: readonly Seat[];
  onOther: () => void;
}): JSX.Element {
  const t = useWords();
  const page = useClassPage();
  const name = nameInSentence(result.name) || t.grid.unnamed({ id: result.run });
  const growing = page.classes.flatMap(({ one }) => (one.hasList || !result.name ? [] : { classId: one.id }));
  const likely: readonly Who[] = seats.length > 0 ? seats : growing;
  return (
    <li>
      <p>
        <strong>{name}</strong>{' '}
        <span class="help">
          {page.titleOf(result.set)} · {tellScore(result)}
        </span>
      </p>
      <div class="actions">
        {likely.slice(0, MOST_BUTTONS).map((who) => (
          <Button onClick={() => page.take([{ ...result, who }])}>{tellWho(t, page, who)}</Button>
        ))}
        <Button look={likely.length > 0 ? 'quiet' : 'plain'} onClick={onOther}>
          {likely.length > 0 ? t.whose.other() : t.whose.choose()}
        </Button>
        <Button look="quiet" onClick={() => page.act(dropWaiting(runKey(result)), t.news.dropped({ name }))}>
          {t.pupil.remove()}
        </Button>
      </div>
    </li>
  );
}

function Namesakes({ pair: [first, second] }: { pair: [Pupil, Pupil] }): JSX.Element {
  const t = useWords();
  const page = useClassPage();
  const seat = { classId: page.open.id, pupilId: second.id };
  const facts = { ...factsOf(t, page, seat), other: factsOf(t, page, { ...seat, pupilId: first.id }).name };
  return (
    <li>
      <p>{t.whose.namesakes(facts)}</p>
      <div class="actions">
        <Button onClick={() => page.act(mergePupil(seat, first.id), t.news.merged(facts))}>{t.pupil.merge()}</Button>
        <Button onClick={() => page.act(keepApart(seat), t.news.keptApart(facts))}>{t.whose.keepBoth()}</Button>
      </div>
    </li>
  );
}

export function Questions(): JSX.Element {
  const t = useWords();
  const { data, open } = useClassPage();
  const [asked, setAsked] = useState<Delivery>();
  const directory = useMemo(() => directoryOf(data.waiting.length > 0 ? data.classes : []), [data]);
  const pairs = namesakesIn(open).slice(0, MOST_ASKED);
  const root = useRef<HTMLDivElement>(null);
  useFocusHeir(root, ['button']);
  return (
    <div ref={root} class="questions screen-only">
      {data.waiting.length > 0 && (
        <section aria-labelledby="waiting">
          <h2 id="waiting">{t.whose.title()}</h2>
          <ul>
            {[...data.waiting]
              .reverse()
              .slice(0, MOST_ASKED)
              .map((result) => (
                <Unclaimed
                  key={runKey(result)}
                  result={result}
                  seats={directory.find(result.name)}
                  onOther={() => setAsked({ ...result, who: {} })}
                />
              ))}
          </ul>
          {data.waiting.length > MOST_ASKED && (
            <p class="help">{t.refusals.more({ count: data.waiting.length - MOST_ASKED })}</p>
          )}
        </section>
      )}
      {pairs.length > 0 && (
        <ul>
          {pairs.map((pair) => (
            <Namesakes key={pair[1].id} pair={pair} />
          ))}
        </ul>
      )}
      {asked && <WhoDialog delivery={asked} onClose={() => setAsked(undefined)} />}
    </div>
  );
}
