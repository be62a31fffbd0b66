import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/ui/Button';
import { Select } from '../../components/ui/Field';
import { useWords } from '../../components/ui/useWords';
import { nameInSentence } from '../../narration/names';
import { runKey } from '../../storage/records/classes';
import { WhoField } from './Who';
import { useClassPage } from './context';
import { placeOf, propose } from './delivery';
import type { Delivery } from './delivery';
import type { Found } from './reading';
import { tellScore } from './report';

/** Each row lists every pupil, so a long paste is drawn a class's worth at a time. */
const ROWS_AT_ONCE = 40;

const keyOf = ({ run, marks, sets }: Found): string => `${runKey({ run, set: sets[0] })} ${marks}`;

/** The results that were found, each with whose it seems to be. Nothing is saved until the button is pressed. */
export function Preview({
  found,
  onAdd,
}: {
  found: readonly Found[];
  onAdd: (deliveries: Delivery[]) => void;
}): JSX.Element {
  const t = useWords();
  const { data, open, titleOf } = useClassPage();
  const [changed, setChanged] = useState<Readonly<Record<string, Delivery>>>({});
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  function deliveryOf(one: Found): Delivery {
    const proposed = changed[keyOf(one)] ?? propose(data, one, one.name ? open.id : undefined);
    return one.sets.length > 1 && !changed[keyOf(one)] ? { ...proposed, set: '' } : proposed;
  }
  const unasked = found.filter((one) => one.sets.length > 1 && !deliveryOf(one).set);

  function row(one: Found): JSX.Element {
    const delivery = deliveryOf(one);
    const onChange = (to: Delivery): void => setChanged({ ...changed, [keyOf(one)]: to });
    return (
      <tr class={delivery.who.classId === undefined ? 'unsure' : undefined}>
        <th scope="row">
          <bdi>{nameInSentence(one.context || one.name) || one.run}</bdi>
          <small>
            {one.run}… · {one.sets.length === 1 && `${titleOf(delivery.set)} · `}
            {tellScore(one)}
            {placeOf(data, delivery) && ` · ${t.collect.isHere()}`}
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
          <WhoField delivery={delivery} onChange={onChange} />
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
        <tbody>{[...unasked.filter((one) => found.indexOf(one) >= shown), ...found.slice(0, shown)].map(row)}</tbody>
      </table>
      {unasked.length > 0 && <p class="notice">{t.collect.twoFit()}</p>}
      <div class="actions">
        <Button look="main" isDisabled={unasked.length > 0} onClick={() => onAdd(found.map(deliveryOf))}>
          {t.collect.addAll({ count: found.length })}
        </Button>
        {found.length > shown && <Button onClick={() => setShown(shown + ROWS_AT_ONCE)}>{t.collect.showMore()}</Button>}
      </div>
    </div>
  );
}
