import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PinDialog } from '../../components/classroom/Pin';
import type { OpenClassroom } from '../../components/classroom/useClassroom';
import { lockInForce } from '../../storage/classes/lock';

export interface PinGate {
  /** Asks for the teacher's PIN first, if there is one. `otherwise` is what the dialog offers in its place. */
  readonly withPin: (action: () => void, otherwise?: ComponentChildren) => void;
  readonly dialog?: JSX.Element;
}

/** Each action asks afresh, because children use this page too. */
export function usePinGate(classroom: OpenClassroom): PinGate {
  const [asked, setAsked] = useState<{ action: () => void; otherwise?: ComponentChildren }>();
  async function withPin(action: () => void, otherwise?: ComponentChildren): Promise<void> {
    // The page may not have read the lock yet.
    const { after } = await classroom.run();
    if (lockInForce(after.lock)?.pin === undefined) action();
    else setAsked({ action, otherwise });
  }
  return {
    withPin: (...all) => void withPin(...all),
    dialog: asked && (
      <PinDialog classroom={classroom} onUnlocked={asked.action} onClose={() => setAsked(undefined)}>
        {asked.otherwise}
      </PinDialog>
    ),
  };
}
