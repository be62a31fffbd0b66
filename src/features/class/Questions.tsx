// What the page cannot tell by itself, and asks the teacher.
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../../components/ui/Button';
import { useFocusHeir } from '../../components/ui/focus';
import { useWords } from '../../components/ui/useWords';
import { nameInSentence } from '../../narration/names';
import { runKey, seatKey } from '../../storage/classes/attempts';
import type { Pupil, Seat, Waiting } from '../../storage/classes/types';
import { isWritten } from '../../storage/names';
import { WhoDialog, tellWho } from './Who';
import { dropWaiting, keepApart, mergePupil, namesakesIn } from './changes';
import { factsOf, useClassPage } from './context';
import { registerOf, ownersOfSender } from './matching';
import type { Who } from './matching';
import { alike } from './names';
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
  const growing = page.classes.flatMap(({ one }) =>
    one.hasList || !isWritten(result.name) ? [] : { classId: one.id },
  );
  const likely = [...new Map([...seats, ...growing].map((who: Who) => [seatKey(who), who])).values()];
  function labelOf(who: Who): string {
    const attempts = page.data.classes.find(({ id }) => id === who.classId)?.attempts ?? [];
    const isRetake = attempts.some(({ pupil, set }) => pupil === who.pupilId && set === result.set);
    return isRetake ? t.whose.retake({ name: tellWho(t, page, who) }) : tellWho(t, page, who);
  }
  return (
    <li>
      <p>
        <strong>{name}</strong>{' '}
        <span class="help">
          {[page.titleOf(result.set), tellScore(result), nameInSentence(result.context ?? '')]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </p>
      <div class="actions">
        {likely.slice(0, MOST_BUTTONS).map((who) => (
          <Button onClick={() => void page.take([{ ...result, owners: [who] }])}>{labelOf(who)}</Button>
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
  const [asked, setAsked] = useState<Waiting>();
  const unclaimed = useMemo(() => {
    if (data.waiting.length === 0) return [];
    const register = registerOf(data);
    return data.waiting
      .slice(-MOST_ASKED)
      .reverse()
      .map((result) => ({
        result,
        seats: [...ownersOfSender(register, result.sender).flat(), ...alike(data.classes, result.name)],
      }));
  }, [data]);
  const pairs = namesakesIn(open).slice(0, MOST_ASKED);
  const root = useRef<HTMLDivElement>(null);
  useFocusHeir(root, ['button']);
  return (
    <div ref={root} class="questions screen-only">
      {data.waiting.length > 0 && (
        <section aria-labelledby="waiting">
          <h2 id="waiting">{t.whose.title()}</h2>
          <ul>
            {unclaimed.map(({ result, seats }) => (
              <Unclaimed key={runKey(result)} result={result} seats={seats} onOther={() => setAsked(result)} />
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
      {asked && <WhoDialog result={asked} onClose={() => setAsked(undefined)} />}
    </div>
  );
}
