import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../components/ui/Button';
import { Select } from '../../components/ui/Field';
import { useWords } from '../../components/ui/useWords';
import { nameInSentence } from '../../narration/names';
import { nextTime, runKey } from '../../storage/classes/attempts';
import { WhoField } from './Who';
import { factsOf, useClassPage } from './context';
import { deliver } from './delivery';
import type { Delivery, Owner } from './delivery';
import { arrivalOf } from './reading/codes';
import type { Read } from './reading/codes';
import { tellScore } from './report';

/** Each row lists every pupil, so a long paste is drawn a class's worth at a time. */
const ROWS_AT_ONCE = 40;

const keyOf = ({ run, marks, sets }: Read): string => `${runKey({ run, set: sets[0] })} ${marks}`;

/** The results that were found, each with whose it seems to be. Nothing is saved until the button is pressed. */
export function Preview({
  found,
  onAdd,
}: {
  found: readonly Read[];
  onAdd: (deliveries: Delivery[]) => void;
}): JSX.Element {
  const t = useWords();
  const page = useClassPage();
  const { data, open, titleOf } = page;
  const [changed, setChanged] = useState<Readonly<Record<string, Delivery>>>({});
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  // A trial delivery, since where one result goes may depend on those above it.
  const { deliveries, receipts } = useMemo(() => {
    const all = found.map(
      (one): Delivery => changed[keyOf(one)] ?? { ...arrivalOf(one), ...(one.sets.length > 1 && { set: '' }) },
    );
    return { deliveries: all, receipts: deliver(data, all, nextTime(data), open.id).receipts };
  }, [found, changed, data, open.id]);
  const places = [...found.keys()];
  const unasked = places.filter((place) => !deliveries[place].set);

  function row(place: number): JSX.Element {
    const [one, delivery, { seats, outcome }] = [found[place], deliveries[place], receipts[place]];
    const onChange = (to: Delivery): void => setChanged({ ...changed, [keyOf(one)]: to });
    // A pupil whom the trial has made is not in the class yet.
    const [proposed = {}, partner] = seats.map((seat): Owner =>
      factsOf(t, page, seat).name ? seat : { classId: seat.classId },
    );
    const owner = delivery.owners?.[0] ?? proposed;
    return (
      <tr class={owner.classId === undefined ? 'unsure' : undefined}>
        <th scope="row">
          <bdi>{nameInSentence(one.sender && one.name ? one.name : (one.context ?? one.name)) || one.run}</bdi>
          <small>
            {one.run}… · {one.sets.length === 1 && `${titleOf(delivery.set)} · `}
            {tellScore(one)}
            {['updated', 'repeat'].includes(outcome) && ` · ${t.collect.isHere()}`}
            {partner && ` · ${t.collect.withPartner(factsOf(t, page, partner))}`}
          </small>
        </th>
        <td>
          {one.sets.length > 1 && (
            <Select
              label={t.collect.assignment()}
              value={delivery.set}
              options={['', ...one.sets]}
              nameOf={(set) => (set ? titleOf(set) : t.collect.whichOne())}
              onChange={(set) => onChange({ ...delivery, set })}
            />
          )}
          <WhoField
            label={t.grid.pupil()}
            owner={owner}
            name={one.name}
            onChange={(to) => onChange({ ...delivery, owners: [to] })}
          />
        </td>
      </tr>
    );
  }

  return (
    <div class="preview">
      <table>
        <thead>
          <tr>
            <th>{t.collect.found()}</th>
            <th>{t.collect.goesTo()}</th>
          </tr>
        </thead>
        <tbody>{[...unasked.filter((place) => place >= shown), ...places.slice(0, shown)].map(row)}</tbody>
      </table>
      {unasked.length > 0 && <p class="notice">{t.collect.twoFit()}</p>}
      <div class="actions">
        <Button look="main" isDisabled={unasked.length > 0} onClick={() => onAdd(deliveries)}>
          {t.collect.addAll({ count: found.length })}
        </Button>
        {found.length > shown && <Button onClick={() => setShown(shown + ROWS_AT_ONCE)}>{t.collect.showMore()}</Button>}
      </div>
    </div>
  );
}
