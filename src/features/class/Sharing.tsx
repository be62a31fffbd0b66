// Whether students use this device, and the PIN that keeps them from the classes.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLive } from '../../browser/useLive';
import { PinField } from '../../components/classroom/Pin';
import { Button } from '../../components/ui/Button';
import { Dialog } from '../../components/ui/Dialog';
import { Alert } from '../../components/ui/Notice';
import { goTo } from '../../components/ui/focus';
import { useWords } from '../../components/ui/useWords';
import { DAYS_TO_LIFT, PIN_DIGITS, hashOfPin, isPin, setPin } from '../../storage/classes/lock';
import { sharers } from '../../storage/learners';
import { records } from '../../storage/registry';
import { useClassPage } from './context';

function ChoosePin({ onClose }: { onClose: () => void }): JSX.Element {
  const t = useWords();
  const page = useClassPage();
  const [typed, setTyped] = useState('');
  const [isRefused, setRefused] = useState(false);
  function check(): boolean {
    setRefused(!isPin(typed));
    return isPin(typed);
  }
  function save(): void {
    page.unlockWith(hashOfPin(typed));
    page.act(setPin(hashOfPin(typed)), t.pin.saved());
  }
  return (
    <Dialog
      id="pin"
      title={t.pin.choose()}
      confirm={t.learners.save()}
      check={check}
      onConfirm={save}
      onClose={onClose}
    >
      <PinField value={typed} isShown onChange={setTyped} />
      <Alert>{isRefused && t.pin.notDigits(PIN_DIGITS)}</Alert>
      <p class="help">{t.pin.guards()}</p>
      <p class="help">{t.pin.ifForgotten({ days: DAYS_TO_LIFT })}</p>
    </Dialog>
  );
}

const hasPupilsWork = (): boolean => sharers().length > 0 || records.runs.read().runs.length > 0;

/** Asked until it is answered, once the teacher has listed a class or there is pupils' work on the device. */
export function SharingQuestion(): JSX.Element | null {
  const t = useWords();
  const { data, lock, isLoaded, trouble, act } = useClassPage();
  const [isChoosing, setChoosing] = useState(false);
  const isDue = useLive(hasPupilsWork, false) || data.classes.some(({ hasList }) => hasList);
  if (!isLoaded || trouble || lock || !isDue) return null;
  return (
    <section class="notice reminder screen-only" aria-labelledby="sharing">
      <p>
        <strong id="sharing">{t.pin.question()}</strong> {t.pin.why()}
      </p>
      <Button onClick={() => setChoosing(true)}>{t.pin.yes()}</Button>
      <Button look="quiet" onClick={() => act(setPin(), t.pin.none())}>
        {t.pin.no()}
      </Button>
      {isChoosing && <ChoosePin onClose={() => setChoosing(false)} />}
    </section>
  );
}

/** For a teacher who has answered that question. */
export function PinTools(): JSX.Element | null {
  const t = useWords();
  const { lock, act, lockNow } = useClassPage();
  const [isChoosing, setChoosing] = useState(false);
  if (!lock) return null;
  const hasPin = lock.pin !== undefined;
  function leave(): void {
    lockNow();
    goTo('h1');
  }
  return (
    <div class="actions pin-tools screen-only">
      {hasPin && <Button onClick={leave}>{t.pin.lock()}</Button>}
      <Button look="quiet" onClick={() => setChoosing(true)}>
        {hasPin ? t.pin.change() : t.pin.choose()}
      </Button>
      {hasPin && (
        <Button look="quiet" onClick={() => act(setPin(), t.pin.none())}>
          {t.pin.remove()}
        </Button>
      )}
      {isChoosing && <ChoosePin onClose={() => setChoosing(false)} />}
    </div>
  );
}
